"""`orderly witness` goes on through crashes, for several games, and over HTTPS."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from dishonest_host import hosting, reserved_port
from guarded_games import TABLE_ROLL, expecting, match
from nginx_program import nginx
from rewriting import Table
from verifiers import SOUND, both
from witness_program import WitnessFile, dice_of, ending, running, until

RESIGN = {"type": "game.resign"}
TLS_PROXY = """
server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate {folder}/certificate.pem;
    ssl_certificate_key {folder}/key.pem;
    location /club/ {{ proxy_pass http://127.0.0.1:{server_port}/; }}
}}
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with hosting(tmp_path_factory.mktemp("host")) as host:
        yield host


def test_crashes_during_a_request_change_no_roll(server, tmp_path):
    table = Table.lay(server, tmp_path)
    host, own = table.host, table.hosts_witness
    request = table.ask(host)
    due = server.foresee(host, TABLE_ROLL, {own.key: own.links[1].hex()})
    # The witness was killed once it had answered. Now the server crashes, as if before it had stored that answer.
    server.rewrite(host, table.draft(upto=request["seq"]).log)
    host.hear(own)
    server.kill()
    with running(table.guests_witness.path) as witness:
        with pytest.raises(subprocess.TimeoutExpired):
            witness.wait(0.2)
        server.start()
        assert dice_of(host, request) == due

        server.kill()
        server.start()
        request = host.say(TABLE_ROLL)
        host.hear(own)
        assert len(dice_of(host, request)) == TABLE_ROLL["count"]
        host.say(RESIGN)
        assert ending(witness)[0] == 0
    assert both(host.get("/export"), *expecting(host, table.guest, witness=table.guests_witness)) == SOUND


def test_one_process_serves_a_folder_of_games_and_outlasts_a_dishonest_one(server, tmp_path):
    cheated, *honest = (Table.lay(server, tmp_path, name) for name in "abc")
    with running(tmp_path) as witness:
        for table in (cheated, *honest):
            table.host.say(TABLE_ROLL)
            table.await_guests_answer()
        draft = cheated.draft(upto=2)
        draft.add_roll(cheated.guest)
        server.rewrite(cheated.host, draft.log)
        until(cheated.guests_witness.proof.exists)
        for table in honest:
            table.host.hear(table.hosts_witness)
            table.guest.say(TABLE_ROLL)
            table.await_guests_answer()
            table.guest.say(RESIGN)
        code, said = ending(witness)
    assert code == 1
    assert f"{cheated.guests_witness.path}: STOPPED" in said
    assert list(tmp_path.glob("*.proof.json")) == [cheated.guests_witness.proof]


def test_a_second_copy_on_one_file_is_refused(server, tmp_path):
    file = WitnessFile(tmp_path / "witness")
    host, _ = match(server.http, "skirmish", guests_witness=file)
    file.assign(host)
    with running(file.path):
        # The file must stay locked through the writes that an answer makes.
        dice_of(host, host.say(TABLE_ROLL))
        with running(file.path) as second:
            code, said = ending(second)
        assert code != 0
        assert file.path.name in said
        assert dice_of(host, host.say(TABLE_ROLL))


@contextmanager
def tls_proxy(server, folder):
    files = ["-keyout", folder / "key.pem", "-out", folder / "certificate.pem"]
    request = ["req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=club"]
    extensions = ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=critical,CA:FALSE"]
    subprocess.run(["openssl", *request, *extensions, *files], check=True, capture_output=True)
    with reserved_port() as port, nginx(folder, TLS_PROXY.format(folder=folder, port=port, server_port=server.port)):
        yield f"https://127.0.0.1:{port}/club"


def test_it_works_over_https_with_a_certificate_that_it_trusts(server, tmp_path):
    file = WitnessFile(tmp_path / "witness")
    host, _ = match(server.http, "skirmish", guests_witness=file)
    trusting = os.environ | {"SSL_CERT_FILE": str(tmp_path / "certificate.pem")}
    with tls_proxy(server, tmp_path) as address:
        file.assign(host, address)
        request = host.say(TABLE_ROLL)
        with running(file.path) as distrusting:
            assert "certificate" in distrusting.stderr.readline()
        assert host.get()["request"]
        with running(file.path, env=trusting) as witness:
            assert dice_of(host, request)
            host.say(RESIGN)
            assert ending(witness)[0] == 0
