"""Writes src/record/guarded_vectors.json, the test values for docs/record.md's guarded games.

    python3 -m scripts.recorders.guarded_vectors

It needs no server, and writes the same file every time.
"""

import json
from itertools import count

from scripts import verify
from scripts.ci.guarding import Json, Signer, Witness
from scripts.ci.local_server import ROOT

GAME = "0123456789abcdef0123456789abcdef"
SIGN_BIT = 2**255


def made_up(name: str) -> bytes:
    return verify.sha256(name.encode())


def signed_command() -> Json:
    signer, seat, after_hash = Signer(made_up("signer")), "british", made_up("after").hex()
    command = {"type": "game.roll", "sides": 6, "count": 2, "purpose": 'The "ford" at Québec \U0001f341'}
    text = verify.command_text(GAME, seat, after_hash, command)
    return {
        "seed": signer.seed.hex(),
        "key": signer.key,
        "game": GAME,
        "seat": seat,
        "after_hash": after_hash,
        "command": command,
        "digest": verify.command_digest(command),
        "text": text,
        "signature": signer.sign(text),
    }


def answer() -> Json:
    witness, seq, request_hash = Witness(made_up("witness")), 12, made_up("request").hex()
    text = verify.witness_text(GAME, seq, request_hash)
    return {
        "seed": witness.seed.hex(),
        "key": witness.key,
        "game": GAME,
        "seq": seq,
        "hash": request_hash,
        "text": text,
        "signature": witness.sign(text),
        **{
            name: witness.links[at].hex()
            for name, at in {"last_link": -1, "anchor": 0, "link_1": 1, "link_2": 2}.items()
        },
    }


def mix() -> Json:
    first, second, third = sorted((Witness(made_up(name)) for name in "abc"), key=lambda witness: witness.key)
    links = {witness.key: witness.links[1].hex() for witness in (second, third, first)}
    before = made_up("mix").hex()
    answers = [{"key": key, "link": link} for key, link in links.items()]
    return {"before": before, "answers": answers, "after": verify.witnessed_mix(before, links)}


def encoded(y: int) -> str:
    return y.to_bytes(32, "little").hex()


def bad_keys() -> Json:
    prime, order_8 = verify.PRIME, verify.Y_OF_ORDER_8
    on_curve = next(y for y in count(2) if verify.is_key(encoded(y)))
    off_curve = next(y for y in count(2) if not verify.is_key(encoded(y)))
    reasons = {
        1: "the neutral point",
        prime - 1: "a point of order 2",
        **dict.fromkeys([0, SIGN_BIT], "a point of order 4"),
        **{y + sign: "a point of order 8" for y in (order_8, prime - order_8) for sign in (0, SIGN_BIT)},
        1 + SIGN_BIT: "the neutral point, with a sign on an x of zero",
        prime - 1 + SIGN_BIT: "a point of order 2, with a sign on an x of zero",
        prime: "a point of order 4, whose y is not reduced",
        prime + 1: "the neutral point, whose y is not reduced",
        prime + on_curve: "a point of large order, whose y is not reduced",
        off_curve: "not on the curve",
    }
    return [{"key": encoded(y), "why": why} for y, why in reasons.items()]


if __name__ == "__main__":
    vectors = {"command": signed_command(), "witness": answer(), "mix": mix(), "bad_keys": bad_keys()}
    (ROOT / "src/record/guarded_vectors.json").write_text(json.dumps(vectors, indent=2) + "\n")
