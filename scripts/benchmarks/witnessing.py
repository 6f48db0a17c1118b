"""How long a guarded game's roll waits for its witness."""

import http.client
import json
import statistics
import subprocess
import time
from pathlib import Path

from parts import Rows
from rig import ORDERLY, Json, Server, orderly, output

from scripts.ci.guarding import Signer

ROLLS = 500
ROLL = {"type": "game.roll", "count": 2, "sides": 6, "purpose": "For the table"}


def roll(folder: Path) -> Rows:
    signer, file = Signer(), folder / "witness.json"
    keys = signer.keys() | {"witness": output(ORDERLY, "witness", "new", file)}
    with orderly(folder / "witness.db") as server:
        ordinary = server.call("/v1/games", {"ruleset": "skirmish"})
        guarded = server.call("/v1/games", {"ruleset": "skirmish", "guarded": True, "keys": keys})
        address = f"http://127.0.0.1:{server.port}/v1/games/{guarded['id']}"
        subprocess.run([ORDERLY, "witness", "assign", file, address], check=True, stdout=subprocess.DEVNULL)
        with subprocess.Popen([ORDERLY, "witness", "run", file], stdout=subprocess.DEVNULL) as witness:
            try:
                witnessed, usual = milliseconds(server, guarded, signer), milliseconds(server, ordinary)
            finally:
                witness.terminate()
    for name, at in (("A roll with one witness", 49), ("Its p99", 98)):
        ours, theirs = (statistics.quantiles(times, n=100)[at] for times in (witnessed, usual))
        yield name, f"{ours:.1f} ms", f"In an ordinary game: {theirs:.1f} ms", f"{ours / theirs:.1f}"


def milliseconds(server: Server, game: Json, signer: Signer | None = None) -> list[float]:
    """From sending each command until its dice arrive on the game's stream."""
    path, seats, times = f"/v1/games/{game['id']}", [seat["seat"] for seat in game["seats"]], []
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("GET", f"{path}/stream")
    entries = (json.loads(line[5:]) for line in connection.getresponse() if line.startswith(b"data:"))
    for number in range(ROLLS + 1):
        seat = seats[number % len(seats)]
        body = {"seat": seat, "command": ROLL}
        if signer:
            body = signer.submission(server.call(f"{path}/receipt"), seat, ROLL)
        start = time.perf_counter()
        server.call(f"{path}/commands", body, game["token"])
        next(entry for entry in entries if "link" in entry)
        times.append(1000 * (time.perf_counter() - start))
    connection.close()
    # The first also waits for the witness to start.
    return times[1:]
