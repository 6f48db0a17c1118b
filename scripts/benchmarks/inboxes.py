"""A whole site's games in one inbox."""

from pathlib import Path

from parts import Rows
from rig import CONNECTIONS, orderly, request

SIZES = (250, 10_000)
PAGES = 200


def with_inbox(text: str, key: str) -> str:
    return text.replace("\r\n", f"\r\nOrderly-Inbox: {key}\r\n", 1)


def page(folder: Path) -> Rows:
    with orderly(folder / "inbox.db") as server:
        keys = [server.call("/v1/inboxes", {})["key"] for _ in SIZES]
        for key, games in zip(keys, SIZES, strict=True):
            creations = [with_inbox(request("POST", "/v1/games", {"ruleset": "skirmish"}), key)] * games
            server.load([creations[connection::CONNECTIONS] for connection in range(CONNECTIONS)])
    with orderly(folder / "inbox.db") as server:
        few, many = (
            server.load([[with_inbox(request("GET", f"/v1/inbox?after={games - 200}"), key)] * PAGES]).p50
            for key, games in zip(keys, SIZES, strict=True)
        )
        server.connection.request("GET", "/metrics")
        if "orderly_games_in_memory 0\n" not in server.connection.getresponse().read().decode():
            raise RuntimeError("a page loaded a game")
    yield "A page of an inbox of 10,000 games", f"{many:.2f} ms", f"of 250: {few:.2f} ms", f"{many / few:.2f}"
