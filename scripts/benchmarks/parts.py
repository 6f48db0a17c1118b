"""Each part measures Orderly and its yardstick, and yields rows of (work, figure, yardstick, ratio)."""

import http.client
import json
import random
import statistics
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from rig import CONNECTIONS, ORDERLY, PROBE, ROOT, Json, Load, Server, orderly, output, request, running

T = TypeVar("T")
Rows = Iterator[tuple[str, str, str, str]]
ROUNDS = range(5)
SECONDS = 4
GAMES = 640
USUAL_ENTRIES = 500
COMPOSE_AND_DRY_RUN = ("/compose", "/commands?dry_run=true")


def middle(rounds: Iterable[tuple[T, T]], size: Callable[[T], float]) -> tuple[T, T]:
    """The round with the median ratio. A machine's speed drifts, so only figures taken together are compared."""
    ranked = sorted(rounds, key=lambda pair: size(pair[0]) / size(pair[1]))
    return ranked[len(ranked) // 2]


def commands(folder: Path) -> Rows:
    ours, floors, peers, sizes = [], [], [], []
    with orderly(folder / "scripts.db") as server:
        scripts = server.scripts()
    for run in ROUNDS:
        database = folder / f"commands-{run}.db"
        with orderly(database) as server:
            plan = server.plan_games(scripts, GAMES)
        before = database.stat().st_size
        with orderly(database) as server:
            # The first 20 commands of each game load it and its chain of dice, and are not timed.
            warm = server.load([requests[:200] for requests in plan])
            ours.append(server.load([requests[200:] for requests in plan], SECONDS))
        sizes.append((database.stat().st_size - before) / (warm.requests + ours[-1].requests))
        with running(folder, PROBE, "floor", folder / f"floor-{run}.db") as server:
            floors.append(server.load([requests * 3 for requests in plan], SECONDS))
        peers.append(Load(**output("node", ROOT / "scripts/benchmarks/boardgame/yardstick.cjs", str(SECONDS))))
    our, floor = middle(zip(ours, floors, strict=True), lambda load: load.rate)
    yield (
        "Commands over HTTP",
        str(our),
        f"the floor: {floor}",
        f"{our.rate / floor.rate:.2f}; p99 {our.p99 / floor.p99:.2f}",
    )
    peer = peers[ours.index(our)]
    yield "The same round", str(our), f"boardgame.io: {peer}", f"{our.rate / peer.rate:.1f}"
    for name, others in [("the floor", floors), ("boardgame.io", peers)]:
        ratios = sorted(one.rate / other.rate for one, other in zip(ours, others, strict=True))
        yield "Every round", "", name, ", ".join(f"{ratio:.2f}" for ratio in ratios)
    yield "Stored for each command", f"{statistics.median(sizes):,.0f} bytes", "", ""


def backgammon_steps() -> float:
    import pyspiel  # type: ignore[import-not-found]

    game = pyspiel.load_game("backgammon")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(2)]
    steps, seed, started = 0, 0, time.perf_counter()
    while time.perf_counter() - started < 1:
        state, seed = game.new_initial_state(), seed + 1
        pyspiel.evaluate_bots(state, bots, seed)
        steps += len(state.history())
    return steps / (time.perf_counter() - started)


def random_play(folder: Path) -> Rows:
    def simulate(ruleset: str, games: int, threads: int) -> Json:
        return output(ORDERLY, "simulate", ruleset, "--games", str(games), "--threads", str(threads), "--json")

    def rate(ruleset: str, games: int, threads: int) -> float:
        run = simulate(ruleset, games * threads, threads)
        return float(run["commands"] / run["seconds"])

    with orderly(folder / "catalogue.db") as server:
        rulesets = server.rulesets()
    for ruleset in rulesets:
        games = int(50 / simulate(ruleset, 50, 1)["seconds"])
        rounds = [(backgammon_steps(), rate(ruleset, games, 1), rate(ruleset, games, 2)) for _ in ROUNDS]
        one, peer = middle([(one, peer) for peer, one, _ in rounds], float)
        ratios = f"{one / peer:.2f}; two threads {statistics.median(two / one for _, one, two in rounds):.2f}"
        yield f"Random play: `{ruleset}`", f"{one:,.0f} a second", f"OpenSpiel: {peer:,.0f}", ratios


def cold_rebuild(folder: Path) -> Rows:
    database = folder / "rebuild.db"
    with orderly(database) as server:
        games = {ruleset: server.bot_games(ruleset, list(map(str, range(21)))) for ruleset in server.rulesets()}
    for ruleset, (first, *rest) in games.items():
        rebuilds, parses = [], []
        for _ in ROUNDS:
            database.with_name(f"{database.name}-snapshots").unlink(missing_ok=True)
            with orderly(database) as server:
                # The first game loads the ruleset. A second read of each gives the time of the request alone.
                server.call(f"/v1/games/{first}")
                plan = [[request("GET", f"/v1/games/{game}") for game in rest]]
                rebuilds.append(server.load(plan).seconds - server.load(plan).seconds)
            parses.append(output(PROBE, "parse", database, *rest))
        ours, theirs = (seconds * 1e3 / len(rest) for seconds in middle(zip(rebuilds, parses, strict=True), float))
        yield (
            f"Cold rebuild: `{ruleset}`",
            f"{ours:.2f} ms",
            f"reading and parsing: {theirs:.2f} ms",
            f"{ours / theirs:.2f}",
        )


