"""What one careless client does to everyone else. He shares their address, and no limit on his rate helps them."""

import http.client
import json
import socket
import sqlite3
import statistics
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

from console_loop import GZIP, Table, spread, tables_at
from parts import GAMES, Rows
from rig import CONNECTIONS, Json, Load, Server, orderly, request

SECONDS = 2
PLAYERS = 4
INBOX_GAMES = 2_000


def renamed(components: Json, number: int) -> Json:
    first, *others = components["places"]
    return components | {"places": [first | {"name": f"No. {number}"}, *others]}


def floods_of(server: Server, late: Table, live: Table, inbox: str, webhook_host: str) -> dict[str, list[str]]:
    """Each request differs from the last where that would defeat a cache."""
    game, places = late.path, range(1, late.sent, 7)
    components = server.call(f"{game}/components")
    draft = {field: live.script.submissions[live.sent][field] for field in ("seat", "command")}
    reads = {
        "/story?limit=5000": [f"{game}/story?limit=5000&after={n}" for n in range(50)],
        "/log?limit=5000": [f"{game}/log?limit=5000"],
        "/export": [f"{game}/export"],
        "/audit": [f"{game}/audit"],
        "/review": [f"{live.path}/review"],
        "/rolls/{n}": [f"{game}/rolls/{n}" for n in places],
        "/state?at=": [f"{game}/state?at={n}" for n in places],
        "/sheets?at=": [f"{game}/sheets?at={n}" for n in places],
        "/board.svg?at=": [f"{game}/board.svg?at={n}" for n in places],
        "/board.png?at=": [f"{game}/board.png?at={n}" for n in places],
        "/diff": [f"{game}/diff?other={late.id}&at={n}" for n in places],
        "/actions": [f"{live.path}/actions"],
        "/hint": [f"{live.path}/hint"],
        "/luck": [f"{game}/luck"],
        "/receipt?at=": [f"{game}/receipt?at={n}" for n in places],
        "/inbox?limit=5000": ["/v1/inbox?limit=5000"],
        "/openapi.json": ["/openapi.json"],
    }
    writes: dict[str, tuple[str, list[Json]]] = {
        "/compose": (f"{live.path}/compose", [draft]),
        "/commands?dry_run=true": (f"{live.path}/commands?dry_run=true", [draft]),
        "/imports": ("/v1/imports", [server.call(f"{game}/export")]),
        "/inboxes": ("/v1/inboxes", [None]),
        "/odds": (f"{live.path}/odds", [{"playouts": 10}]),
        "/branches": (f"{live.path}/branches", [{"at": n} for n in range(1, live.sent, 7)]),
        "/games": ("/v1/games", [{"ruleset": late.script.ruleset}]),
        "/games, with components": (
            "/v1/games",
            [{"ruleset": late.script.ruleset, "components": renamed(components, n)} for n in range(128)],
        ),
    }

    puts = {
        "/inbox/games/{id}": (f"/v1/inbox/games/{live.id}", [{"label": str(n)} for n in range(128)]),
        "/inbox/webhook": ("/v1/inbox/webhook", [{"url": f"http://{webhook_host}/"}]),
    }

    def asking(method: str, path: str, body: Json = None) -> str:
        token = [f"Authorization: Bearer {live.token}"] if live.id in path else []
        return request(method, path, body, "", GZIP, *token, *([inbox] if path.startswith("/v1/inbox") else []))

    return {name: [asking("GET", path) for path in paths] for name, paths in reads.items()} | {
        name: [asking(method, path, body) for body in bodies]
        for method, routes in (("POST", writes), ("PUT", puts))
        for name, (path, bodies) in routes.items()
    }


def bystanders(server: Server, tables: list[Table], shown: Table) -> tuple[Load, Load]:
    """A few people send commands, and one pages through a board."""
    commands = server.begin(spread([table.commands(200) for table in tables], PLAYERS), SECONDS)
    fresh = time.monotonic_ns()
    boards = [request("GET", f"{shown.path}/board?at={at}&n={fresh}", None, "", GZIP) for at in range(1, shown.sent)]
    return server.load([boards], SECONDS), commands()


