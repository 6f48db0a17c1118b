"""The requests that the console sends, for games that replay a script."""

from dataclasses import dataclass

from rig import CONNECTIONS, Plan, Script, Server, request

GZIP = "Accept-Encoding: gzip"


@dataclass
class Table:
    """A game, and how far through its script it is."""

    script: Script
    id: str
    token: str
    sent: int = 0

    @classmethod
    def create(cls, server: Server, script: Script) -> "Table":
        game = server.call("/v1/games", {"ruleset": script.ruleset, "seed": script.seed})
        return cls(script, game["id"], game["token"])

    @property
    def path(self) -> str:
        return f"/v1/games/{self.id}"

    @property
    def left(self) -> int:
        return len(self.script.submissions) - self.sent

    def commands(self, count: int) -> list[str]:
        submissions = self.script.submissions[self.sent : self.sent + count]
        self.sent += len(submissions)
        return [request("POST", f"{self.path}/commands", body, self.token) for body in submissions]

    def reads(self, token: str = "") -> list[str]:
        """What a page asks for when it hears of the latest entry."""
        at = f"?at={self.sent + 1}"
        routes = ["", "/actions", f"/story?after={self.sent}", f"/board.svg{at}", f"/board{at}", f"/sheets{at}"]
        return [request("GET", self.path + route, None, token, GZIP) for route in routes]

    def turn(self) -> list[str]:
        """A player composes his move, sends it, and reads what came of it."""
        draft = {field: self.script.submissions[self.sent][field] for field in ("seat", "command")}
        return [request("POST", f"{self.path}/compose", draft, self.token), *self.commands(1), *self.reads(self.token)]


def spread(queues: list[list[str]], connections: int = CONNECTIONS) -> Plan:
    """Each queue goes down one connection, in order."""
    return [[one for queue in queues[start::connections] for one in queue] for start in range(connections)]


def tables_at(server: Server, script: Script, share: float, count: int) -> list[Table]:
    """Games that are so far through a script."""
    tables = [Table.create(server, script) for _ in range(count)]
    server.load(spread([table.commands(int(table.left * share)) for table in tables]))
    return tables


def longest_of_each(scripts: list[Script]) -> list[Script]:
    by_length = sorted(scripts, key=lambda script: len(script.submissions))
    longest = {script.ruleset: script for script in by_length}
    return [longest[ruleset] for ruleset in dict.fromkeys(script.ruleset for script in scripts)]
