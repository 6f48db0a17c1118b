"""The honest games."""

from scripts.recorders.whole_games.client import SPECTATOR, Client, Game, Json, Viewer

BASES = ("skirmish", "madison")
"""The exports that are kept whole, named for their rulesets. Any other is kept as its differences from one."""
TABLE_ROLL = {"type": "game.roll", "count": 1, "sides": 6, "purpose": "Québec \U0001f341"}
RESIGN = {"type": "game.resign"}


def play(client: Client) -> dict[str, Json]:
    return play_skirmishes(client) | play_madison(client)


def play_skirmishes(client: Client) -> dict[str, Json]:
    """The base has five entries: creation, sealed orders, two rolls for the table and a resignation."""
    game = create(client, ruleset="skirmish", entropy="Pitt")
    step(game)
    send(game, "native", TABLE_ROLL)
    send(game, "native", TABLE_ROLL)
    exports = {"closed seals": game.get("/export", SPECTATOR)}
    send(game, "native", RESIGN)
    exports["skirmish"] = export(game)
    for name, request in {"a branch": {}, "a branch with the same dice": {"dice": "same"}}.items():
        branch = branch_of(game, at=3, **request)
        send(branch, "native", TABLE_ROLL)
        send(branch, "native", RESIGN)
        exports[name] = export(branch)
    supplied = create(client, ruleset="skirmish", supplied_dice=True)
    exports["one entry"] = export(supplied)
    send(supplied, "native", TABLE_ROLL, faces=[6])
    return exports | {"supplied dice": export(supplied)}


def play_madison(client: Client) -> dict[str, Json]:
    """It draws cards, which are hidden rolls."""
    game = create(client, ruleset="madison", scenario="1813")
    send(game, "us", TABLE_ROLL)
    exports = {"a player's own hand": game.get("/export", Viewer(game.viewers["maker"].token, "us"))}
    send(game, "us", RESIGN)
    return exports | {"madison": export(game), "inherited hidden rolls": export(branch_of(game, at=2))}


def create(client: Client, **request: Json) -> Game:
    return Game.made(client, "", client.call("/v1/games", request))


def branch_of(game: Game, **request: Json) -> Game:
    return Game.made(game.client, "", game.post("/branches", request, game.best_informed))


def step(game: Game) -> None:
    action = game.get("/actions", game.best_informed)["actions"][0]
    send(game, action["seat"], action["command"])


def send(game: Game, seat: str, command: Json, **more: Json) -> None:
    game.post("/commands", {"seat": seat, "command": command, **more}, game.best_informed)


def export(game: Game) -> Json:
    return game.get("/export", game.best_informed)
