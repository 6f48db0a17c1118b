"""Asks about a recorded game, and keeps the answers."""

from dataclasses import asdict

from .client import Game, Json

STATES, BOARDS, ACTION_LISTS = 6, 2, 6
LAST_ENTRIES = 40


def describe(game: Game) -> Json:
    summary = game.summary()
    last, finished = summary["seq"], summary["status"] == "finished"
    everyone = [name for name in game.viewers if name != "maker"]
    # Every seal of a finished game is open, so one viewer can stand for all in the longer answers.
    witnesses = ["spectator"] if finished else everyone

    routes = dict.fromkeys(["", "/actions", *(f"/state?at={at}" for at in spread(last, STATES))], everyone)
    longer = ["/audit", "/story?limit=5000", "/luck", "/rolls?limit=10"]
    longer += [f"/board?at={at}" for at in spread(last, BOARDS)]
    if not finished:
        longer.append(f"/log?after={max(last - LAST_ENTRIES, 0)}")
    routes |= dict.fromkeys(longer, witnesses)

    readings = [reading for route, viewers in routes.items() for reading in read(game, route, viewers)]
    if finished:
        readings += [
            read_actions_at(game, at) for at in spread(first_standing_order(game) or last, ACTION_LISTS + 1)[:-1]
        ]
    return {
        "name": game.name,
        "id": game.id,
        "finished": finished,
        "supplied_dice": summary["dice"]["supplied_dice"],
        "viewers": {name: asdict(game.viewers[name]) for name in everyone},
        "readings": readings,
    }


def spread(last: int, count: int) -> list[int]:
    """Evenly spaced entries, which end with the last."""
    return sorted({max(last * step // count, 1) for step in range(1, count + 1)})


def read(game: Game, route: str, viewers: list[str]) -> list[Json]:
    """One reading for each different answer, with the viewers who got it."""
    readings: list[Json] = []
    for name in viewers:
        answer = game.get(route, game.viewers[name])
        if same := next((reading for reading in readings if reading["answer"] == answer), None):
            same["viewers"].append(name)
        else:
            readings.append({"route": route, "viewers": [name], "answer": answer})
    return readings


def first_standing_order(game: Game) -> int | None:
    """A branch made after it may move on by itself, before its actions can be read."""
    entries = game.get("/export", game.best_informed)["entries"]
    return next((entry["seq"] for entry in entries if "standing" in entry["command"]["type"]), None)


def read_actions_at(game: Game, at: int) -> Json:
    """Only the present has actions, so those of an earlier entry are read in a branch."""
    created = game.post("/branches", {"at": at, "dice": "same"}, game.viewers["spectator"])
    branch = Game.made(game.client, game.name, created)
    answer = branch.get("/actions", branch.viewers["maker"])
    return {"route": "/actions", "branch_at": at, "viewers": ["spectator"], "answer": answer}
