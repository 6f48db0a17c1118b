"""Runs `orderly witness`."""

import json
import subprocess
import time
from contextlib import contextmanager

from scripts.ci.local_server import binary

PATIENCE = 30


class WitnessFile:
    def __init__(self, path):
        self.path = path
        self.registration = json.loads(subprocess.check_output([binary(), "witness", "new", path]))
        self.key = self.registration["key"]

    def assign(self, game, server=None):
        address = f"{str(server or game.http.base_url).rstrip('/')}/v1/games/{game.id}"
        subprocess.run([binary(), "witness", "assign", self.path, address], check=True, stdout=subprocess.DEVNULL)

    def receipt(self):
        return subprocess.check_output([binary(), "witness", "receipt", self.path])

    @property
    def proof(self):
        return self.path.with_name(f"{self.path.name}.proof.json")


@contextmanager
def running(*paths, env=None):
    with subprocess.Popen([binary(), "witness", "run", *paths], stderr=subprocess.PIPE, text=True, env=env) as process:
        try:
            yield process
        finally:
            process.kill()


def ending(process):
    """Its exit code, and what it said."""
    _, said = process.communicate(timeout=PATIENCE)
    return process.returncode, said


def until(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "It did not happen."
        time.sleep(0.005)
    return found


def dice_of(game, request):
    """Waits for the witnesses to answer the entry `request`, and gives the faces that it drew."""
    until(lambda: not game.get()["request"])
    return game.get("/log", after=request["seq"])["entries"][-1]["events"][1]["faces"]
