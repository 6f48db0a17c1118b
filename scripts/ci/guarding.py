"""A player's side of a guarded game: his keys, his signatures and his witness's answers, as docs/record.md has them."""

import os
from functools import cached_property
from typing import Any

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from scripts import verify

Json = Any


class Key:
    def __init__(self, seed: bytes | None = None) -> None:
        self.seed = seed or os.urandom(32)
        self.private = Ed25519PrivateKey.from_private_bytes(self.seed)
        self.key = self.private.public_key().public_bytes_raw().hex()

    def sign(self, text: str) -> str:
        return self.private.sign(text.encode()).hex()


class Signer(Key):
    def keys(self, witness: "Witness | None" = None) -> Json:
        """The `keys` to create or join with."""
        return {"signing": self.key} | ({"witness": witness.registration} if witness else {})

    def submission(self, after: Json, seat: str, command: Json) -> Json:
        """The body for `/commands`. `after` is the receipt of the entry that the command is to follow."""
        signature = self.sign(verify.command_text(after["game"], seat, after["hash"], command))
        return {"seat": seat, "command": command, "expected_seq": after["seq"], "signature": signature}


class Witness(Key):
    """It checks nothing, and answers whatever it is asked. `orderly witness` is the one to trust."""

    @cached_property
    def links(self) -> list[bytes]:
        links = [verify.sha256(b"chain" + self.seed)]
        for _ in range(verify.WITNESS_LINKS):
            links.append(verify.sha256(links[-1]))
        return links[::-1]

    @property
    def registration(self) -> Json:
        return {"key": self.key, "anchor": self.links[0].hex()}

    def answer(self, number: int, request: Json) -> Json:
        """The body for `/witness`. `request` is the receipt of the entry that made the request."""
        signature = self.sign(verify.witness_text(request["game"], request["seq"], request["hash"]))
        return {"key": self.key, "request": number, "link": self.links[number].hex(), "signature": signature}
