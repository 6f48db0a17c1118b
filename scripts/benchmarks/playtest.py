"""Whether each game looks like its war, is balanced, and stands up to simple lines. These run only when named."""

import json
from collections.abc import Iterator
from pathlib import Path

from analysis import SMALL_EFFORT, rulesets, share, simulate
from parts import Rows
from rig import Json

QUICK_GAMES = 400
LINE_GAMES = 200
STRONG_GAMES = 100
LINE_GAMES_AGAINST_STRONG = 20
# The lesson of one turn, and the set-up that only adds a placement, are left out.
MAIN_SCENARIOS = {"madison": ["1812", "1813", "1814"]}
# Each takes about 10 ms a decision.
EFFORTS = {"pontiac": 1_500, "skirmish": 500, "madison": 700, "montcalm": 900, "war1812": 300}


def scenarios(folder: Path) -> Iterator[tuple[str, str]]:
    for ruleset in rulesets(folder):
        name = ruleset["id"]
        yield from ((name, scenario) for scenario in MAIN_SCENARIOS.get(name, [ruleset["scenarios"][0]["id"]]))


def marks(folder: Path) -> Rows:
    for name in (ruleset["id"] for ruleset in rulesets(folder)):
        for mark in simulate(name, QUICK_GAMES, "--policy", "bot")["marks"]:
            sign = "%" if mark["unit"] == "percent" else ""
            value = "none" if mark["value"] is None else f"{mark['value']:.1f}{sign}"
            expected = f"{mark['least']:g} to {mark['most']:g}{sign}"
            yield f"{mark['text']}: `{name}`", value, expected, "" if mark["met"] else "missed"


def first_sides_share(run: Json) -> str:
    side, wins = min(run["wins"].items())
    return f"`{side}`: {share(wins, run['games'] - run['draws'])}"


def balance(folder: Path) -> Rows:
    for name, scenario in scenarios(folder):
        run = simulate(name, QUICK_GAMES, "--scenario", scenario, "--policy", "bot")
        yield f"Decided games between quick bots: `{name}`, `{scenario}`", first_sides_share(run), "25 to 75%", ""
    for ruleset in (ruleset for ruleset in rulesets(folder) if ruleset["id"] == "montcalm"):
        modules = list(ruleset["options"])
        for only in [None, *modules]:
            options = json.dumps({module: module == only for module in modules})
            run = simulate("montcalm", QUICK_GAMES, "--policy", "bot", "--options", options)
            yield f"The same with {f'only `{only}`' if only else 'no module'}", first_sides_share(run), "20 to 80%", ""


def strong_balance(folder: Path) -> Rows:
    for name, scenario in scenarios(folder):
        flags = ["--scenario", scenario, "--policy", "strong", "--effort", str(EFFORTS[name])]
        run = simulate(name, STRONG_GAMES, *flags)
        yield f"Decided games between strong bots: `{name}`, `{scenario}`", first_sides_share(run), "30 to 70%", ""


def line_rows(name: str, scenario: str, games: int, *flags: str) -> Rows:
    for line in simulate(name, games, "--scenario", scenario, *flags, "--lines")["lines"]:
        wins, usual = line["wins"], line["quick_bot_wins"]
        verdict = "missed" if wins > usual else ""
        yield f"`{line['id']}`: `{name}`, `{scenario}`", f"{wins} of {games}", f"the quick bot: {usual}", verdict


def lines(folder: Path) -> Rows:
    for name, scenario in scenarios(folder):
        yield from line_rows(name, scenario, LINE_GAMES, "--policy", "bot")


def lines_against_strong(folder: Path) -> Rows:
    for ruleset in (ruleset for ruleset in rulesets(folder) if not ruleset["idle_seats"]):
        flags = ["--policy", "strong", "--effort", str(SMALL_EFFORT)]
        yield from line_rows(ruleset["id"], ruleset["scenarios"][0]["id"], LINE_GAMES_AGAINST_STRONG, *flags)
