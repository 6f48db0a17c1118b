"""The honest guarded games."""

import time
from dataclasses import dataclass, field

from scripts.ci.guarding import Signer, Witness
from scripts.recorders.whole_games.client import Client, Json

from .playing import RESIGN, TABLE_ROLL

BASES = ("skirmish", "madison", "pontiac", "umpired")
UMPIRED = {"umpire": "me", "colonial": "invite", "native": "invite"}


@dataclass
class Person:
    signer: Signer = field(default_factory=Signer)
    witness: Witness = field(default_factory=Witness)
    token: str = ""

    @property
    def keys(self) -> Json:
        return self.signer.keys(self.witness)


class Table:
    def __init__(self, client: Client, maker: Person, **request: Json) -> None:
        created = client.call("/v1/games", {"guarded": True, "keys": maker.keys, **request})
        self.client, self.path, self.invitations = client, f"/v1/games/{created['id']}", created["invitations"]
        maker.token = created["token"]

    def call(self, route: str, body: Json = None, person: Person | None = None) -> Json:
        return self.client.call(self.path + route, body, person.token if person else None)

    def join(self, person: Person, seat: str) -> None:
        person.token = self.call("/seats", {"invitation": self.invitations[seat], "keys": person.keys})["token"]

    def send(self, person: Person, seat: str, command: Json, after: int | None = None) -> Json:
        receipt = self.call(f"/receipt?at={after}" if after else "/receipt")
        return self.call("/commands", person.signer.submission(receipt, seat, command), person)

    def step(self, person: Person) -> bool:
        """Sends his first listed action, if he has one."""
        actions = self.call("/actions", person=person)["actions"]
        return bool(actions and self.send(person, actions[0]["seat"], actions[0]["command"]))

    def hear(self, *people: Person) -> None:
        for person in people:
            if request := self.call("")["request"]:
                receipt = self.call(f"/receipt?at={request['seq']}")
                self.call("/witness", person.witness.answer(request["number"], receipt))

    def export(self, person: Person | None = None) -> Json:
        return self.call("/export", person=person)


def play(client: Client, people: dict[str, Person]) -> dict[str, Json]:
    host, guest, umpire = people["host"], people["guest"], people["umpire"]
    exports = play_skirmish(client, host, guest) | play_umpired(client, host, guest, umpire)
    return exports | play_madison(client, host, guest) | play_pontiac(client, host, guest)


def play_skirmish(client: Client, host: Person, guest: Person) -> dict[str, Json]:
    """The base, whose entries guarded_cases.py names."""
    table = Table(client, host, ruleset="skirmish", seats={"native": "invite"})
    table.join(guest, "native")
    table.step(host)
    table.send(guest, "native", TABLE_ROLL, after=2)
    table.hear(guest, host)
    table.send(host, "colonial", TABLE_ROLL)
    table.hear(guest)
    exports = {"an open request": table.export()}
    table.send(
        guest, "native", {"type": "game.propose", "proposal": {"type": "release_witness", "key": host.witness.key}}
    )
    table.send(host, "colonial", {"type": "game.accept"})
    table.hear(guest)
    table.send(host, "colonial", TABLE_ROLL)
    table.send(guest, "native", RESIGN)
    exports["skirmish"] = table.export()
    branch = table.call("/branches", {"at": 7}, host)
    path, token = f"/v1/games/{branch['id']}", branch["token"]
    for command in (TABLE_ROLL, RESIGN):
        client.call(f"{path}/commands", {"seat": "native", "command": command}, token)
    return exports | {"a branch": client.call(f"{path}/export", token=token)}


def play_umpired(client: Client, host: Person, guest: Person, umpire: Person) -> dict[str, Json]:
    """The umpire acts for the host in entry 4, and gives the native seat to the guest, who joins late and leaves."""
    table, absent = Table(client, umpire, ruleset="skirmish", seats=UMPIRED), Person()
    table.join(host, "colonial")
    table.join(absent, "native")
    table.send(umpire, "colonial", TABLE_ROLL)
    table.hear(host, absent, umpire)
    hand_over = {"type": "game.hand_over", "seat": "native", "to": "invite", "reason": "Gone away"}
    table.invitations["native"] = table.send(umpire, "umpire", hand_over)["invitation"]
    table.join(guest, "native")
    table.send(guest, "native", TABLE_ROLL)
    table.hear(guest, host, absent, umpire)
    left = table.send(guest, "native", {"type": "game.leave", "to": "bot"})["entry"]["seq"]
    while any(awaited["seat"] == "native" for awaited in table.call("")["waiting"]):
        time.sleep(0.01)
    assert table.call("")["seq"] > left
    table.send(umpire, "umpire", {"type": "game.end", "reason": "Closing time"})
    return {"umpired": table.export()}


def play_madison(client: Client, host: Person, guest: Person) -> dict[str, Json]:
    """Its deal is hidden and witnessed, and play goes on until a standing order has sent something."""
    table = Table(client, host, ruleset="madison", scenario="1813", seats={"british": "invite"})
    table.join(guest, "british")
    table.hear(host, guest)
    exports = {"a player's own hand": table.export(guest)}
    for person, seat in ((host, "us"), (guest, "british")):
        table.send(person, seat, {"type": "madison.set_standing_pass", "battle_cards": True, "reactions": True})
    while not any("standing_order" in entry for entry in table.call("/log")["entries"]):
        table.step(host) or table.step(guest)
        time.sleep(0.05)
        table.hear(host, guest)
    table.send(host, "us", RESIGN)
    return exports | {"madison": table.export()}


def play_pontiac(client: Client, host: Person, guest: Person) -> dict[str, Json]:
    """The host takes over a regiment that its player has left, in entry 8. A draw is declined, a move taken back."""
    table = Table(client, host, ruleset="pontiac", seats={"native": "invite", "80th": "invite"})
    colonel = Person()
    table.join(guest, "native")
    table.join(colonel, "80th")
    table.hear(host, guest, colonel)
    table.send(colonel, "80th", {"type": "game.leave", "to": "invite"})
    table.send(host, "british", {"type": "game.take_over", "seat": "80th"})
    table.send(host, "british", {"type": "game.propose", "proposal": {"type": "draw"}})
    before = table.send(guest, "native", {"type": "game.decline"})["entry"]["seq"]
    assert table.step(host) or table.step(guest)
    table.send(guest, "native", {"type": "game.propose", "proposal": {"type": "take_back", "to": before}})
    table.send(host, "british", {"type": "game.accept"})
    table.send(host, "80th", TABLE_ROLL)
    return {"pontiac": table.export()}