def floods(folder: Path) -> Rows:
    receiver = socket.create_server(("127.0.0.1", 0))
    webhook_host = f"127.0.0.1:{receiver.getsockname()[1]}"
    with receiver, orderly(folder / "floods.db", "--webhook-host", webhook_host) as server:
        scripts = server.scripts()
        longest = max(scripts, key=lambda script: len(script.submissions))
        [late], [live] = tables_at(server, longest, 1, 1), tables_at(server, longest, 0.2, 1)
        inbox = f"Orderly-Inbox: {server.call('/v1/inboxes', {})['key']}"
        server.load([[request("POST", "/v1/games", {"ruleset": "pontiac"}, "", inbox)] * (INBOX_GAMES // 8)] * 8)
        for name, requests in floods_of(server, late, live, inbox, webhook_host).items():
            usual = bystanders(server, [Table.create(server, script) for script in scripts * 2], late)
            plan = [requests[start::CONNECTIONS] or requests for start in range(CONNECTIONS)]
            tables = [Table.create(server, script) for script in scripts * 2]
            flood = server.begin(plan, SECONDS + 1, "flood")
            time.sleep(0.5)
            flooded = bystanders(server, tables, late)
            flood()
            yield (
                f"The p99 of boards, and of commands, in a flood of `{name}`",
                ", ".join(f"{load.p99:.1f} ms" for load in flooded),
                "usually: " + ", ".join(f"{load.p99:.1f} ms" for load in usual),
                ", ".join(f"{ours.p99 / calm.p99:.1f}" for ours, calm in zip(flooded, usual, strict=True)),
            )


def unread(folder: Path) -> Rows:
    with orderly(folder / "unread.db") as server, ExitStack() as stack:
        [late] = tables_at(server, max(server.scripts(), key=lambda script: len(script.submissions)), 1, 1)
        size, before, times = len(json.dumps(server.call(f"{late.path}/export"))), server.peak_mebibytes(), []
        for route in ["/log?limit=5000", "/export"] * 1_000:
            reader = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            asked = time.perf_counter()
            reader.sendall(request("GET", late.path + route).encode())
            if b" 429 " in reader.recv(20):
                times.append(time.perf_counter() - asked)
        refusals = f"{len(times):,} refused, in {statistics.median(times) * 1e3:.2f} ms each"
        figure = f"{server.peak_mebibytes():.0f} MiB; {refusals}"
        yield f"2,000 unread answers of {size / 1e6:.0f} MB", figure, f"before: {before:.0f} MiB", ""


def answer_times(server: Server) -> list[float]:
    """From sending a command that gives the move to a quick bot, until its entry comes down the stream."""
    times: list[float] = []
    while len(times) < 200:
        game = server.call("/v1/games", {"ruleset": "madison", "seed": str(len(times)), "seats": {"british": "bot"}})
        path, token = f"/v1/games/{game['id']}", game["token"]
        with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request("GET", f"{path}/stream")
            entries = (json.loads(line[6:]) for line in connection.getresponse() if line.startswith(b"data: "))
            sent, handed_over = 0.0, 0
            for entry in entries:
                if entry["seq"] == handed_over:
                    times.append((time.perf_counter() - sent) * 1e3)
                if entry["waiting"] == ["us"] and len(times) < 200:
                    action = server.call(f"{path}/actions", token=token)["actions"][0]
                    sent = time.perf_counter()
                    own = server.call(f"{path}/commands", action, token)["entry"]
                    handed_over = own["seq"] + 1 if own["waiting"] == ["british"] else 0
                elif len(times) >= 200:
                    break
    return times


def reconnecting(folder: Path) -> Rows:
    creating = [[request("POST", "/v1/games", {"ruleset": "pontiac"})] * 20]
    with orderly(folder / "reconnecting.db") as server:
        tables = [table for script in server.scripts() for table in tables_at(server, script, 0.5, 75)]
        usual = server.load(creating)
    with orderly(folder / "reconnecting.db") as server, ExitStack() as stack:
        streams = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port))) for _ in tables]
        started = time.perf_counter()
        for stream, table in zip(streams, tables, strict=True):
            stream.sendall(request("GET", f"{table.path}/stream?after={table.sent}").encode())
        meanwhile = server.load(creating)
        if not all(b" 200 " in stream.recv(20) for stream in streams):
            raise RuntimeError("a stream was refused")
        work = f"{len(tables):,} streams reconnect in {time.perf_counter() - started:.1f} s. Slowest of 20 new games"
    yield work, f"{meanwhile.p99:.1f} ms", f"usually: {usual.p99:.1f} ms", f"{meanwhile.p99 / usual.p99:.1f}"


def behind_bots(folder: Path) -> Rows:
    with orderly(folder / "bots.db") as server:
        usual = statistics.median(answer_times(server))
        between_bots = request("POST", "/v1/games", {"ruleset": "war1812", "seats": {"us": "bot", "british": "bot"}})
        server.load([[between_bots] * 125] * 8)
        before, started = server.metric("entries_total"), time.monotonic()
        behind = statistics.median(answer_times(server))
        rate = (server.metric("entries_total") - before) / (time.monotonic() - started)
        work = f"A bot's answer, behind 1,000 games between bots that make {rate:,.0f} entries a second"
        yield work, f"{behind:.2f} ms", f"usually: {usual:.2f} ms", f"{behind / usual:.2f}"


def journal(folder: Path) -> Rows:
    database, done = folder / "journal.db", threading.Event()

    def read_on_and_on() -> None:
        with closing(sqlite3.connect(database)) as outside:
            while not done.is_set():
                outside.execute("SELECT sum(length(entry)) FROM entries WHERE game = 1").fetchone()

    with orderly(database) as server:
        scripts = server.scripts()
        [late] = tables_at(server, max(scripts, key=lambda script: len(script.submissions)), 1, 1)
        plan, longest = server.plan_games(scripts, GAMES), 0
        reads = [[request("GET", late.path + route)] for route in ("/audit", "/export", "/log", "/rolls")]
        waits = [server.begin(reads, 15, "flood"), server.begin(plan, 15)]
        readers = [threading.Thread(target=read_on_and_on) for _ in range(4)]
        for reader in readers:
            reader.start()
        for _ in range(1_500):
            time.sleep(0.01)
            longest = max(longest, (folder / "journal.db-wal").stat().st_size)
        done.set()
        for reader in readers:
            reader.join()
        commands = [wait() for wait in waits][1].requests
        yield f"The `-wal` file, over {commands:,} commands beside eight readers", f"{longest >> 20} MiB", "", ""
