"""What a forger with a signing key does, and how his work is kept small."""

import copy
import json
from contextlib import suppress
from typing import Any

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from scripts import verify

Json = Any
ABSENT = object()
"""As a new value, it removes the field or item."""
CONTEXT = 12


def patched(export: Json, changes: dict[str, Json]) -> Json:
    """A copy, with a new value at each JSON pointer. A last step of `-` appends."""
    export = copy.deepcopy(export)
    for pointer, value in changes.items():
        *steps, last = (int(step) if step.isdigit() else step for step in pointer.split("/")[1:])
        parent = export
        for step in steps:
            parent = parent[step]
        if value is ABSENT:
            del parent[last]
        elif last == "-":
            parent.append(value)
        else:
            parent[last] = value
    return export


def covered(export: Json, key: Ed25519PrivateKey) -> Json:
    """A copy with every digest and hash worked out again, where one can be, and signed."""
    export, before = copy.deepcopy(export), verify.ZEROS
    for entry in export["entries"]:
        with suppress(verify.Wrong, *verify.MISSHAPEN):
            for part in filter(verify.is_opened, [entry["command"], *entry["events"]]):
                part["seal"]["digest"] = verify.seal_digest(part)
            entry["prev"] = before
            entry["hash"] = before = verify.entry_hash(entry)
    export["public_key"] = key.public_key().public_bytes_raw().hex()
    export["receipt"] = receipt(key, export["game"], len(export["entries"]), before)
    return export


def receipt(key: Ed25519PrivateKey, game: str, seq: int, entry_hash: str) -> Json:
    signature = key.sign(f"{verify.FORMAT} {game} {seq} {entry_hash}".encode())
    return {"game": game, "seq": seq, "hash": entry_hash, "signature": signature.hex()}


def lay_out(export: Json) -> str:
    """ASCII, with the components on the first line and then one entry to a line."""

    def compact(value: Json) -> str:
        return json.dumps(value, separators=(",", ":"), sort_keys=True)

    marker = "the entries"
    entries = "[\n" + ",\n".join(map(compact, export["entries"])) + "\n]"
    return compact(export | {"entries": marker}).replace(compact(marker), entries) + "\n"


def rehashings(base: Json, forged: Json) -> list[tuple[str, str]]:
    """The hashes and signature that differ. Each stands in several places, far from the forgery itself."""
    pairs = [(base["receipt"]["signature"], str(forged["receipt"]["signature"]))]
    pairs += [(old["hash"], new["hash"]) for old, new in zip(base["entries"], forged["entries"], strict=True)]
    return [(old, new) for old, new in pairs if old != new]


def replacements(text: str, wanted: str) -> list[tuple[str, str]]:
    """Pairs that turn one text into the other, if each is replaced in turn."""
    lines, wanted_lines = text.splitlines(keepends=True), wanted.splitlines(keepends=True)
    if len(lines) != len(wanted_lines):
        return [replacement(text, wanted)]
    pairs = []
    for at, line in enumerate(wanted_lines):
        if lines[at] != line:
            before, lines[at] = "".join(lines), line
            pairs.append(replacement(before, "".join(lines)))
    return pairs


def shared_length(one: str, other: str) -> int:
    shorter = min(len(one), len(other))
    return next((at for at in range(shorter) if one[at] != other[at]), shorter)


def replacement(text: str, wanted: str) -> tuple[str, str]:
    """What differs, with enough around it to occur only once."""
    head = shared_length(text, wanted)
    tail = shared_length(text[head:][::-1], wanted[head:][::-1])
    while True:
        head, tail = max(head - CONTEXT, 0), max(tail - CONTEXT, 0)
        old = text[head : len(text) - tail]
        if text.find(old) == text.rfind(old):
            return old, wanted[head : len(wanted) - tail]
