"""Points Schemathesis's requests at real games, with real tokens, so that they get past 401 and 404."""

import json
import os
import random
from functools import cache

import httpx
import schemathesis
from guarded_games import TABLE_ROLL, match

from games import RULESETS, Game, answer, catalogue
from scripts.ci.guarding import Witness

http = httpx.Client(base_url=os.environ["ORDERLY_URL"], timeout=120, trust_env=False)
choices = random.Random(0)
rulesets = catalogue(http)
inbox = answer(http.post("/v1/inboxes"))["key"]
witness = Witness()
LEFT_ALONE = 0.1
"""The share of requests that keep the ids which Schemathesis made up."""


@schemathesis.hook
def before_call(context, case, kwargs):
    # Schemathesis reuses ids that it has seen, and the stream of a game in play never ends.
    if choices.random() < LEFT_ALONE and not case.operation.path.endswith("/stream"):
        return
    body = case.body if isinstance(case.body, dict) else {}
    command = body.get("command") if isinstance(body.get("command"), dict) else {}
    namespace = str(command.get("type")).partition(".")[0]
    ruleset = namespace if namespace in RULESETS else choices.choice(RULESETS)
    path = case.operation.path
    replace(case.headers, "Orderly-Inbox", inbox)
    if path.startswith("/v1/rulesets/"):
        replace(case.path_parameters, "id", ruleset)
        replace(case.path_parameters, "scenario", rulesets[ruleset]["scenarios"][0]["id"])
    elif path == "/v1/games":
        replace(body, "ruleset", ruleset)
    elif path == "/v1/imports" and body:
        part = choices.choice(sorted(body))
        case.body = finished(game_in_play(ruleset)).get("/export") | {part: body[part]}
    elif path == "/v1/inbox/stream":
        # With a real key it never ends.
        case.headers["Orderly-Inbox"] = "inb_"
    elif path.startswith("/v1/inbox"):
        case.headers["Orderly-Inbox"] = inbox
        if path.endswith("{id}"):
            aim_at_game(case, body, ruleset)
    elif path.startswith("/v1/games/"):
        aim_at_game(case, body, ruleset)


@schemathesis.hook
def after_call(context, case, response):
    # Composing gives a draft of the wrong shape back as it came, which no schema of commands can allow for.
    if case.operation.path.endswith("/compose") and response.status_code == 200:
        composed = response.json()
        if not composed["ok"] and composed["refusal"]["code"] in ("malformed", "too_large"):
            composed["command"] = TABLE_ROLL
            response.content = json.dumps(composed).encode()


def aim_at_game(case, body, ruleset):
    game, seats = game_in_play(ruleset), rulesets[ruleset]["seats"]
    route = case.operation.path.rpartition("/")[2]
    # These change a game, or even end it, so each gets one of its own.
    if route in ("commands", "token", "tokens") or case.operation.method == "delete":
        game = game.branch(at=choices.randint(1, 40), dice="same", supplied_dice=True, seats={"umpire": "me"})
        replace(body, "seat", choices.choice([awaited["seat"] for awaited in game.get()["waiting"]] * 3 + ["umpire"]))
        if choices.random() > LEFT_ALONE:
            body.pop("expected_seq", None)
    elif route == "compose":
        replace(body, "seat", choices.choice([awaited["seat"] for awaited in game.get()["waiting"]] * 3 + ["umpire"]))
        replace(body, "changed", f"/{choices.choice(sorted(body['command']))}" if is_command(body) else "/type")
    elif route in ("seats", "invitations"):
        game = Game.create(http, ruleset, seats={seats[0]: "invite"})
        replace(body, "invitation", game.invitations[seats[0]])
        replace(body, "seat", seats[0])
    elif route == "odds":
        # Left to itself, it plays every listed move for as long as it may.
        action = game.get("/actions")["actions"][0]
        if not body.get("candidates"):
            body["candidates"] = [{"seat": action["seat"], "command": action["command"]}]
        if body.get("playouts") is None:
            body["playouts"] = 2
    elif route == "witness":
        game = game_with_an_open_request(ruleset)
        good = game.answer_of(witness, game.get()["request"])
        # All of a good answer but one field, and sometimes all of it.
        spared = choices.choice([*good, None])
        body.update({name: value for name, value in good.items() if name != spared})
    elif route == "stream":
        # A stream ends only with its game.
        game = finished(game)
    case.path_parameters["id"] = game.id
    case.headers["Authorization"] = f"Bearer {game.token}"
    replace(case.query, "seat", choices.choice(seats))
    replace(case.query, "other", game.id)
    replace(case.query, "access_token", game.token)
    replace(case.headers, "Orderly-Other-Token", game.token)


def is_command(body):
    return isinstance(body.get("command"), dict) and body["command"]


def game_with_an_open_request(ruleset):
    host, _ = match(http, ruleset, witness)
    if not host.get()["request"]:
        host.say(TABLE_ROLL)
    return host


@cache
def game_in_play(ruleset):
    return Game.create(http, ruleset, seed="fuzz", seats={"umpire": "me"}, supplied_dice=True).play(40)


@cache
def finished(game):
    """A branch of the game that is over."""
    branch = game.branch()
    branch.resign()
    return branch


def replace(fields, name, real):
    """Swaps made-up text for the real thing. A value that is missing, or is not text, is wrong on purpose."""
    if fields and isinstance(fields.get(name), str):
        fields[name] = real
