"""Servers to measure, and load to send them. Everything stays on loopback."""

import http.client
import json
import os
import socket
import subprocess
import time
import urllib.request
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
ORDERLY = os.environ.get("ORDERLY", str(ROOT / "target/release/orderly"))
PROBE = os.environ.get("PROBE", str(ROOT / "target/release/examples/probe"))
CONNECTIONS = 64

Json = Any
# For each connection, the whole HTTP requests that it sends in order.
Plan = list[list[str]]


@dataclass
class Load:
    requests: int
    seconds: float
    p50: float
    p99: float

    @property
    def rate(self) -> float:
        return self.requests / self.seconds

    def __str__(self) -> str:
        return f"{self.rate:,.0f} a second, p99 {self.p99:.1f} ms"


@dataclass
class Script:
    """The commands of a game between bots. Any game with its seed accepts them again."""

    ruleset: str
    seed: str
    submissions: list[Json]


def output(*command: str | Path) -> Json:
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def request(method: str, path: str, body: Json = None, token: str = "", *headers: str) -> str:
    text = "" if body is None else json.dumps(body)
    head = [f"{method} {path} HTTP/1.1", "Host: localhost", "Content-Type: application/json", *headers]
    if token:
        head += [f"Authorization: Bearer {token}", f"Idempotency-Key: {uuid.uuid4()}"]
    return "\r\n".join([*head, f"Content-Length: {len(text)}", "", text])


class Server:
    def __init__(self, pid: int, port: int, folder: Path) -> None:
        self.pid, self.port, self.folder = pid, port, folder
        self.connection = http.client.HTTPConnection("127.0.0.1", port)

    def call(self, path: str, body: Json = None, token: str = "") -> Json:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        text = None if body is None else json.dumps(body)
        self.connection.request("GET" if body is None else "POST", path, text, headers)
        answer = self.connection.getresponse()
        if answer.status >= 300:
            raise RuntimeError(answer.read())
        return json.load(answer)

    def load(self, plan: Plan, seconds: float = 600) -> Load:
        return self.begin(plan, seconds)()

    def begin(self, plan: Plan, seconds: float, manner: str = "load") -> Callable[[], Load]:
        """Starts a load, and gives the way to wait for its end."""
        self.connection.close()
        path = self.folder / f"plan-{uuid.uuid4()}.json"
        path.write_text(json.dumps(plan))
        probe = subprocess.Popen([PROBE, manner, str(self.port), path, str(seconds)], stdout=subprocess.PIPE)

        def wait() -> Load:
            figures, _ = probe.communicate()
            path.unlink()
            if probe.returncode:
                raise RuntimeError("a load failed, as told above")
            return Load(**json.loads(figures))

        return wait

    def stream(self, game: str, after: int = 0) -> socket.socket:
        stream = socket.create_connection(("127.0.0.1", self.port))
        stream.sendall(request("GET", f"/v1/games/{game}/stream?after={after}").encode())
        if b" 200 " not in stream.recv(1 << 16):
            raise RuntimeError("a stream was refused")
        return stream

    def cpu_of(self, work: Callable[[], object]) -> float:
        """The milliseconds that all the server's threads run for, during some work."""

        def so_far() -> int:
            return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{self.pid}/task").glob("*/schedstat"))

        before = so_far()
        work()
        return (so_far() - before) / 1e6

    def rulesets(self) -> list[str]:
        return [ruleset["id"] for ruleset in self.call("/v1/rulesets")["rulesets"]]

    def bot_games(self, ruleset: str, seeds: list[str]) -> list[str]:
        """The ids of finished games between bots."""
        listed = next(item for item in self.call("/v1/rulesets")["rulesets"] if item["id"] == ruleset)
        seats = dict.fromkeys(listed["seats"], "bot")
        ids = [self.call("/v1/games", {"ruleset": ruleset, "seed": seed, "seats": seats})["id"] for seed in seeds]
        deadline = time.monotonic() + 300
        for game in ids:
            while self.call(f"/v1/games/{game}")["status"] != "finished":
                if time.monotonic() > deadline:
                    raise TimeoutError(f"the bots did not finish {ruleset}")
                time.sleep(0.05)
        return ids

    def scripts(self) -> list[Script]:
        """Four games of each ruleset."""
        scripts, seeds = [], ["a", "b", "c", "d"]
        for ruleset in self.rulesets():
            for seed, game in zip(seeds, self.bot_games(ruleset, seeds), strict=True):
                entries = self.call(f"/v1/games/{game}/export")["entries"][1:]
                for entry in entries:
                    entry["command"].pop("seal", None)
                sent = [{"seat": e["seat"], "command": e["command"], "expected_seq": e["seq"] - 1} for e in entries]
                scripts.append(Script(ruleset, seed, sent))
        return scripts

    def plan_games(self, scripts: list[Script], games: int, commands: int = 100_000) -> Plan:
        """Creates games, and plans their commands. Each connection takes its games in turn, a command at a time."""
        queues = []
        for number in range(games):
            script = scripts[number // CONNECTIONS % len(scripts) - number % CONNECTIONS % len(scripts)]
            game = self.call("/v1/games", {"ruleset": script.ruleset, "seed": script.seed})
            path, sent = f"/v1/games/{game['id']}/commands", script.submissions[: max(commands // games, 1)]
            queues.append([request("POST", path, body, game["token"]) for body in sent])
        turns = range(max(map(len, queues)))
        return [
            [queue[turn] for turn in turns for queue in queues[connection::CONNECTIONS] if turn < len(queue)]
            for connection in range(CONNECTIONS)
        ]

    def metric(self, name: str) -> int:
        with urllib.request.urlopen(f"http://127.0.0.1:{self.port}/metrics") as answer:
            return int(answer.read().decode().split(f"\norderly_{name} ")[1].split()[0])

    def peak_mebibytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


@contextmanager
def running(folder: Path, *command: str | Path) -> Iterator[Server]:
    with (
        (folder / "server.log").open("w") as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        assert process.stdout
        server = Server(process.pid, int(process.stdout.readline().rsplit(":", 1)[1]), folder)
        try:
            yield server
        finally:
            server.connection.close()
            process.terminate()


@contextmanager
def orderly(database: Path, *flags: str) -> Iterator[Server]:
    """The product as it ships, request log included, without the limit on one address's rate."""
    serve = (ORDERLY, "serve", "--bind", "127.0.0.1:0", "--no-rate-limit", "--db", str(database), *flags)
    with running(database.parent, *serve) as server:
        yield server
