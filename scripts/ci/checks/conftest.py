import socket
import subprocess

import httpx
import pytest

from scripts.ci.local_server import binary, local_server


@pytest.fixture(scope="session")
def webhook_host():
    """The only place that the shared server may send to. Nothing there answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"127.0.0.1:{listener.getsockname()[1]}"


@pytest.fixture(scope="session")
def server(webhook_host):
    with local_server("--webhook-host", webhook_host) as address:
        yield address


@pytest.fixture(scope="session")
def http(server):
    with httpx.Client(base_url=server, timeout=120, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def document(tmp_path_factory):
    """The file of the OpenAPI document. The Rust tests hold the kept and served copies equal to it."""
    path = tmp_path_factory.mktemp("document") / "openapi.json"
    path.write_bytes(subprocess.check_output([binary(), "openapi"]))
    return path
