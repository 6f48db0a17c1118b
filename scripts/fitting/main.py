"""Plays games between erratic bots, and fits each ruleset's weights to who won them."""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

from scripts.fitting import model

GAMES = Path(__file__).resolve().parents[2] / "src/games"
# A scenario, how many games of it, and their seed. No benchmark uses these seeds.
BATCHES = {
    "pontiac": [("deployed", 24_000, "tune"), ("free_setup", 3_000, "b")],
    "skirmish": [("rapahonka", 15_000, "tune")],
    "madison": [("1812", 3_000, "1812"), ("1813", 3_000, "1813"), ("1814", 3_000, "1814")],
    "montcalm": [("campaign", 7_000, "tune")],
    "war1812": [("campaign", 7_000, "tune")],
}


def fit(ruleset: str, folder: Path) -> None:
    for scenario, games, seed in BATCHES[ruleset]:
        batch = ["--scenario", scenario, "--games", str(games), "--seed", seed, "--positions", str(folder / scenario)]
        subprocess.run([os.environ["ORDERLY"], "simulate", ruleset, "--policy", "erratic", *batch], check=True)
    positions = model.read(sorted(folder.iterdir()))
    (GAMES / ruleset / "bot/weights.json").write_text(model.fit(positions))
    print(f"Fitted {len(positions.names)} features of {ruleset} to {len(positions.results):,} positions.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/fit", description=__doc__)
    parser.add_argument("rulesets", nargs="*", metavar="RULESET", help=f"any of {', '.join(BATCHES)}; all by default")
    chosen = parser.parse_args().rulesets or list(BATCHES)
    if unknown := set(chosen) - set(BATCHES):
        parser.error(f"there is no ruleset {', '.join(unknown)}")
    for ruleset in chosen:
        with tempfile.TemporaryDirectory() as folder:
            fit(ruleset, Path(folder))


if __name__ == "__main__":
    main()