def long_game(folder: Path) -> Rows:
    with orderly(folder / "long.db") as server:
        # Revision 2 takes fewer commands, and its random games end before the 500 moves that this needs.
        flags = ["--revision", "1", "--games", "20", "--json"]
        lengths = {name: output(ORDERLY, "simulate", name, *flags) for name in server.rulesets()}
        ruleset = max(lengths, key=lambda name: lengths[name]["commands"])
        roll = {"type": "game.roll", "count": 2, "sides": 6, "purpose": "Volley at the ford"}

        def measure(entries: int) -> list[float]:
            """Both games have nine table rolls to each move, since no ruleset lasts ten times its usual length."""
            game = server.call("/v1/games", {"ruleset": ruleset, "revision": 1, "seed": "long"})
            padding = {"seat": game["seats"][0]["seat"], "command": roll}
            path, token, luck = f"/v1/games/{game['id']}", game["token"], random.Random(0)
            for entry in range(entries):
                actions = [] if entry % 10 else server.call(f"{path}/actions", token=token)["actions"]
                move = luck.choice(actions) if actions else padding
                server.call(f"{path}/commands", move, token)
            places = [luck.randint(1, entries) for _ in range(300)]
            plans = [
                [request("POST", f"{path}/commands", padding, token) for _ in places],
                [request("POST", f"{path}/branches", {"at": at}, token) for at in places],
                [request("GET", f"{path}/state?at={at}", token=token) for at in places],
            ]
            return [server.load([plan]).p50 for plan in plans]

        usual, long = measure(USUAL_ENTRIES), measure(USUAL_ENTRIES * 10)
    for work, short, ten in zip(["A command", "A branch", "The state at any entry"], usual, long, strict=True):
        yield f"{work}, in 5,000 entries", f"{ten:.2f} ms", f"in 500: {short:.2f} ms", f"{ten / short:.2f}"


def composing(folder: Path) -> Rows:
    with orderly(folder / "composing.db") as server:
        for script in (script for script in server.scripts() if script.seed == "a"):
            game = server.call("/v1/games", {"ruleset": script.ruleset, "seed": script.seed})
            path, token, samples = f"/v1/games/{game['id']}", game["token"], []
            for entry, submission in enumerate(script.submissions):
                listed = [] if entry % 7 else server.call(f"{path}/actions", token=token)["actions"]
                for kind, action in {one["command"]["type"]: one for one in listed if one["composable"]}.items():
                    asked = [request("POST", path + route, action, token) for route in COMPOSE_AND_DRY_RUN]
                    samples.append((kind, *(server.load([[one] * 15]).p50 for one in asked)))
                server.call(f"{path}/commands", submission, token)
            compose, dry_run = middle(((ours, theirs) for _, ours, theirs in samples), float)
            kind, slowest, _ = max(samples, key=lambda sample: sample[1])
            figure = f"{compose:.2f} ms; at worst {slowest:.2f} ms, for `{kind}`"
            yield f"A compose: `{script.ruleset}`", figure, f"a dry run: {dry_run:.2f} ms", f"{compose / dry_run:.2f}"


def fill(server: Server, games: int) -> None:
    creating = [request("POST", "/v1/games", {"ruleset": ruleset}) for ruleset in server.rulesets()]
    server.load([[creating[n % len(creating)] for n in range(-(-games // 16))]] * 16)


def many_games(folder: Path) -> Rows:
    loads = []
    with orderly(folder / "many.db") as server, ExitStack() as streams:
        scripts = server.scripts()
        for games in (1_000 - GAMES, 99_000):
            fill(server, games)
            loads.append(server.load(server.plan_games(scripts, GAMES), SECONDS))
        few, many = loads
        yield (
            "A command, among 100,000 games",
            f"{many.p50:.2f} ms",
            f"among 1,000: {few.p50:.2f} ms",
            f"{many.p50 / few.p50:.2f}",
        )

        plan = server.plan_games(scripts, 1_000)
        for game in sorted({line.split("/")[3] for requests in plan for line in requests}):
            streams.enter_context(server.stream(game))
        server.load(plan, SECONDS)
        yield "Peak memory, with those and 1,000 streams", f"{server.peak_mebibytes():.0f} MiB", "", ""


def concurrent_games(folder: Path) -> Rows:
    for games, cache in [(2_000, 64), (10_000, 64), (10_000, 256)]:
        with orderly(folder / f"concurrent-{games}-{cache}.db", "--cache-mib", str(cache)) as server:
            load = server.load(server.plan_games(server.scripts(), games), SECONDS)
            figure = f"{load}, {server.peak_mebibytes():.0f} MiB"
        yield f"{games:,} games moving in turn, with a cache of {cache} MiB", figure, "", ""


def saturated(folder: Path) -> Rows:
    with orderly(folder / "saturated.db") as server:
        scripts = server.scripts()
        longest = max(scripts, key=lambda script: len(script.submissions)).ruleset
        game = f"/v1/games/{server.bot_games(longest, ['audited'])[0]}"
        plans = [server.plan_games(scripts, GAMES) for _ in range(2)]
        usual, done = server.load(plans[0], SECONDS), threading.Event()

        def pester(path: str, body: str | None) -> None:
            connection = http.client.HTTPConnection("127.0.0.1", server.port)
            for _ in range(1_000):
                if done.is_set():
                    break
                connection.request("POST" if body else "GET", path, body)
                connection.getresponse().read()
            connection.close()

        asks = [(f"{game}/audit", None), (f"{game}/odds", json.dumps({"at": 1, "playouts": 10_000}))]
        pests = [threading.Thread(target=pester, args=ask) for ask in asks * (CONNECTIONS // 4)]
        for pest in pests:
            pest.start()
        try:
            busy = server.load(plans[1], SECONDS)
        finally:
            done.set()
        for pest in pests:
            pest.join()
    yield (
        "Commands while odds and audits are saturated",
        str(busy),
        f"usually: {usual}",
        f"p99 {busy.p99 / usual.p99:.2f}",
    )
