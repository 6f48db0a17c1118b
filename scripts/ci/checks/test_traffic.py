"""Real traffic, from whole games of every ruleset, holds to the OpenAPI document."""

import json
import re

import httpx
import jsonschema_rs
import pytest
from guarded_games import TABLE_ROLL, match

from games import RULESETS, Game, answer, catalogue
from scripts.ci.guarding import Witness

VIEWS = ["", "/components", "/actions", "/state", "/log", "/story", "/sheets", "/board"]
VIEWS += ["/rolls", "/luck", "/audit", "/export"]
OTHER_WAYS_TO_PLAY = [("pontiac", {"battles": "tabletop"}), ("war1812", {"battles": "tabletop"})]


class Contract:
    """Checks each exchange against the document, and remembers which operations have succeeded."""

    def __init__(self, document):
        self.document, self.validators, self.succeeded = document, {}, set()
        self.components = {"schemas": closed(document["components"]["schemas"])}
        self.operations = [
            (method.upper(), re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), operation)
            for path, methods in document["paths"].items()
            for method, operation in methods.items()
        ]

    def check(self, response):
        request = response.request
        response.read()
        [operation] = [o for m, path, o in self.operations if m == request.method and path.fullmatch(request.url.path)]
        declared = operation["responses"][str(response.status_code)]
        if "$ref" in declared:
            declared = self.document["components"]["responses"][declared["$ref"].rpartition("/")[2]]
        if response.is_success:
            self.succeeded.add(operation["operationId"])
            assert set(request.url.params) <= {p["name"] for p in operation.get("parameters", [])} | {"access_token"}
            if request.content:
                self.validate(operation["requestBody"]["content"]["application/json"]["schema"], request.content)
        if "content" not in declared:
            assert not response.content
            return
        media_type = response.headers["content-type"].partition(";")[0]
        schema = declared["content"][media_type]["schema"]
        if media_type.endswith("json"):
            self.validate(schema, response.content)
        elif media_type == "text/event-stream":
            for data in re.findall(r"^data: ?(.*)$", response.text, re.MULTILINE):
                self.validate({"$ref": "#/components/schemas/record.Entry"}, data)

    def validate(self, schema, text):
        key = json.dumps(schema)
        if key not in self.validators:
            self.validators[key] = jsonschema_rs.Draft202012Validator({**schema, "components": self.components})
        value = json.loads(text)
        if not self.validators[key].is_valid(value):
            error = next(self.validators[key].iter_errors(value))
            pytest.fail(f"{key} at {error.instance_path}: {error.message[:1500]}")


def closed(schema):
    """Forbids the fields that a schema does not list, so that an undocumented field is a mismatch too."""
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    default = {"additionalProperties": False} if schema.get("type") == "object" and "properties" in schema else {}
    return default | {key: closed(part) for key, part in schema.items()}


@pytest.fixture(scope="module")
def contract(document):
    return Contract(json.loads(document.read_bytes()))


@pytest.fixture(scope="module")
def checked(server, contract):
    with httpx.Client(
        base_url=server, timeout=120, trust_env=False, event_hooks={"response": [contract.check]}
    ) as http:
        yield http


@pytest.mark.parametrize(("ruleset", "options"), [(name, {}) for name in RULESETS] + OTHER_WAYS_TO_PLAY, ids=str)
def test_a_whole_game_holds_to_the_document(checked, ruleset, options):
    game = Game.create(checked, ruleset, seed="traffic", options=options)
    for stretch in range(250):
        for viewer in (game.play(20, seed=stretch), game.spectator()):
            viewer.get("/state")
            viewer.get("/board")
            viewer.get("/sheets")
        for action in game.get("/actions")["actions"][::20]:
            game.post("/compose", {"seat": action["seat"], "command": action["command"]})
        if game.get()["status"] == "finished":
            break
    assert game.get()["result"]
    for view in VIEWS:
        game.get(view)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_operation_holds_to_the_document(checked, contract, webhook_host, ruleset):
    contract.succeeded.clear()
    for path in ("/healthz", "/metrics", "/v1/server", f"/v1/rulesets/{ruleset}/rules"):
        checked.get(path)
    listed = catalogue(checked)[ruleset]
    for scenario in listed["scenarios"]:
        components = answer(checked.get(f"/v1/rulesets/{ruleset}/scenarios/{scenario['id']}"))
        Game.create(checked, ruleset, components=components, seed="traffic").play(10).get("/state")

    guest_seat, by_post = listed["seats"][1], {"title": "A match", "clock": {"seconds": 86_400}}
    host = Game.create(checked, ruleset, seats={guest_seat: "invite"}, seed="traffic", entropy="one", **by_post)
    host.get("/state")
    host.invitations[guest_seat] = host.post("/invitations", {"seat": guest_seat})["invitation"]
    guest = host.join(guest_seat, entropy="two", name="Guest")
    for _ in range(20):
        host.play(2)
        guest.play(2)
    guest.token = guest.post("/token")["token"]
    for viewer in (host, guest, host.spectator()):
        for view in VIEWS:
            viewer.get(view)
        viewer.request("GET", "/board.svg")
        viewer.request("GET", "/board.png", params={"width": 200})
        for number in range(1, host.get()["dice"]["rolls"] + 1)[-10:]:
            viewer.get(f"/rolls/{number}")

    branch = host.branch(title="What if")
    action = branch.get("/actions")["actions"][0]
    move = {"seat": action["seat"], "command": action["command"]}
    branch.post("/commands", move, dry_run=True)
    branch.post("/compose", move)
    branch.post("/odds", {"candidates": [move], "playouts": 2})
    branch.get("/hint")
    branch.get("/review")
    branch.play(10).get("/diff", other=host.id)
    branch.get("/export")
    host.get("/branches")
    branch.request("DELETE", "")

    host.post("/tokens", {"access": "read"})
    take_back = {"type": "game.propose", "proposal": {"type": "take_back", "to": 3}, "reason": "A misclick"}
    host.send({"seat": listed["seats"][0], "command": take_back})
    use_an_inbox(checked, contract, guest, webhook_host)
    guest.get()
    guest.send({"seat": guest_seat, "command": {"type": "game.accept"}})
    guest.resign()
    guest.get("/audit")
    host.request("GET", "/stream")
    checked.post("/v1/imports", json=host.get("/export"))
    play_a_guarded_game(checked, ruleset)
    assert contract.succeeded == {operation["operationId"] for _, _, operation in contract.operations}


