import argparse
import json
import lzma
import shutil
import subprocess
import tempfile
from pathlib import Path

from scripts.ci.local_server import binary, local_server

from . import __doc__ as usage
from .by_post import play_by_post
from .client import Client, Game
from .coverage import documented_types, types_in
from .plans import PLANS, Plan
from .playing import play
from .readings import describe


def main() -> None:
    jobs = {"play": record_every_ruleset, "read": record_answers_about_format}
    parser = argparse.ArgumentParser(description=usage, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    try:
        jobs[arguments.job](arguments.folder)
    except (FileExistsError, FileNotFoundError) as error:
        parser.error(str(error))


def record_every_ruleset(folder: Path) -> None:
    folder.mkdir(parents=True)
    missing = documented_types(json.loads(subprocess.check_output([binary(), "openapi"])))
    for ruleset, plans in PLANS.items():
        missing -= record_ruleset(ruleset, plans, folder)
    print("In no game:", *sorted(missing) or ["nothing"], sep="\n  ")


def record_ruleset(ruleset: str, plans: list[Plan], folder: Path) -> set[str]:
    """Returns the types that occur in its games."""
    with tempfile.TemporaryDirectory() as work, local_server(database=Path(work, "live.db")) as address:
        client = Client(address)
        games = [game for plan in plans for game in play(client, ruleset, plan)] + play_by_post(client, ruleset)
        # Copied first, since some answers are read in branches.
        subprocess.run([binary(), "backup", "--db", "live.db", "copy.db"], cwd=work, check=True, capture_output=True)
        write_compressed(folder / f"{ruleset}.sqlite.xz", Path(work, "copy.db").read_bytes())
        write_answers(folder / f"{ruleset}.jsonl.xz", games)
        return {kind for game in games for kind in types_in(game.get("/export", game.best_informed)["entries"])}


def record_answers_about_format(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as work:
        copy = shutil.copy(folder / "database.sqlite", work)
        with local_server(database=Path(copy)) as address:
            client, games = Client(address), []
            for name, kept in json.loads((folder / "games.json").read_bytes()).items():
                summary = client.call(f"/v1/games/{kept['id']}", token=kept["token"])
                games.append(Game.made(client, name, summary | {"token": kept["token"]}))
            write_answers(folder / "answers.jsonl.xz", games)


def write_answers(file: Path, games: list[Game]) -> None:
    lines = [json.dumps(describe(game), ensure_ascii=False, separators=(",", ":")) + "\n" for game in games]
    write_compressed(file, "".join(lines).encode())


def write_compressed(file: Path, contents: bytes) -> None:
    with lzma.open(file, "xb", preset=7) as compressed:
        compressed.write(contents)
    print(f"{file}: {file.stat().st_size:,} bytes", flush=True)


if __name__ == "__main__":
    main()
