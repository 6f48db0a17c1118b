"""Short games between people, which hold the service's own commands for playing without an umpire."""

import time

from .client import Client, Game, Json
from .playing import join

DRAW = {"type": "game.propose", "proposal": {"type": "draw"}}
CLOCK_SECONDS = 1


def play_by_post(client: Client, ruleset: str) -> list[Game]:
    scripts = {"pontiac": [agree_a_draw], "madison": [claim_on_time]}
    return [script(client) for script in scripts.get(ruleset, [])]


def agree_a_draw(client: Client) -> Game:
    game = seat_guests(client, {"ruleset": "pontiac"}, ["native", "80th"])
    negotiate(game, "british", "native")
    game.viewers["80th"] = join(game, send(game, "80th", {"type": "game.leave", "to": "invite"})["invitation"])
    send(game, "british", {"type": "game.take_over", "seat": "80th"})
    del game.viewers["80th"]
    send(game, "native", DRAW)
    send(game, "british", {"type": "game.accept"})
    return game


def claim_on_time(client: Client) -> Game:
    game = seat_guests(client, {"ruleset": "madison", "clock": {"seconds": CLOCK_SECONDS}}, ["british"])
    negotiate(game, "us", "british")
    late = game.summary()["waiting"][0]["seat"]
    time.sleep(2 * CLOCK_SECONDS)
    send(game, "british" if late == "us" else "us", {"type": "game.claim_time", "seat": late, "then": "win"})
    return game


def seat_guests(client: Client, request: Json, guests: list[str]) -> Game:
    named = {"seed": "by-post", "title": "by-post", "seats": dict.fromkeys(guests, "invite")}
    created = client.call("/v1/games", request | named)
    game = Game.made(client, "by-post", created)
    game.viewers |= {seat: join(game, created["invitations"][seat]) for seat in guests}
    return game


def negotiate(game: Game, maker: str, guest: str) -> None:
    """One draw is declined and one lapses, and then many moves are taken back."""
    move(game, 4)
    start = send(game, maker, DRAW)["entry"]["seq"] - 1
    send(game, guest, {"type": "game.decline"})
    send(game, guest, DRAW)
    move(game, 12)
    send(game, maker, {"type": "game.propose", "proposal": {"type": "take_back", "to": start}})
    send(game, guest, {"type": "game.accept"})
    move(game, 4)


def move(game: Game, times: int) -> None:
    for _ in range(times):
        seat = game.summary()["waiting"][0]["seat"]
        send(game, seat, game.get("/actions", game.viewers[seat])["actions"][0]["command"])


def send(game: Game, seat: str, command: Json) -> Json:
    return game.post("/commands", {"seat": seat, "command": command}, game.viewers[seat])
