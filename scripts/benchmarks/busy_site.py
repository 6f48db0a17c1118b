"""A site with 20,000 games at every stage, played as the console plays them, with all else that a site has going on."""

import http.server
import json
import random
import selectors
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from console_loop import Table, spread
from parts import Rows
from rig import Server, orderly, request

GAMES = 20_000
WATCHED = 500
WATCHERS_EACH = 2
AGAINST_THE_STRONG_BOT = 20
TURNS = 20_000
SECONDS = 40


class Receiver(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    received = 0

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        Receiver.received += 1
        self.wfile.write(b"HTTP/1.1 204 No Content\r\n\r\n")


def fill(server: Server, luck: random.Random) -> list[Table]:
    scripts = server.scripts()
    tables = [Table.create(server, scripts[number % len(scripts)]) for number in range(GAMES)]
    stages = [luck.randrange(table.left - 2) for table in tables]
    for start in range(0, GAMES, 500):
        server.load(spread([tables[n].commands(stages[n]) for n in range(start, start + 500)]))
    return tables


def set_webhook(server: Server, tables: list[Table], port: int) -> None:
    inbox = f"Orderly-Inbox: {server.call('/v1/inboxes', {})['key']}"
    server.load(spread([[request("PUT", f"/v1/inbox/games/{one.id}", {}, one.token, inbox)] for one in tables]))
    server.load([[request("PUT", "/v1/inbox/webhook", {"url": f"http://127.0.0.1:{port}/"}, "", inbox)]])


@contextmanager
def in_the_background(server: Server, watched: list[Table]) -> Iterator[None]:
    """Drains the spectators' streams, and keeps people playing against the strong bot."""
    done, client = threading.Event(), Server(server.pid, server.port, server.folder)
    listed = server.call("/v1/rulesets")["rulesets"]
    joined_at = {table.id: server.call(table.path)["seq"] for table in watched}

    def drain(streams: selectors.BaseSelector) -> None:
        while not done.is_set():
            for key, _ in streams.select(0.1):
                if not key.data.recv(1 << 16):
                    streams.unregister(key.data)

    def play() -> None:
        seatings = [(one["id"], dict.fromkeys(one["seats"][1:], "strong_bot")) for one in listed]
        asked = [{"ruleset": name, "seats": seats} for name, seats in seatings] * (AGAINST_THE_STRONG_BOT // 5)
        games = [client.call("/v1/games", one) for one in asked]
        while not done.wait(0.2):
            for game in games:
                path = f"/v1/games/{game['id']}"
                for action in client.call(f"{path}/actions", token=game["token"])["actions"][-1:]:
                    client.call(f"{path}/commands", action, game["token"])

    with ExitStack() as stack:
        streams = stack.enter_context(selectors.DefaultSelector())
        for table in watched * WATCHERS_EACH:
            stream = stack.enter_context(server.stream(table.id, joined_at[table.id]))
            streams.register(stream, selectors.EVENT_READ, stream)
        threads = [threading.Thread(target=drain, args=[streams]), threading.Thread(target=play)]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            done.set()
            for thread in threads:
                thread.join()


def site(folder: Path) -> Rows:
    luck, receiver = random.Random(0), http.server.ThreadingHTTPServer(("127.0.0.1", 0), Receiver)
    threading.Thread(target=receiver.serve_forever, daemon=True).start()
    flags = ["--webhook-host", f"127.0.0.1:{receiver.server_port}", "--trusted-proxy", "127.0.0.1"]
    with orderly(folder / "site.db", *flags) as server:
        tables = fill(server, luck)
        set_webhook(server, tables[::4], receiver.server_port)
        watched = luck.sample(tables, WATCHED)
        # A game's turns all go down one connection, to stay in order.
        plan: list[list[str]] = [[] for _ in range(32)]
        is_watched = {table.id for table in watched}
        for _ in range(TURNS):
            number = luck.randrange(GAMES)
            if (table := tables[number]).left > 1:
                watchers = WATCHERS_EACH if table.id in is_watched else 0
                visitor = f"Host: localhost\r\nX-Forwarded-For: 192.0.2.{number % len(plan)}"
                sent = table.turn() + table.reads() * watchers
                plan[number % len(plan)] += [one.replace("Host: localhost", visitor, 1) for one in sent]
        with in_the_background(server, watched):
            before = server.metric("entries_total")
            load = server.load(plan, SECONDS)
            entries = server.metric("entries_total") - before
        stored = {name: (folder / f"site.db{name}").stat().st_size >> 20 for name in ("", "-snapshots")}
        work = f"{entries / load.seconds:,.0f} entries and {load.rate:,.0f} requests a second, p99 {load.p99:.0f} ms"
        yield "A site of 20,000 games", work, "", ""
        yield "Its peak memory", f"{server.peak_mebibytes():.0f} MiB", "256 MiB", ""
        facts = {"entries": before, "in memory": server.metric("games_in_memory"), "webhooks": Receiver.received}
        yield "Its size", json.dumps(facts), f"{stored['']} MiB, and {stored['-snapshots']} of snapshots", ""
    receiver.shutdown()
