"""Runs the parts of the benchmark, and prints the table that docs/performance.md keeps."""

import argparse
import resource
import tempfile
from pathlib import Path

import parts
from rig import ROOT

PARTS = {
    "http": parts.commands,
    "random": parts.random_play,
    "rebuild": parts.cold_rebuild,
    "long": parts.long_game,
    "compose": parts.composing,
    "saturated": parts.saturated,
    "concurrent": parts.concurrent_games,
    "many": parts.many_games,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"there is no part {', '.join(unknown)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    print("| Work | Orderly | Yardstick | Ratio |\n|---|---|---|---|")
    for name in chosen:
        # Under target, since the system's temporary folder may be in memory, where syncing costs nothing.
        with tempfile.TemporaryDirectory(dir=ROOT / "target") as folder:
            for row in PARTS[name](Path(folder)):
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
