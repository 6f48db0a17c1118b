"""The stream passes through an nginx that is told nothing but `proxy_pass`, and the manual's own block is safe."""

import json
import socket
import ssl
import subprocess
from itertools import islice
from pathlib import Path

import httpx
import pytest
from dishonest_host import reserved_port
from nginx_program import nginx

from games import Game
from scripts.ci.local_server import local_server

MANUAL = Path(__file__).parents[3] / "docs/operating.md"
PROXY = "server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {server}; }} }}"


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    with (
        local_server("--heartbeat-seconds", "1") as server,
        reserved_port() as port,
        nginx(tmp_path_factory.mktemp("nginx"), PROXY.format(port=port, server=server)),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=30, trust_env=False) as http,
    ):
        yield http


def follow(game, **headers):
    """As a browser would: the token is in the address, and compression is on offer."""
    return game.http.stream("GET", f"/v1/games/{game.id}/stream", params={"access_token": game.token}, headers=headers)


def entries(lines):
    return (json.loads(line.removeprefix("data:")) for line in lines if line.startswith("data:"))


def test_each_entry_arrives_before_the_next_is_made(proxied):
    game = Game.create(proxied, "pontiac", seed="nginx")
    with follow(game) as response:
        assert response.headers["server"].startswith("nginx")
        arriving = entries(islice(response.iter_lines(), 200))
        assert next(arriving)["seq"] == 1
        for _ in range(5):
            assert game.send(game.get("/actions")["actions"][0])["entry"] == next(arriving)


def test_heartbeats_arrive(proxied):
    with follow(Game.create(proxied, "pontiac"), **{"Last-Event-ID": "1"}) as response:
        heartbeats = (line for line in response.iter_lines() if line.startswith(":"))
        assert len(list(islice(heartbeats, 2))) == 2


def test_a_stream_resumes_and_ends_with_its_game(proxied):
    game = Game.create(proxied, "pontiac", seed="nginx").play(5)
    with follow(game, **{"Last-Event-ID": "3"}) as response:
        game.resign()
        assert [entry["seq"] for entry in entries(islice(response.iter_lines(), 200))] == [4, 5, 6, 7]
        assert response.is_closed


def test_the_manuals_block_speaks_http2_and_logs_no_token_while_orderly_is_down(tmp_path):
    pem, key = tmp_path / "orderly.pem", tmp_path / "orderly.key"
    certify = ["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test"]
    certify += ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*certify, "-out", pem, "-keyout", key], check=True, capture_output=True)
    with reserved_port() as port, reserved_port() as down:
        block = MANUAL.read_text().split("```nginx\n")[1].split("```")[0]
        block = block.replace("8080", str(down)).replace("listen 443", f"listen 127.0.0.1:{port}")
        with nginx(tmp_path, block.replace("/etc/ssl", str(tmp_path)).replace("/var/log/nginx", str(tmp_path))):
            trust = ssl.create_default_context(cafile=pem)
            stream = f"https://127.0.0.1:{port}/v1/games/a/stream?access_token=tok_secret"
            answer = httpx.get(stream, verify=trust, trust_env=False)
            trust.set_alpn_protocols(["h2"])
            with trust.wrap_socket(socket.create_connection(("127.0.0.1", port)), server_hostname="127.0.0.1") as tls:
                protocol = tls.selected_alpn_protocol()
    logged = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert (answer.status_code, protocol) == (502, "h2")
    assert "GET 502" in logged
    assert "tok_secret" not in logged
