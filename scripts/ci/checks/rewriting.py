"""A guarded game whose host is about to cheat, and the entries that he forges."""

from dataclasses import dataclass

from dishonest_host import Host
from guarded_games import TABLE_ROLL, Player, match
from witness_program import WitnessFile, running, until

from scripts import verify
from scripts.ci.guarding import Witness


@dataclass
class Table:
    """The host's witness does as he says. The guest's is `orderly witness`."""

    server: Host
    host: Player
    guest: Player
    hosts_witness: Witness
    guests_witness: WitnessFile

    @classmethod
    def lay(cls, server, folder, name="guest"):
        witnesses = Witness(), WitnessFile(folder / name)
        host, guest = match(server.http, "skirmish", *witnesses)
        witnesses[1].assign(guest)
        return cls(server, host, guest, *witnesses)

    def ask(self, player):
        """He rolls for the table, and the guest's witness answers. The host's has yet to."""
        request = player.say(TABLE_ROLL)
        with running(self.guests_witness.path):
            self.await_guests_answer()
        return request

    def await_guests_answer(self):
        until(lambda: self.host.get()["request"]["awaited"] == [self.hosts_witness.key])

    def roll(self, player):
        request = self.ask(player)
        self.host.hear(self.hosts_witness)
        return request

    def draft(self, upto=None):
        return Draft(self.host.id, self.server.log_of(self.host)[:upto])


@dataclass
class Draft:
    """A log to put in place of the real one."""

    game: str
    log: list

    @property
    def head(self):
        """What a receipt for its last entry would say."""
        before = verify.ZEROS
        for entry in self.log:
            entry["prev"] = before
            entry["hash"] = before = verify.entry_hash(entry)
        return {"game": self.game, "seq": len(self.log), "hash": before}

    def add(self, seat, command, events, waiting=()):
        fields = {"seq": len(self.log) + 1, "seat": seat, "command": command, "events": events, "waiting": [*waiting]}
        self.log.append({name: self.log[-1][name] for name in ("time", "revision")} | fields)
        return len(self.log)

    def add_signed(self, signer, seat, command, events, waiting=()):
        sent = signer.submission(self.head, seat, command)
        signed = {"after": sent["expected_seq"], "signature": sent["signature"]}
        return self.add(seat, command | {"signed": signed}, events, waiting)

    def add_roll(self, player, command=TABLE_ROLL):
        return self.add_signed(player.signer, player.seat, command, [self.next_request()])

    def next_request(self):
        made = sum(event["type"] == "dice.requested" for entry in self.log for event in entry["events"])
        return {"type": "dice.requested", "request": made + 1}
