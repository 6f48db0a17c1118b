"""Schemathesis, seeded and bounded, finds no 5xx and no answer that the document does not describe."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.ci.local_server import ROOT

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]
# Scenarios and exports take long to make up, and commands are where the rules are reached.
ROUNDS = {
    "documents": ["--include-operation-id-regex", "create_game|import_game", "--max-examples", "10"],
    "commands": ["--include-operation-id-regex", "_command$", "--max-examples", "300"],
    "answers": ["--include-operation-id", "answer_request", "--max-examples", "60"],
    "the rest": ["--exclude-operation-id-regex", "(create|import)_game|_command$|^answer_", "--max-examples", "20"],
}


@pytest.mark.parametrize("operations", ROUNDS)
def test_schemathesis_finds_nothing(server, document, tmp_path, operations):
    path = os.pathsep.join([str(Path(__file__).parent), str(ROOT)])
    subprocess.run(
        [
            *[Path(sys.executable).with_name("schemathesis"), "run", document, "--url", server, *ROUNDS[operations]],
            *["--checks", ",".join(CHECKS), "--phases", "fuzzing", "--seed", "1763", "--generation-database", "none"],
            *["--suppress-health-check", "all", "--no-shrink", "--request-timeout", "120"],
        ],
        cwd=tmp_path,
        env=os.environ | {"ORDERLY_URL": server, "SCHEMATHESIS_HOOKS": "fuzzing_hooks", "PYTHONPATH": path},
        timeout=900,
        check=True,
    )
