"""Writes openapi/exchanges.json: one real request and answer for each operation, as the document's examples.

    python3 -m scripts.recorders.openapi_examples

Run it when an answer's shape changes, then `UPDATE_EXPECT=1 cargo test --lib openapi`. It uses $ORDERLY or else a
release build. The linter in CI fails when an example no longer fits its schema.
"""

import json
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from scripts.ci.local_server import ROOT, local_server

Json = Any
LONGEST_LIST = 2
WEBHOOK_HOST = "club.example"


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


def play(recorder: Recorder) -> None:
    keep = recorder.keep
    keep("get_server", "/v1/server")
    keep("list_rules", "/v1/rulesets/pontiac/rules")
    first, second = keep("list_rulesets", "/v1/rulesets")["rulesets"][0]["seats"][:2]

    match = keep("create_game", "/v1/games", {"ruleset": "pontiac", "title": "Club night", "seats": {second: "invite"}})
    invited = keep("replace_invitation", f"/v1/games/{match['id']}/invitations", {"seat": second}, match["token"])
    joining = {"invitation": invited["invitation"], "name": "Guest"}
    keep("join_game", f"/v1/games/{match['id']}/seats", joining)
    keep("add_token", f"/v1/games/{match['id']}/tokens", {"access": "read"}, match["token"])
    recorder.headers["Orderly-Inbox"] = keep("create_inbox", "/v1/inboxes", {})["key"]
    keep("add_to_inbox", f"/v1/inbox/games/{match['id']}", {"label": "Against Guest"}, match["token"], "PUT")
    keep("list_inbox", "/v1/inbox")
    # Nothing more happens in this inbox, so nothing is sent there.
    keep("set_webhook", "/v1/inbox/webhook", {"url": f"https://{WEBHOOK_HOST}/orderly"}, method="PUT")
    keep("get_webhook", "/v1/inbox/webhook")
    recorder.headers.clear()
    keep("replace_token", f"/v1/games/{match['id']}/token", {}, match["token"])

    _, created = recorder.call("/v1/games", {"ruleset": "pontiac", "seed": "examples"})
    game, token = f"/v1/games/{created['id']}", created["token"]
    first_action = recorder.call(f"{game}/actions", token=token)[1]["actions"][0]
    keep("compose_command", f"{game}/compose", {key: first_action[key] for key in ("seat", "command")}, token)
    for _ in range(6):
        action = keep("list_actions", f"{game}/actions", token=token)["actions"][-1]
        move = {"seat": action["seat"], "command": action["command"]}
        keep("send_command", f"{game}/commands?dry_run=true", move, token)
        keep("estimate_odds", f"{game}/odds", {"candidates": [move], "playouts": 20}, token)
        keep("send_command", f"{game}/commands", move, token)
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

    branch = keep("create_branch", f"{game}/branches", {"at": 2, "dice": "fresh", "title": "What if?"}, token)
    keep("list_branches", f"{game}/branches", token=token)
    keep("diff_games", f"/v1/games/{branch['id']}/diff?other={created['id']}", token=branch["token"])

    recorder.call(f"{game}/commands", {"seat": first, "command": {"type": "game.resign"}}, token)
    keep("import_game", "/v1/imports", recorder.call(f"{game}/export")[1])
    # An export holds a whole scenario, and its parts have examples of their own.
    recorder.exchanges["import_game"]["request"] = None


def main() -> None:
    with local_server("--webhook-host", WEBHOOK_HOST) as address:
        recorder = Recorder(address)
        play(recorder)
    lines = [f"  {json.dumps(name)}: {json.dumps(exchange)}" for name, exchange in sorted(recorder.exchanges.items())]
    (ROOT / "openapi/exchanges.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