def play_a_guarded_game(checked, ruleset):
    stalling, witness = Witness(), Witness()
    host, guest = match(checked, ruleset, stalling, witness)
    host.answering = guest.answering = stalling, witness
    host.hear(stalling, witness)
    for player in (host, guest) * 5:
        player.play(2)
    host.answering = guest.answering = [witness]
    host.say(TABLE_ROLL)
    for view in VIEWS:
        guest.get(view)
    guest.say({"type": "game.propose", "proposal": {"type": "release_witness", "key": stalling.key}})
    host.say({"type": "game.accept"})
    guest.resign()
    keys = f"{guest.seat}={guest.signer.key},witness={witness.key}"
    guest.get(f"/rolls/{guest.get()['dice']['rolls']}", keys=keys)
    assert guest.get("/audit", keys=keys)["ok"]
    answer(checked.post("/v1/imports", params={"keys": keys}, json=guest.get("/export")))


def use_an_inbox(checked, contract, game, webhook_host):
    key, listing = {"Orderly-Inbox": answer(checked.post("/v1/inboxes"))["key"]}, f"/v1/inbox/games/{game.id}"
    checked.put(listing, json={"label": "Ours"}, headers=key | {"Authorization": f"Bearer {game.token}"})
    checked.put("/v1/inbox/webhook", json={"url": f"http://{webhook_host}/"}, headers=key)
    checked.get("/v1/inbox/webhook", headers=key)
    checked.get("/v1/inbox", params={"limit": 5}, headers=key)
    checked.delete("/v1/inbox/webhook", headers=key)
    # This stream never ends, so it is checked by its first row.
    with httpx.stream("GET", f"{checked.base_url}/v1/inbox/stream", headers=key, trust_env=False) as stream:
        row = next(line for line in stream.iter_lines() if line.startswith("data:"))
    contract.validate({"$ref": "#/components/schemas/inbox.Row"}, row.removeprefix("data:"))
    contract.succeeded.add("stream_inbox")
    checked.delete(listing, headers=key)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_umpires_commands_hold_to_the_document(checked, ruleset):
    game = Game.create(checked, ruleset, seats={"umpire": "me"}, seed="traffic").play(20)
    offered = game.get("/actions")
    assert offered["umpire"]
    for action in offered["umpire"] + offered["other"]:
        branch = game.branch(dice="same", seats={"umpire": "me"})
        for route in ("/compose", "/commands"):
            branch.request("POST", route, json={"seat": action["seat"], "command": action["command"]})
        branch.get("/audit")


def test_refusals_hold_to_the_document(checked):
    game = Game.create(checked, "pontiac", seed="traffic").play(3)
    finished = game.branch()
    finished.resign()
    resign = {"seat": "british", "command": {"type": "game.resign"}}
    answers = {
        204: finished.request("GET", "/stream", params={"after": finished.get()["seq"]}),
        304: game.request("GET", "/state", headers={"If-None-Match": game.request("GET", "/state").headers["ETag"]}),
        400: game.request("POST", "/commands", json={"sead": "british"}),
        401: game.spectator().request("POST", "/commands", json=resign),
        403: game.request("POST", "/commands", json=resign | {"seat": "umpire"}),
        404: game.request("GET", "/state", params={"at": 999}),
        409: game.request("POST", "/commands", json=resign | {"expected_seq": 1}),
        413: game.request("GET", "/log", params={"limit": 1_000_000}),
        422: finished.request("POST", "/commands", json=resign),
    }
    assert [response.status_code for response in answers.values()] == list(answers)


def test_a_guarded_games_refusals_hold_to_the_document(checked):
    witness = Witness()
    host, guest = match(checked, "skirmish", witness)
    signed = host.signed(host.seat, TABLE_ROLL)
    unasked = witness.answer(1, host.get("/receipt"))
    answers = [
        (403, host.request("POST", "/commands", json={"seat": host.seat, "command": TABLE_ROLL})),
        (403, host.request("POST", "/commands", json=guest.signed(host.seat, TABLE_ROLL))),
        (422, host.request("POST", "/witness", json=unasked)),
        (201, host.request("POST", "/commands", json=signed)),
        (409, host.request("POST", "/commands", json=signed)),
        (403, host.request("POST", "/witness", json=unasked)),
        (400, host.request("POST", "/witness", json={})),
        (404, host.request("GET", "/receipt", params={"at": 999})),
    ]
    assert [response.status_code for _, response in answers] == [status for status, _ in answers]
    good = host.answer_of(witness, host.get()["request"])
    assert host.post("/witness", good) == host.post("/witness", good)


def test_every_ruleset_is_covered(checked):
    assert list(catalogue(checked)) == RULESETS
