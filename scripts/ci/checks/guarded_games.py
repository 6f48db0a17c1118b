"""Plays guarded games over HTTP, signing each command."""

from games import Game, answer, catalogue
from scripts.ci.guarding import Signer

TABLE_ROLL = {"type": "game.roll", "count": 4, "sides": 6, "purpose": "For the table"}


class Player(Game):
    """A game as one person plays it. `answering` are the witnesses that answer as soon as he has sent something."""

    answering = ()

    @classmethod
    def create(cls, http, ruleset, witness=None, **request):
        signer = Signer()
        player = super().create(http, ruleset, guarded=True, keys=signer.keys(witness), **request)
        player.signer = signer
        return player

    def join(self, seat, witness=None, **request):
        signer = Signer()
        player = Player(self.http, self.id, super().join(seat, keys=signer.keys(witness), **request).token)
        player.signer, player.seat = signer, seat
        return player

    def send(self, action, **more):
        sent = self.post("/commands", self.signed(action["seat"], action["command"]) | more)
        self.hear(*self.answering)
        return sent

    def signed(self, seat, command):
        return self.signer.submission(self.spectator().get("/receipt"), seat, command)

    def say(self, command):
        """Sends a command for his one seat, and gives its entry."""
        return self.send({"seat": self.seat, "command": command})["entry"]

    def hear(self, *witnesses):
        """Each of these answers the open request, if it is awaited."""
        for witness in witnesses:
            request = self.get()["request"]
            if request and witness.key in request["awaited"]:
                answer(self.spectator().request("POST", "/witness", json=self.answer_of(witness, request)))

    def answer_of(self, witness, request):
        return witness.answer(request["number"], self.spectator().get("/receipt", at=request["seq"]))


def match(http, ruleset, hosts_witness=None, guests_witness=None):
    """The host, who makes the game, and the guest who joins it."""
    first, second = catalogue(http)[ruleset]["seats"]
    host = Player.create(http, ruleset, hosts_witness, seats={second: "invite"})
    host.seat = first
    return host, host.join(second, guests_witness)


def expecting(*players, witness=None):
    """The flags with which a verifier expects these people's keys."""
    keys = [f"{player.seat}={player.signer.key}" for player in players] + [f"witness={witness.key}"] * bool(witness)
    return [flag for key in keys for flag in ("--key", key)]
