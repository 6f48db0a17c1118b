"""A real server, with an operator who reads its database, rewrites it, and signs what he likes."""

import hmac
import json
import socket
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import httpx
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from scripts import verify
from scripts.ci.local_server import binary
from scripts.recorders.verdicts.forging import covered


class Host:
    def __init__(self, database, port):
        self.database, self.port = database, port
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=30, trust_env=False)
        self.start()

    def start(self):
        flags = ["--bind", f"127.0.0.1:{self.port}", "--db", self.database, "--log", "error", "--no-rate-limit"]
        self.server = subprocess.Popen([binary(), "serve", *flags], stdout=subprocess.PIPE, text=True)
        assert "http://" in self.server.stdout.readline()

    def kill(self):
        self.server.kill()
        self.server.communicate()

    def read(self, query, *values):
        with closing(sqlite3.connect(self.database)) as database:
            return database.execute(query, values).fetchone()[0]

    def log_of(self, game):
        """With every seal open."""
        with closing(sqlite3.connect(self.database)) as database:
            query = "SELECT entry FROM entries JOIN games ON game = number WHERE id = ? ORDER BY seq"
            return [json.loads(entry) for [entry] in database.execute(query, [game.id])]

    def foresee(self, game, roll, links=None):
        """The next open roll, from the game's secret and all that the log holds, with these witnesses' links if any."""
        mix, drawn, answers = verify.ZEROS, 0, {}
        log = self.log_of(game)
        for entry in log:
            drawn += "link" in entry
            if entry["command"]["type"] == "dice.witness":
                answers[entry["command"]["key"]] = entry["command"]["link"]
            for event in entry["events"]:
                if event["type"] == "dice.entropy_added":
                    mix = verify.sha256(bytes.fromhex(mix) + event["text"].encode()).hex()
                elif event["type"] == "dice.witnessed":
                    mix, answers = verify.witnessed_mix(mix, answers), {}
        if links is not None:
            mix = verify.witnessed_mix(mix, answers | links)
        link = hmac.digest(self.read("SELECT secret FROM games WHERE id = ?", game.id), b"chain", "sha256")
        for _ in range(log[0]["events"][0]["links"] - drawn - 1):
            link = verify.sha256(link)
        stream = verify.words(link, bytes.fromhex(mix))
        return [verify.face(stream, roll["sides"]) for _ in range(roll["count"])]

    def rewrite(self, game, log):
        """Numbers and hashes these entries, and restarts the server with them as the game's whole log."""
        key = Ed25519PrivateKey.from_private_bytes(self.read("SELECT signing_seed FROM server"))
        number = self.read("SELECT number FROM games WHERE id = ?", game.id)
        numbered = [entry | {"seq": seq} for seq, entry in enumerate(log, start=1)]
        log = covered({"game": game.id, "entries": numbered}, key)["entries"]
        has_ended = any(event["type"] == "dice.revealed" for event in log[-1]["events"])
        self.kill()
        with closing(sqlite3.connect(self.database)) as database, database:
            triggers = database.execute("SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'").fetchall()
            for name, _ in triggers:
                database.execute(f"DROP TRIGGER {name}")
            database.execute("DELETE FROM entries WHERE game = ?", [number])
            rows = [(number, entry["seq"], verify.canonical(entry).decode()) for entry in log]
            database.executemany("INSERT INTO entries (game, seq, entry) VALUES (?, ?, ?)", rows)
            database.execute("UPDATE heads SET seq = ?, finished = ? WHERE game = ?", [len(log), has_ended, number])
            for _, definition in triggers:
                database.execute(definition)
        self.start()


@contextmanager
def reserved_port():
    """A socket that is bound but not listening keeps others off a port, and still lets a server have it."""
    with socket.socket() as reservation:
        reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reservation.bind(("127.0.0.1", 0))
        yield reservation.getsockname()[1]


@contextmanager
def hosting(folder):
    with reserved_port() as port:
        host = Host(folder / "orderly.db", port)
        try:
            yield host
        finally:
            host.http.close()
            host.kill()
