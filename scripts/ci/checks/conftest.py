import subprocess

import httpx
import pytest

from scripts.ci.local_server import binary, local_server


@pytest.fixture(scope="session")
def server():
    with local_server() as address:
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
