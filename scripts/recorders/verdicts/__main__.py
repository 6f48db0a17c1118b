import json
import sqlite3
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from scripts.ci.local_server import ROOT, local_server
from scripts.recorders.whole_games.client import Client

from . import guarded_playing, playing
from .cases import Cases
from .forging import Json, lay_out
from .guarded_cases import GuardedCases

FOLDER = ROOT / "tests/verdicts"


def played(play: Callable[[Client], dict[str, Json]]) -> tuple[dict[str, Json], Ed25519PrivateKey]:
    """The exports, and the key of the server that signed them."""
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "orderly.db")
        with local_server(database=database) as address:
            exports = play(Client(address))
        with closing(sqlite3.connect(database)) as connection:
            [seed] = connection.execute("SELECT signing_seed FROM server").fetchone()
    return exports, Ed25519PrivateKey.from_private_bytes(seed)


def write(cases: Cases, bases: tuple[str, ...]) -> None:
    lines = map(json.dumps, cases.all())
    for name in bases:
        (FOLDER / f"{cases.prefix}{name}.json").write_text(lay_out(cases.exports[name]))
    (FOLDER / f"{cases.prefix}cases.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")


match sys.argv[1:]:
    case ["ordinary"]:
        write(Cases(*played(playing.play)), playing.BASES)
    case ["guarded"]:
        people = {name: guarded_playing.Person() for name in ("host", "guest", "umpire")}
        write(GuardedCases(*played(lambda client: guarded_playing.play(client, people)), people), guarded_playing.BASES)
    case _:
        sys.exit("usage: python3 -m scripts.recorders.verdicts ordinary|guarded")
