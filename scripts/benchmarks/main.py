"""Runs the parts of the benchmark, and prints the table that docs/performance.md keeps."""

import argparse
import resource
import tempfile
from pathlib import Path

import analysis
import busy_site
import costs
import floods
import inboxes
import parts
import playtest
import witnessing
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
    "inbox": inboxes.page,
    "witness": witnessing.roll,
    "site": busy_site.site,
    "cold": costs.cold_turns,
    "late": costs.late_reads,
    "watchers": costs.watchers,
    "floods": floods.floods,
    "unread": floods.unread,
    "reconnecting": floods.reconnecting,
    "bots": floods.behind_bots,
    "wal": floods.journal,
}
ONLY_BY_NAME = {
    "strength": analysis.strength,
    "little-effort": analysis.strength_with_little_effort,
    "calibration": analysis.calibration,
    "decisions": analysis.decisions,
    "review": analysis.review,
    "marks": playtest.marks,
    "balance": playtest.balance,
    "strong-balance": playtest.strong_balance,
    "lines": playtest.lines,
    "strong-lines": playtest.lines_against_strong,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    usage = f"any of {', '.join(PARTS)}, which are the default; or {', '.join(ONLY_BY_NAME)}"
    parser.add_argument("parts", nargs="*", metavar="PART", help=usage)
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS | ONLY_BY_NAME):
        parser.error(f"there is no part {', '.join(unknown)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    print("| Work | Orderly | Yardstick | Ratio |\n|---|---|---|---|")
    for name in chosen:
        # Under target, since the system's temporary folder may be in memory, where syncing costs nothing.
        with tempfile.TemporaryDirectory(dir=ROOT / "target") as folder:
            for row in (PARTS | ONLY_BY_NAME)[name](Path(folder)):
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
