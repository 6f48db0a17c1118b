"""A stock Standard Webhooks verifier accepts what the server sends, over TLS, to a receiver on loopback."""

import queue
import ssl
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from standardwebhooks.webhooks import Webhook, WebhookVerificationError

from games import Game, answer
from scripts.ci.local_server import local_server

PATIENCE = 60


@pytest.fixture
def receiver(tmp_path):
    """Its address, the certificate that vouches for it, and a queue of the headers and bodies that it is sent."""
    key, certificate, received = tmp_path / "key.pem", tmp_path / "certificate.pem", queue.Queue()
    subprocess.run(
        [
            *["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"],
            *["-keyout", key, "-out", certificate, "-subj", "/CN=receiver", "-days", "1"],
            *["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=critical,CA:FALSE"],
        ],
        check=True,
        capture_output=True,
    )

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            received.put((dict(self.headers), self.rfile.read(int(self.headers["content-length"]))))
            self.send_response(204)
            self.end_headers()

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever).start()
        yield f"127.0.0.1:{server.server_port}", certificate, received
        server.shutdown()


def with_a_webhook(http, host):
    http.headers["Orderly-Inbox"] = answer(http.post("/v1/inboxes"))["key"]
    return Webhook(answer(http.put("/v1/inbox/webhook", json={"url": f"https://{host}/hook"}))["secret"])


def test_a_stock_verifier_accepts_each_kind_and_no_altered_one(receiver, monkeypatch):
    host, certificate, received = receiver
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with local_server("--webhook-host", host) as address, httpx.Client(base_url=address, trust_env=False) as http:
        verifier = with_a_webhook(http, host)
        game = Game.create(http, "madison", title="Québec \U0001f341")
        game.send({"seat": "us", "command": {"type": "game.propose", "proposal": {"type": "draw"}}})
        game.resign()
        for kind in ("game.your_move", "game.proposal", "game.finished"):
            headers, body = received.get(timeout=PATIENCE)
            message = verifier.verify(body, headers)
            assert (message["type"], message["data"]["title"]) == (kind, "Québec \U0001f341")
            assert game.token.encode() not in body
            with pytest.raises(WebhookVerificationError):
                verifier.verify(body.replace(b"madison", b"pontiac"), headers)


def test_a_receiver_whose_certificate_is_not_trusted_is_sent_nothing(receiver):
    host, _, received = receiver
    with local_server("--webhook-host", host) as address, httpx.Client(base_url=address, trust_env=False) as http:
        with_a_webhook(http, host)
        Game.create(http, "madison")
        deadline = time.monotonic() + PATIENCE
        while not (error := answer(http.get("/v1/inbox/webhook"))["last_error"]) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert "certificate" in error
        assert received.empty()
