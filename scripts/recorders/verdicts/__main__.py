import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from scripts.ci.local_server import ROOT, local_server
from scripts.recorders.whole_games.client import Client

from .cases import Cases
from .forging import lay_out
from .playing import BASES, play

FOLDER = ROOT / "tests/verdicts"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "orderly.db")
        with local_server(database=database) as address:
            exports = play(Client(address))
        with closing(sqlite3.connect(database)) as connection:
            [seed] = connection.execute("SELECT signing_seed FROM server").fetchone()
    for name in BASES:
        (FOLDER / f"{name}.json").write_text(lay_out(exports[name]))
    cases = Cases(exports, Ed25519PrivateKey.from_private_bytes(seed)).all()
    (FOLDER / "cases.json").write_text("[\n" + ",\n".join(map(json.dumps, cases)) + "\n]\n")


main()
