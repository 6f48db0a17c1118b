"""Plays the game that a plan describes."""

import time
from collections import Counter
from random import Random

from .client import SPECTATOR, Client, Game, Json, RefusedError, Viewer
from .plans import Ending, Plan

PATIENCE_SECONDS = 300
MOST_MOVES = 20_000
MOVES_IN_A_BRANCH = 15
CHANCE_OF_A_CORRECTION = 0.02
CHANCE_OF_ACTING_FOR_A_PLAYER = 0.02
NO_ASIDES = ("game.resign", "game.leave", "game.propose", "game.take_over")
REASON = "The umpire's ruling"


def play(client: Client, ruleset: str, plan: Plan) -> list[Game]:
    """Returns the game, and any branches of it."""
    sides = next(each["seats"] for each in client.call("/v1/rulesets")["rulesets"] if each["id"] == ruleset)
    table = Table(create(client, ruleset, sides, plan), plan)
    game = table.game
    for change in plan.first_corrections:
        table.correct_when_allowed(change)
    if plan.ending is not Ending.PLAYED_OUT:
        table.play(plan.moves)
    match plan.ending:
        case Ending.RESIGNED:
            table.send(sides[0], {"type": "game.resign"})
        case Ending.CALLED_BY_UMPIRE:
            table.override("game.end", winner=sides[1])
        case Ending.HANDED_TO_BOTS:
            join(game, table.override("game.hand_over", seat=sides[1], to="invite")["invitation"])
            for side in reversed(sides):
                table.override("game.hand_over", seat=side, to="bot")
                game.viewers[side] = Viewer(game.viewers["umpire"].token, side)
            game.viewers["maker"] = game.viewers["umpire"]
        case Ending.UNFINISHED:
            while not all(has_fresh_secret_from(game, side) for side in sides):
                if game.summary()["status"] == "finished":
                    raise RuntimeError(f"{ruleset} {plan.name} ended before both sides held a secret.")
                table.play(1)
            return [game, *(branch(game, side) for side in sides)]
    table.play(MOST_MOVES)
    if game.summary()["status"] != "finished":
        raise RuntimeError(f"{ruleset} {plan.name} did not end.")
    return [game]


def create(client: Client, ruleset: str, sides: list[str], plan: Plan) -> Game:
    seats = dict.fromkeys([*sides, *plan.optional_seats], "bot" if plan.bots else "me")
    if plan.against_bot:
        seats[plan.against_bot] = "bot"
    # Only an umpire can see as a bot's seat.
    if plan.bots or plan.against_bot or plan.umpired:
        seats["umpire"] = "me" if plan.bots else "invite"
    request = {"ruleset": ruleset, "scenario": plan.scenario, "options": plan.options, "seats": seats}
    dice = {"seed": plan.name, "supplied_dice": plan.supplied_dice}
    created = client.call("/v1/games", request | dice | {"title": plan.name})
    game = Game.made(client, plan.name, created)
    if seats.get("umpire") == "invite":
        game.viewers["umpire"] = join(game, created["invitations"]["umpire"])
    if plan.against_bot:
        game.viewers[plan.against_bot] = Viewer(game.viewers["umpire"].token, plan.against_bot)
    return game


def join(game: Game, invitation: str) -> Viewer:
    joined = game.post("/seats", {"invitation": invitation, "name": "Guest", "entropy": "Ticonderoga"}, SPECTATOR)
    return Viewer(joined["token"])


def has_fresh_secret_from(game: Game, side: str) -> bool:
    """Whether one of the last few entries holds a seal that this side cannot open."""
    entries = game.get(f"/log?after={game.summary()['seq'] - 12}", game.viewers[side])["entries"]
    return any(event["type"] == "sealed" for entry in entries for event in entry["events"])


def branch(parent: Game, side: str) -> Game:
    name = f"{parent.name}-branched-by-{side}"
    game = Game.made(parent.client, name, parent.post("/branches", {"title": name}, parent.viewers[side]))
    Table(game, Plan(name)).play(MOVES_IN_A_BRANCH)
    return game


def kind_of(action: Json) -> str:
    command = action["command"]
    return str(command.get("change", command)["type"])


