"""What the same work costs the server when a game is out of memory, is late, or has many watchers."""

import http.client
import json
import statistics
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from console_loop import Table, longest_of_each, tables_at
from parts import Rows
from rig import Server, orderly, request

GAMES = 8
TURNS = 16
MOVES_WATCHED = 12


def cpu_each(server: Server, rounds: list[list[str]]) -> float:
    return server.cpu_of(lambda: server.load([[one for requests in rounds for one in requests]])) / len(rounds)


def bare_turn(table: Table) -> list[str]:
    return [request("GET", f"{table.path}/actions", None, table.token), *table.commands(1)]


def cold_turns(folder: Path) -> Rows:
    """Twin games take the same turns, in a server with room for all and in one with room for one."""
    with orderly(folder / "warm.db") as warm, orderly(folder / "cold.db", "--cached-games", "1") as cold:
        for script in longest_of_each(warm.scripts()):
            for stage, share in [("early", 0.1), ("late", 0.8)]:
                twins = [(server, tables_at(server, script, share, GAMES)) for server in (warm, cold)]
                work = f"`{script.ruleset}`, {stage} (entry {twins[0][1][0].sent:,})"
                for name, turn in [("The console's turn", Table.turn), ("A bare turn", bare_turn)]:
                    count = min(TURNS, twins[0][1][0].left // 2)
                    held, loaded = (cpu_each(one, [turn(game) for game in games * count]) for one, games in twins)
                    yield f"{name}: {work}", f"{loaded:.2f} ms", f"in memory: {held:.2f} ms", f"{loaded / held:.2f}"


def late_reads(folder: Path) -> Rows:
    """The first and the last tenth of the longest game, after a restart."""
    with orderly(folder / "late.db") as server:
        script = max(server.scripts(), key=lambda script: len(script.submissions))
        [table] = tables_at(server, script, 1, 1)
    with orderly(folder / "late.db") as server:
        rolls, after = 0, 0
        while after is not None:
            page = server.call(f"{table.path}/rolls?after={after}&limit=5000")
            rolls, after = rolls + len(page["rolls"]), page["next"]
        reads = [
            ("A roll's proof", "/rolls/{}", rolls),
            ("A page of 20 rolls", "/rolls?after={}&limit=20", rolls - 20),
            ("A page of story, of 20 entries", "/story?after={}&limit=20", table.sent - 20),
        ]
        for work, route, last in reads:
            tenth = range(1, last // 10, max(last // 1_000, 1))
            paths = [[table.path + route.format(at) for at in ats] for ats in (tenth, [last - at for at in tenth])]
            early, late = (cpu_each(server, [[request("GET", path)] for path in some]) for some in paths)
            small, large = (statistics.mean(len(json.dumps(server.call(path))) for path in some) for some in paths)
            figures = f"{late:.2f} ms for {large:,.0f} bytes", f"early: {early:.2f} ms for {small:,.0f}"
            yield f"{work}, late in `{script.ruleset}`", *figures, f"{late / early:.2f}"


def watch(server: Server, table: Table, watchers: int, routes: list[str]) -> float:
    """The CPU for each move, when each watcher has a stream, and then reads some routes."""
    with ExitStack() as stack:
        streams = [stack.enter_context(server.stream(table.id, table.sent + 1)) for _ in range(watchers)]
        pages = [http.client.HTTPConnection("127.0.0.1", server.port) for _ in streams]

        def move() -> int:
            server.call(f"{table.path}/commands", table.script.submissions[table.sent], table.token)
            table.sent += 1
            for stream in streams:
                stream.recv(1 << 20)
            for route in routes:
                for page in pages:
                    path = table.path + route.format(after=table.sent, at=table.sent + 1)
                    page.request("GET", path, headers={"Accept-Encoding": "gzip"})
                for page in pages:
                    page.getresponse().read()
            return table.sent

        move()
        return server.cpu_of(lambda: [move() for _ in range(MOVES_WATCHED)]) / MOVES_WATCHED


def watchers(folder: Path) -> Rows:
    console = ["", "/actions", "/story?after={after}", "/board.svg?at={at}", "/board?at={at}", "/sheets?at={at}"]
    with orderly(folder / "watched.db") as server:
        for script in longest_of_each(server.scripts()):
            for name, routes in [("the picture", ["/board.svg"]), ("all that the console reads", console)]:
                alone, crowded = tables_at(server, script, 0.5, 2)
                one, hundred = watch(server, alone, 1, routes), watch(server, crowded, 100, routes)
                work = f"100 watchers of `{script.ruleset}`: {name}"
                yield work, f"{hundred:.1f} ms a move", f"one: {one:.1f} ms", f"{hundred / one:.1f}"

        def picture(at: int, tag: str = "") -> str:
            server.connection.request("GET", f"{alone.path}/board.svg?at={at}", headers={"If-None-Match": tag})
            answer = server.connection.getresponse()
            answer.read()
            return answer.headers["ETag"]

        tags: list[str] = []
        drawing = server.cpu_of(lambda: tags.extend(map(picture, range(1, 51))))
        known = sum(server.cpu_of(partial(picture, at, tag)) for at, tag in enumerate(tags, 1))
        yield "A picture's 304", f"{known / 50:.2f} ms", f"drawing it: {drawing / 50:.2f} ms", f"{known / drawing:.2f}"
