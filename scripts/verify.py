#!/usr/bin/env python3
"""Checks an Orderly export: its hashes, seals, dice and signatures.

It shares no code with the server, and follows docs/record.md alone. It knows no game's rules, so it cannot tell an
illegal move or a wrong modifier: `orderly verify` can. It needs only `pip install cryptography`.

Exit 0: nothing is wrong. 1: something is, and the entry is named. 2: a file cannot be read.
"""

import argparse
import hashlib
import hmac
import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.ciphers import Cipher
from cryptography.hazmat.primitives.ciphers.algorithms import ChaCha20

FORMAT = "orderly/1"
MOST_LINKS = 2**22
MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError, RecursionError)
Json = dict[str, Any]


class Wrong(Exception):
    """Something that the record must hold to, and does not."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Wrong(otherwise)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", help="the export, or - for standard input")
    parser.add_argument("--public-key", type=bytes32, metavar="HEX", help="the key that must have signed it")
    parser.add_argument("--receipt", action="append", default=[], metavar="FILE", help="a receipt that you kept")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    arguments = parser.parse_args()
    try:
        export = read(arguments.file, format=str, game=str, public_key=str, components=dict, entries=list, receipt=dict)
        require(export["format"] == FORMAT, f"{arguments.file}: its format is not {FORMAT}.")
        receipts = [read(name, game=str, seq=int, hash=str, signature=str) for name in arguments.receipt]
    except Wrong as error:
        print(error, file=sys.stderr)
        return 2

    report = Verifier(export).report(arguments.public_key, receipts)
    if arguments.json:
        print(json.dumps(report, indent=2))
    else:
        print(f"Game       {report['game']!a}, entries 1 to {report['entries']}\nSigned by  {report['public_key']!a}")
        if not arguments.public_key:
            print("           Anyone can sign with a key of their own. Give --public-key to expect the server's.")
        print(f"Rolls      {report['rolls_verified']} recomputed")
        for gap in report["unchecked"]:
            print(f"Unchecked  {gap['detail']}: {gap['count']}")
        for problem in report["problems"]:
            print(f"Entry {problem['seq']}: {problem['detail']}")
        print("Nothing is wrong." if report["ok"] else "This record is not to be trusted.")
    return 0 if report["ok"] else 1


@dataclass
class Dice:
    """The dice of one game or branch, from its `dice.committed` on."""

    committed: Json
    secret: bytes | None
    link: bytes
    mix: bytes
    links_used: int = 0
    has_drawn: bool = False


@dataclass
class Verifier:
    export: Json
    dice: Dice | None = None
    game: str | None = None
    """The game that wrote the entry in hand. A branch's export begins with its ancestors' entries."""
    writers: list[str | None] = field(default_factory=list)
    last_roll: int = 0
    closed_since_roll: int = 0
    has_ended: bool = False
    rolls_verified: int = 0
    secrets: dict[str, bytes] = field(default_factory=dict)
    unchecked: Counter[str] = field(default_factory=Counter)

    def report(self, expected_key: bytes | None, kept: list[Json]) -> Json:
        """Stops at the first problem, since all that follows it rests on it."""
        entries, problems, seq = self.export["entries"], [], 1
        try:
            require(entries, "It is missing.")
            self.secrets = {sha256(secret).hex(): secret for secret in self.disclosed_secrets()}
            for seq, entry in enumerate(entries, start=1):
                self.check_entry(entry, seq)
            last = self.export["receipt"]
            for receipt in [last, *kept]:
                seq = min(receipt["seq"], len(entries) + 1)
                self.check_receipt(receipt)
            seq = last["seq"] + 1
            require(last["seq"] == len(entries), "The export's receipt does not cover it.")
            seq = len(entries)
            require(self.export["game"] == self.game == last["game"], "The export names another game.")
            require(expected_key in (None, bytes32(self.export["public_key"])), "It was signed with another key.")
        except Wrong as error:
            problems.append({"seq": seq, "detail": str(error)})
        except MISSHAPEN as error:
            problems.append({"seq": seq, "detail": f"A field is missing or malformed: {error!a}."})
        return {
            "ok": not problems,
            "game": self.export["game"],
            "public_key": self.export["public_key"],
            "entries": len(entries),
            "rolls_verified": self.rolls_verified,
            "problems": problems,
            "unchecked": [{"detail": detail, "count": count} for detail, count in self.unchecked.items()],
        }

    def disclosed_secrets(self) -> Iterator[bytes]:
        yield from map(bytes32, self.export.get("secrets", []))
        for entry in self.export["entries"]:
            # What is malformed here is reported when its entry's turn comes.
            with suppress(*MISSHAPEN):
                yield from (bytes32(event["secret"]) for event in entry["events"] if event["type"] == "dice.revealed")

    def ends(self, seq: int) -> bool:
        """Whether the game that opens at this entry goes on to reveal its secret."""
        first, *later = self.export["entries"][seq - 1 :]
        with suppress(*MISSHAPEN):
            last = [first, *takewhile(lambda entry: entry["command"]["type"] != "game.branch", later)][-1]
            return any(event["type"] == "dice.revealed" for event in last["events"])
        return False

    def check_entry(self, entry: Json, seq: int) -> None:
        require(entry["seq"] == seq, "It is missing or out of place.")
        before = self.export["entries"][seq - 2]["hash"] if seq > 1 else "0" * 64
        require(entry["prev"] == before, "It does not follow the entry before.")
        hashed = entry | {"command": self.close(entry["command"]), "events": [self.close(e) for e in entry["events"]]}
        require(sha256(canonical(without(hashed, "hash"))).hex() == entry["hash"], "Its hash is not of its contents.")

        command = entry["command"]
        require((command["type"] == "game.create") == (seq == 1), "A game is created in its first entry, and once.")
        if command["type"] == "game.create":
            components_hash = sha256(canonical(self.export["components"])).hex()
            require(components_hash == command["components_hash"], "The components are not those that it names.")
        if command["type"] == "game.branch":
            require(command["parent"]["seq"] == seq - 1, "It does not branch from the entry before.")
        events = entry["events"]
        if command["type"] in ("game.create", "game.branch"):
            self.game = command["id"]
            self.has_ended = self.ends(seq)
            committed: Json = next((event for event in events if event["type"].startswith("dice.")), {})
            require(committed.get("type") == "dice.committed", "It does not commit to its dice.")
            self.commit(committed)
            events = [event for event in events if event is not committed]
        is_closed = any(part["type"] == "sealed" for part in [command, *events])
        require(not (is_closed and self.has_ended), "A seal is still closed, though its game has ended.")
        self.writers.append(self.game)
        assert self.dice, "The first entry has committed to dice."
        self.check_dice(self.dice, events, entry.get("link"))

    def close(self, part: Json) -> Json:
        """The form in which a command or event is hashed."""
        if "seal" not in part:
            return part
        closed = {"type": "sealed", "seal": {"digest": part["seal"]["digest"]}}
        if part["type"] == "sealed":
            require(part == closed, "A closed part holds something that no hash covers.")
            self.unchecked["parts that are still sealed"] += 1
        else:
            require(part["seal"].keys() == {"digest", "salt"}, "A seal holds something that no hash covers.")
            digest = sha256(bytes32(part["seal"]["salt"]) + canonical(without(part, "seal")))
            require(digest.hex() == part["seal"]["digest"], "A sealed part does not match its digest.")
        return closed

    def commit(self, event: Json) -> None:
        before, anchor, mix = self.dice, bytes32(event["anchor"]), bytes32(event["mix"])
        dice = self.dice = Dice(event, self.secrets.get(event["secret_hash"]), anchor, mix)
        if before and before.committed["secret_hash"] == event["secret_hash"]:
            left = before.committed["links"] - before.links_used
            carried_on = (anchor, mix, event["links"], event["mode"]) == (before.link, before.mix, left, "seeded")
            require(carried_on, "It keeps its parent's secret, but does not carry on its parent's dice.")
        else:
            require(mix == bytes(32), "Its dice do not start from an empty mix.")
        require(0 <= event["links"] <= MOST_LINKS, "Its chain of dice is of no sensible length.")
        if dice.secret:
            link = hmac.digest(dice.secret, b"chain", "sha256")
            for _ in range(event["links"]):
                link = sha256(link)
            require(link == anchor, "Its anchor does not come from its secret.")

    def check_dice(self, dice: Dice, events: list[Json], link: str | None) -> None:
        if link is not None:
            require(sha256(bytes32(link)) == dice.link, "Its link does not hash to the one before.")
            dice.link, dice.links_used = bytes32(link), dice.links_used + 1
            require(dice.links_used <= dice.committed["links"], "It draws past the end of the chain.")
        open_words = None
        for event in events:
            require(event["type"] != "dice.committed", "It commits to new dice in the middle of a game.")
            if event["type"] == "sealed":
                self.closed_since_roll += 1
            elif event["type"] == "dice.entropy_added":
                require(not dice.has_drawn, "It adds entropy after dice were drawn.")
                dice.mix = sha256(dice.mix + event["text"].encode())
            elif event["type"] == "dice.revealed":
                require(bytes32(event["secret"]) == dice.secret, "It reveals a secret that was not committed to.")
            elif event["type"] == "dice.rolled":
                if event["source"] == "open":
                    require(link, "It draws open dice without a link.")
                    open_words = open_words or words(dice.link, dice.mix)
                self.check_roll(dice, event, open_words)
        require(link is None or open_words, "It uses up a link, but draws no open dice.")

    def check_roll(self, dice: Dice, roll: Json, stream: Iterator[int] | None) -> None:
        number, sides, faces = roll["roll"], roll["sides"], roll["faces"]
        # Any closed event may be a roll.
        require(0 < number - self.last_roll <= 1 + self.closed_since_roll, f"Roll {number} is out of sequence.")
        self.last_roll, self.closed_since_roll, dice.has_drawn = number, 0, True
        require(sides < 2**32 and faces and all(1 <= f <= sides for f in faces), f"Roll {number} has no such faces.")
        total = sum(faces) + sum(modifier["value"] for modifier in roll["modifiers"])
        require(roll["total"] == total, f"Roll {number} adds up to {total}, not {roll['total']!a}.")
        if roll["source"] == "supplied":
            require(dice.committed["supplied_dice"], f"Roll {number} was supplied, which this game does not allow.")
            stream = None
        elif roll["source"] != "open":
            require(roll["source"] == "hidden" and "seal" in roll, f"Roll {number} is neither open nor sealed.")
            key = dice.secret and hmac.digest(dice.secret, b"hidden:%d" % number, "sha256")
            stream = words(key, dice.mix) if key else None
        if stream is None:
            self.unchecked[f"{roll['source']} rolls, for which there is no key"] += 1
            return
        drawn = [face(stream, sides) for _ in faces]
        require(faces == drawn, f"Roll {number} shows {faces}, but its key gives {drawn}.")
        self.rolls_verified += 1

    def check_receipt(self, receipt: Json) -> None:
        game, seq, entries = receipt["game"], receipt["seq"], self.export["entries"]
        try:
            key = Ed25519PublicKey.from_public_bytes(bytes32(self.export["public_key"]))
            key.verify(bytes.fromhex(receipt["signature"]), f"{FORMAT} {game} {seq} {receipt['hash']}".encode())
        except InvalidSignature:
            raise Wrong("Its receipt was not signed with the export's key.") from None
        require(1 <= seq <= len(entries), f"It is missing, though there is a receipt for entry {seq}.")
        require(game in self.writers[seq - 1 :], "Its receipt is for another game.")
        require(receipt["hash"] == entries[seq - 1]["hash"], "It differs from its receipt: the history was rewritten.")


def words(key: bytes, mix: bytes) -> Iterator[int]:
    stream = Cipher(ChaCha20(sha256(key + mix), bytes(16)), mode=None).encryptor()
    while True:
        yield int.from_bytes(stream.update(bytes(4)), "little")


def face(stream: Iterator[int], sides: int) -> int:
    return next(word for word in stream if word < 2**32 - 2**32 % sides) % sides + 1


def canonical(value: Any) -> bytes:
    """RFC 8785, for JSON that holds no fractions."""
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: key.encode("utf-16-be"))
        return b"{" + b",".join(canonical(key) + b":" + canonical(value[key]) for key in keys) + b"}"
    if isinstance(value, list):
        return b"[" + b",".join(map(canonical, value)) + b"]"
    if isinstance(value, int | float):
        require(isinstance(value, int) and abs(value) < 2**53, f"It holds {value}, a number that no record may.")
    return json.dumps(value, ensure_ascii=False).encode()


def read(name: str, **fields: type) -> Json:
    """A JSON object with these fields, in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        raw = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
        value = json.loads(raw, object_pairs_hook=unrepeated, parse_float=whole_if_possible)
    except (OSError, ValueError, RecursionError) as error:
        raise Wrong(f"{name}: cannot be read as JSON: {error}") from None
    require(isinstance(value, dict), f"{name}: it is not a JSON object.")
    if "signature" in fields and isinstance(value.get("receipt"), dict):
        value = value["receipt"]
    for key, kind in fields.items():
        require(isinstance(value.get(key), kind), f"{name}: its `{key}` is missing or of the wrong type.")
    return dict(value)


def unrepeated(pairs: list[tuple[str, Any]]) -> Json:
    """Readers disagree on which of two equal keys counts, so one could show what another did not check."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ValueError(f"the key {Counter(key for key, _ in pairs).most_common(1)[0][0]!a} is repeated")
    return fields


def whole_if_possible(text: str) -> int | float:
    return int(number) if (number := float(text)).is_integer() else number


def without(fields: Json, key: str) -> Json:
    return {name: value for name, value in fields.items() if name != key}


def bytes32(text: str) -> bytes:
    if len(raw := bytes.fromhex(text)) != 32:
        raise ValueError("expected 64 hex digits")
    return raw


def sha256(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


if __name__ == "__main__":
    sys.exit(main())
