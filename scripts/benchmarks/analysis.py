"""The strong bot, its estimates and the review. These parts run only when they are named."""

import json
import math
import os
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from parts import Rows
from rig import ORDERLY, Json, orderly, output

GAMES_ON_EACH_SIDE = 50
GAMES_ALONE = 200
SMALL_EFFORT = 300
CALIBRATION_GAMES = 2_000
Z = 1.96


def rulesets(folder: Path) -> list[Json]:
    """All of them, or those that RULESETS names."""
    with orderly(folder / "catalogue.db") as server:
        listed: list[Json] = server.call("/v1/rulesets")["rulesets"]
    wanted = os.environ.get("RULESETS", "").split()
    return [ruleset for ruleset in listed if not wanted or ruleset["id"] in wanted]


def simulate(ruleset: str, games: int, *flags: str) -> Json:
    return output(ORDERLY, "simulate", ruleset, "--games", str(games), "--json", *flags)


def share(count: int, size: int) -> str:
    """With Wilson's 95% interval."""
    rate, pull = count / size, Z * Z / size
    centre = (rate + pull / 2) / (1 + pull)
    reach = Z * math.sqrt(rate * (1 - rate) / size + pull / (4 * size)) / (1 + pull)
    return f"{count} of {size}, {rate:.0%} ({centre - reach:.0%} to {centre + reach:.0%})"


def matches(folder: Path, *flags: str) -> Rows:
    """The strong bot takes each seat that has decisions in turn, and the quick bot takes the other."""
    for ruleset in rulesets(folder):
        name, sides = ruleset["id"], ruleset["seats"]
        seats = [seat for seat in sides if seat not in ruleset["idle_seats"]]
        games = GAMES_ON_EACH_SIDE if seats == sides else GAMES_ALONE
        usual = ["--seed", "strength", "--policy", "bot"]
        quick, won, decided = simulate(name, games, *usual), 0, 0
        for seat in seats:
            strong = simulate(name, games, *usual, "--seat-policy", f"{seat}=strong", *flags)
            ours, theirs = (share(run["wins"][seat], games - run["draws"]) for run in (strong, quick))
            yield f"Decided games won: `{name}`, as `{seat}`", ours, f"the quick bot: {theirs}", ""
            won, decided = won + strong["wins"][seat], decided + games - strong["draws"]
        if seats == sides:
            yield f"Decided games won: `{name}`", share(won, decided), "", ""


def strength(folder: Path) -> Rows:
    return matches(folder)


def strength_with_little_effort(folder: Path) -> Rows:
    return matches(folder, "--effort", str(SMALL_EFFORT))


def forecasts(file: Path) -> Iterator[tuple[float, bool]]:
    """Each side's estimate in each position, and whether that side went on to win."""
    for game in map(json.loads, file.read_text().splitlines()[1:]):
        for position in game["positions"]:
            yield from ((chance, game["winner"] == side) for side, chance in enumerate(position["estimate"]))


def calibration(folder: Path) -> Rows:
    for name in (ruleset["id"] for ruleset in rulesets(folder)):
        file = folder / "positions.jsonl"
        simulate(name, CALIBRATION_GAMES, "--seed", "calibration", "--policy", "bot", "--positions", str(file))
        tenths: dict[int, list[tuple[float, bool]]] = {}
        for chance, won in forecasts(file):
            tenths.setdefault(round(chance * 10), []).append((chance, won))
        rates = {tenth: statistics.mean(won for _, won in rated) for tenth, rated in tenths.items()}
        gap = max(abs(rates[tenth] - statistics.mean(chance for chance, _ in rated)) for tenth, rated in tenths.items())
        figure = ", ".join(f"{rates[tenth]:.0%}" for tenth in (1, 3, 5, 7, 9))
        yield f"Won, of positions rated 10, 30, 50, 70 and 90%: `{name}`", figure, f"widest gap: {gap:.1%}", ""


def decisions(folder: Path) -> Rows:
    for name in (ruleset["id"] for ruleset in rulesets(folder)):
        run = simulate(name, 2, "--policy", "strong", "--threads", "1")
        rate = run["commands"] / run["seconds"]
        yield f"The strong bot's commands: `{name}`", f"{rate:.0f} a second, {1e3 / rate:.0f} ms each", "", ""


def review(folder: Path) -> Rows:
    names = [ruleset["id"] for ruleset in rulesets(folder)]
    with orderly(folder / "review.db") as server:
        for name in names:
            seconds = []
            for game in server.bot_games(name, list("abc")):
                started = time.perf_counter()
                server.call(f"/v1/games/{game}/review")
                seconds.append(time.perf_counter() - started)
            yield f"The slowest of three reviews: `{name}`", f"{max(seconds):.1f} s", "", ""
