"""Writes a database of guarded games, and their exports, for tests/suite/compatibility. It never replaces a folder.

    ORDERLY=path/to/released/orderly python3 -m scripts.recorders.guarded_fixture tests/fixtures/guarded-N

Each key follows from its holder's name, as in tests/suite/harness/guarding.rs, so that the tests can play on.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.ci.guarding import Json, Signer, Witness
from scripts.ci.local_server import binary, local_server
from scripts.recorders.whole_games.__main__ import write_compressed
from scripts.recorders.whole_games.client import Client
from scripts.verify import sha256

MOVES = 24
LINKS = 4_096
ROLL = {"type": "game.roll", "count": 2, "sides": 6, "purpose": "For the table"}


def witness_of(player: str) -> Witness:
    name = f"the witness of {player}".encode()
    witness, links = Witness(sha256(name)), [sha256(b"chain" + name)]
    while len(links) < LINKS:
        links.append(sha256(links[-1]))
    witness.links = links[::-1]
    return witness


class Table:
    """A guarded game whose two players are named for their seats."""

    def __init__(self, client: Client, ruleset: Json) -> None:
        self.client, self.sides = client, ruleset["seats"][:2]
        self.signers = {seat: Signer(sha256(seat.encode())) for seat in self.sides}
        self.witnesses = [witness_of(seat) for seat in self.sides]
        host, guest = self.sides
        keys = [self.signers[seat].keys(witness) for seat, witness in zip(self.sides, self.witnesses, strict=True)]
        made = client.call(
            "/v1/games", {"ruleset": ruleset["id"], "guarded": True, "keys": keys[0], "seats": {guest: "invite"}}
        )
        self.id = made["id"]
        joined = self.call("/seats", {"invitation": made["invitations"][guest], "keys": keys[1]})
        self.tokens = {host: made["token"], guest: joined["token"]}

    def call(self, route: str, body: Json = None, seat: str | None = None) -> Json:
        return self.client.call(f"/v1/games/{self.id}{route}", body, seat and self.tokens[seat])

    def send(self, seat: str, command: Json) -> None:
        self.call("/commands", self.signers[seat].submission(self.call("/receipt"), seat, command), seat)

    def answer(self, witnesses: list[Witness]) -> None:
        if request := self.call("").get("request"):
            receipt = self.call(f"/receipt?at={request['seq']}")
            for witness in witnesses:
                self.call("/witness", witness.answer(request["number"], receipt))

    def play(self) -> None:
        """Leaves a roll that one witness has answered."""
        for move in range(MOVES):
            self.answer(self.witnesses)
            actions = [action for seat in self.sides for action in self.call("/actions", seat=seat)["actions"]]
            action = actions[move * 7 % len(actions)]
            self.send(action["seat"], action["command"])
        self.answer(self.witnesses)
        self.send(self.sides[0], ROLL)
        self.answer(self.witnesses[:1])


def record(client: Client, ruleset: Json, is_finished: bool) -> Json:
    table = Table(client, ruleset)
    table.play()
    if is_finished:
        table.answer(table.witnesses[1:])
        table.send(table.sides[0], {"type": "game.resign"})
    kept = {"id": table.id, "tokens": table.tokens, "finished": is_finished}
    return kept | {"export": table.call("/export"), "audit": table.call("/audit")}


def main(folder: Path) -> None:
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as work, local_server(database=Path(work, "live.db")) as address:
        client = Client(address)
        rulesets = client.call("/v1/rulesets")["rulesets"]
        games = [record(client, ruleset, is_finished) for ruleset in rulesets for is_finished in (True, False)]
        subprocess.run([binary(), "backup", "--db", "live.db", "copy.db"], cwd=work, check=True, capture_output=True)
        write_compressed(folder / "database.sqlite.xz", Path(work, "copy.db").read_bytes())
        write_compressed(folder / "games.json.xz", json.dumps(games, ensure_ascii=False).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
