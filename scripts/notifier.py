"""Prints a line whenever a game in an inbox needs its player. Change `notify` to send mail or a chat message.

    pip install standardwebhooks
    ORDERLY_INBOX=inb_… python3 scripts/notifier.py http://127.0.0.1:8080

It listens on loopback and sets the inbox's webhook to itself, so start the server with --webhook-host 127.0.0.1.
"""

import argparse
import json
import os
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from standardwebhooks.webhooks import Webhook, WebhookVerificationError

HEADLINES = {"game.your_move": "Your move", "game.proposal": "A proposal awaits you", "game.finished": "Finished"}


def notify(kind: str, game: dict[str, Any]) -> None:
    # A title is a player's own text, so it is quoted.
    name = json.dumps(game["label"] or game["title"] or game["id"], ensure_ascii=False)
    due = f", by {game['deadline']}" if kind == "game.your_move" and game["deadline"] else ""
    print(f"{HEADLINES[kind]}: {name}{due}", flush=True)


class Notifier(HTTPServer):
    def __init__(self, server: str, inbox: str, port: int) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        body = json.dumps({"url": f"http://127.0.0.1:{self.server_port}/"}).encode()
        with urlopen(Request(f"{server}/v1/inbox/webhook", body, {"Orderly-Inbox": inbox}, method="PUT")) as answer:
            self.verifier = Webhook(json.load(answer)["secret"])
        # A notice can come twice, with the same id.
        self.seen: set[str] = set()


class Handler(BaseHTTPRequestHandler):
    server: Notifier

    def do_POST(self) -> None:
        try:
            body = self.rfile.read(int(self.headers["content-length"]))
            message = self.server.verifier.verify(body, dict(self.headers))
        except WebhookVerificationError:
            return self.send_error(401)
        if message["type"] in HEADLINES and self.headers["webhook-id"] not in self.server.seen:
            notify(message["type"], message["data"])
            self.server.seen.add(self.headers["webhook-id"])
        self.send_response(204)
        self.end_headers()

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Only errors are logged."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("server", help="the address of Orderly")
    parser.add_argument("--port", type=int, default=0, help="the port to listen on; any free one by default")
    arguments = parser.parse_args()
    if "ORDERLY_INBOX" not in os.environ:
        parser.error("put the inbox's key in ORDERLY_INBOX")
    try:
        notifier = Notifier(arguments.server, os.environ["ORDERLY_INBOX"], arguments.port)
    except HTTPError as refusal:
        parser.error(json.load(refusal)["detail"])
    print("Listening.", flush=True)
    notifier.serve_forever()


if __name__ == "__main__":
    main()
