"""Writes openapi/exchanges.json: one real request and answer for each operation, as the document's examples.

    python3 -m scripts.recorders.openapi_examples

Run it when an answer's shape changes, then `UPDATE_EXPECT=1 cargo test --lib openapi`. It needs `cryptography`, and
uses $ORDERLY or else a release build. The linter in CI fails when an example no longer fits its schema.
"""

import json
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from scripts.ci.guarding import Signer, Witness
from scripts.ci.local_server import ROOT, local_server

Json = Any
LONGEST_LIST = 2
WEBHOOK_HOST = "club.example"
NEW_GAME: Json = {"ruleset": "pontiac", "title": "Club night"}
# The opening rolls decide who may march, so only this move is legal in every new game. Any draft can be composed.
MOVE: Json = {"seat": "british", "command": {"type": "pontiac.end_turn"}}
DRAFT: Json = {"seat": "british", "command": {"type": "pontiac.march", "units": ["80th_1"], "to": "sauk_trail"}}


class Recorder:
    def __init__(self, address: str) -> None:
        self.address = address
        self.headers: dict[str, str] = {}
        self.exchanges: dict[str, Json] = {}

    def call(self, path: str, body: Json = None, token: str = "", method: str | None = None) -> tuple[int, Json]:
        data = None if body is None else json.dumps(body).encode()
        headers = self.headers | ({"Authorization": f"Bearer {token}"} if token else {})
        with build_opener(ProxyHandler({})).open(
            Request(self.address + path, data, headers, method=method)
        ) as response:
            return response.status, json.load(response)

    def keep(self, operation: str, path: str, body: Json = None, token: str = "", method: str | None = None) -> Json:
        status, answer = self.call(path, body, token, method)
        exchange = self.exchanges.setdefault(operation, {"request": body, "responses": {}})
        exchange["responses"][status] = shortened(answer)
        return answer


def shortened(value: Json) -> Json:
    """Cuts lists of objects short, and leaves faces and coordinates whole."""
    if isinstance(value, dict):
        return {field: shortened(part) for field, part in value.items()}
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return [shortened(item) for item in value[:LONGEST_LIST]]
    return value


def record_catalogue(recorder: Recorder) -> None:
    recorder.keep("get_server", "/v1/server")
    recorder.keep("list_rulesets", "/v1/rulesets")
    recorder.keep("list_rules", "/v1/rulesets/pontiac/rules")


def record_seating(recorder: Recorder) -> None:
    keep = recorder.keep
    _, created = recorder.call("/v1/games", NEW_GAME | {"seats": {"native": "invite"}})
    game, token = f"/v1/games/{created['id']}", created["token"]
    invited = keep("replace_invitation", f"{game}/invitations", {"seat": "native"}, token)
    keep("join_game", f"{game}/seats", {"invitation": invited["invitation"], "name": "Guest"})
    keep("add_token", f"{game}/tokens", {"access": "read"}, token)
    recorder.headers["Orderly-Inbox"] = keep("create_inbox", "/v1/inboxes", {})["key"]
    keep("add_to_inbox", f"/v1/inbox/games/{created['id']}", {"label": "Against Guest"}, token, "PUT")
    keep("list_inbox", "/v1/inbox")
    # This inbox stays empty, so nothing is sent to its webhook.
    recorder.headers["Orderly-Inbox"] = recorder.call("/v1/inboxes", {})[1]["key"]
    keep("set_webhook", "/v1/inbox/webhook", {"url": f"https://{WEBHOOK_HOST}/orderly"}, method="PUT")
    keep("get_webhook", "/v1/inbox/webhook")
    recorder.headers.clear()
    keep("replace_token", f"{game}/token", {}, token)


def record_play(recorder: Recorder) -> None:
    """Each kept request is legal in any game just made from the first of them."""
    keep = recorder.keep
    created = keep("create_game", "/v1/games", NEW_GAME)
    game, token = f"/v1/games/{created['id']}", created["token"]
    keep("estimate_odds", f"{game}/odds", {"candidates": [MOVE], "playouts": 20}, token)
    keep("send_command", f"{game}/commands?dry_run=true", MOVE, token)
    keep("send_command", f"{game}/commands", MOVE, token)
    branch = keep("create_branch", f"{game}/branches", {"at": 1, "dice": "fresh", "title": "What if?"}, token)
    keep("list_branches", f"{game}/branches", token=token)
    keep("diff_games", f"{game}/diff?other={branch['id']}", token=token)


def record_reports(recorder: Recorder) -> None:
    """A seeded game with a few moves in it gives these answers the same things to say each time."""
    keep = recorder.keep
    _, created = recorder.call("/v1/games", NEW_GAME | {"seed": "examples"})
    game, token = f"/v1/games/{created['id']}", created["token"]
    keep("list_actions", f"{game}/actions", token=token)
    keep("compose_command", f"{game}/compose", DRAFT, token)
    for _ in range(6):
        action = recorder.call(f"{game}/actions", token=token)[1]["actions"][-1]
        recorder.call(f"{game}/commands", {"seat": action["seat"], "command": action["command"]}, token)
    keep("get_game", game, token=token)
    keep("get_roll", f"{game}/rolls/1")
    keep("get_log", f"{game}/log?after=1&limit=1")
    keep("get_story", f"{game}/story?after=1&limit=1")
    keep("list_rolls", f"{game}/rolls?limit=2")
    keep("get_board", f"{game}/board")
    keep("get_sheets", f"{game}/sheets", token=token)
    keep("get_hint", f"{game}/hint", token=token)
    keep("review_game", f"{game}/review")
    keep("get_luck", f"{game}/luck")
    keep("audit_game", f"{game}/audit")

    recorder.call(f"{game}/commands", {"seat": MOVE["seat"], "command": {"type": "game.resign"}}, token)
    keep("import_game", "/v1/imports", recorder.call(f"{game}/export")[1])
    # An export holds a whole scenario, and its parts have examples of their own.
    recorder.exchanges["import_game"]["request"] = None


def record_guarding(recorder: Recorder) -> None:
    witness = Witness()
    _, created = recorder.call("/v1/games", NEW_GAME | {"guarded": True, "keys": Signer().keys(witness)})
    game, request = f"/v1/games/{created['id']}", created["request"]
    receipt = recorder.keep("get_receipt", f"{game}/receipt?at={request['seq']}")
    recorder.keep("answer_request", f"{game}/witness", witness.answer(request["number"], receipt))


def main() -> None:
    with local_server("--webhook-host", WEBHOOK_HOST) as address:
        recorder = Recorder(address)
        record_catalogue(recorder)
        record_seating(recorder)
        record_play(recorder)
        record_reports(recorder)
        record_guarding(recorder)
    lines = [f"  {json.dumps(name)}: {json.dumps(exchange)}" for name, exchange in sorted(recorder.exchanges.items())]
    (ROOT / "openapi/exchanges.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
