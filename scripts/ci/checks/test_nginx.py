"""The stream passes through an nginx that is told nothing but `proxy_pass`, and the manual's own block is safe."""

import json
import shutil
import socket
import ssl
import subprocess
from itertools import islice
from pathlib import Path

import httpx
import pytest

from games import Game
from scripts.ci.local_server import local_server

NGINX = shutil.which("nginx") or "/usr/sbin/nginx"
MANUAL = Path(__file__).parents[3] / "docs/operating.md"
CONFIGURATION = """
daemon off;
master_process off;
pid {folder}/nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path {folder};
    proxy_temp_path {folder};
    server {{
        listen 127.0.0.1:{port};
        location / {{ proxy_pass {server}; }}
    }}
}}
"""


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    with local_server("--heartbeat-seconds", "1") as server, socket.socket() as reservation:
        # A socket that is bound but not listening keeps others off the port, and still lets nginx have it.
        reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reservation.bind(("127.0.0.1", 0))
        port = reservation.getsockname()[1]
        (folder / "nginx.conf").write_text(CONFIGURATION.format(folder=folder, port=port, server=server))
        command = [NGINX, "-e", "stderr", "-c", folder / "nginx.conf"]
        until_nginx_is_up = httpx.HTTPTransport(retries=8)
        with subprocess.Popen(command) as nginx:
            try:
                with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=30, transport=until_nginx_is_up) as http:
                    yield http
            finally:
                nginx.terminate()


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
    with socket.socket() as reservation, socket.socket() as down:
        reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        for held in (reservation, down):
            held.bind(("127.0.0.1", 0))
        address = reservation.getsockname()
        block = MANUAL.read_text().split("```nginx\n")[1].split("```")[0]
        block = block.replace("listen 443", f"listen 127.0.0.1:{address[1]}").replace(
            "8080", str(down.getsockname()[1])
        )
        block = block.replace("/etc/ssl", str(tmp_path)).replace("/var/log/nginx", str(tmp_path))
        start = CONFIGURATION.split("server {{")[0].format(folder=tmp_path)
        (tmp_path / "nginx.conf").write_text(f"error_log {tmp_path}/main.log;{start}{block}}}")
        with subprocess.Popen([NGINX, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as nginx:
            try:
                trust = ssl.create_default_context(cafile=pem)
                with httpx.Client(transport=httpx.HTTPTransport(retries=8, verify=trust)) as http:
                    answer = http.get(f"https://127.0.0.1:{address[1]}/v1/games/a/stream?access_token=tok_secret")
                trust.set_alpn_protocols(["h2"])
                with trust.wrap_socket(socket.create_connection(address), server_hostname=address[0]) as secure:
                    protocol = secure.selected_alpn_protocol()
            finally:
                nginx.terminate()
    logged = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert (answer.status_code, protocol) == (502, "h2")
    assert "GET 502" in logged
    assert "tok_secret" not in logged