class Table:
    """Makes seeded choices for every seat that no bot holds."""

    def __init__(self, game: Game, plan: Plan) -> None:
        self.game, self.plan = game, plan
        self.random = Random(plan.name)
        self.kinds_taken: set[str] = set()

    def play(self, moves: int) -> None:
        """Makes that many moves, or fewer if the game ends."""
        for _ in range(moves):
            if not (listed := self.await_turn()):
                return
            try:
                if not (self.plan.umpired and (self.correct() or self.step_aside(listed))):
                    self.move(listed)
            except RefusedError as refusal:
                # A standing order was carried out first.
                if refusal.code != "stale":
                    raise

    def await_turn(self) -> Json:
        """The maker's actions, once there are any, or None at the end of the game."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            maker = self.game.viewers["maker"]
            if (listed := self.game.get("/actions", maker))["actions"]:
                return listed
            if self.game.summary()["status"] == "finished":
                return None
            time.sleep(0.01 if self.plan.against_bot else 0.1)
        raise TimeoutError(f"{self.game.name} has stalled.")

    def choose(self, actions: list[Json]) -> Json:
        """Takes a kind not yet taken if it can, and keeps a kind with many instances from crowding out the rest."""
        actions = [action for action in actions if kind_of(action) not in self.kinds_taken] or actions
        instances = Counter(map(kind_of, actions))
        [action] = self.random.choices(actions, [instances[kind_of(action)] ** -0.5 for action in actions])
        self.kinds_taken.add(kind_of(action))
        return action

    def move(self, listed: Json) -> None:
        action = self.choose(listed["actions"])
        submission = {"seat": action["seat"], "command": action["command"], "expected_seq": listed["seq"]}
        if self.plan.supplied_dice and self.try_to_post(submission | {"faces": self.throw_dice()}, "maker"):
            return
        by_umpire = self.plan.umpired and self.random.random() < CHANCE_OF_ACTING_FOR_A_PLAYER
        self.game.post("/commands", submission, self.game.viewers["umpire" if by_umpire else "maker"])

    def throw_dice(self) -> list[int]:
        """A guess at what the command will roll. A wrong one is refused, and the move is then made without it."""
        return [self.random.randint(1, 6) for _ in range(self.random.randint(1, 2))]

    def step_aside(self, listed: Json) -> bool:
        """Now and then undoes, rolls for the table or sets a standing order."""
        asides = [action for action in listed["other"] if kind_of(action) not in NO_ASIDES]
        if not asides or self.random.random() >= self.plan.chance_of_an_aside:
            return False
        self.game.post("/commands", self.choose(asides) | {"expected_seq": listed["seq"]}, self.game.viewers["maker"])
        return True

    def correct(self) -> bool:
        """Makes each kind of correction when it is first offered, and any kind now and then."""
        listed = self.game.get("/actions", self.game.viewers["umpire"])
        offers = [action for action in listed["umpire"] if action["command"]["type"] == "game.correct"]
        all_taken = self.kinds_taken.issuperset(map(kind_of, offers))
        if not offers or (all_taken and self.random.random() >= CHANCE_OF_A_CORRECTION):
            return False
        command = self.choose(offers)["command"] | {"corrects": listed["seq"]}
        submission = {"seat": "umpire", "command": command, "expected_seq": listed["seq"]}
        varied = command | {"change": self.varied(command["change"])}
        if not self.try_to_post(submission | {"command": varied}, "umpire"):
            self.game.post("/commands", submission, self.game.viewers["umpire"])
        return True

    def correct_when_allowed(self, change: Json) -> None:
        command = {"type": "game.correct", "reason": REASON, "change": change}
        while not self.try_to_post({"seat": "umpire", "command": command}, "umpire"):
            if not (listed := self.await_turn()):
                raise RuntimeError(f"{self.game.name} ended before {change} was allowed.")
            self.move(listed)

    def varied(self, change: Json) -> Json:
        """With one number or flag altered, since many listed corrections only restate the position."""
        altered = [
            change | {field: not value if isinstance(value, bool) else value + 1}
            for field, value in change.items()
            if isinstance(value, int)
        ]
        return self.random.choice(altered or [change])

    def try_to_post(self, submission: Json, sender: str) -> bool:
        try:
            self.game.post("/commands", submission, self.game.viewers[sender])
        except RefusedError as refusal:
            if refusal.code not in ("rule_violation", "malformed"):
                raise
            return False
        return True

    def send(self, seat: str, command: Json) -> Json:
        return self.game.post("/commands", {"seat": seat, "command": command}, self.game.viewers[seat])

    def override(self, kind: str, **fields: str) -> Json:
        return self.send("umpire", {"type": kind, "reason": REASON, **fields})
