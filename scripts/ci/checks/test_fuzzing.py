"""Schemathesis, seeded and bounded, finds no 5xx and no answer that the document does not describe."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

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
    "the rest": ["--exclude-operation-id-regex", "create_game|import_game|_command$", "--max-examples", "20"],
}


@pytest.mark.parametrize("operations", ROUNDS)
def test_schemathesis_finds_nothing(server, document, tmp_path, operations):
    here = Path(__file__).parent
    subprocess.run(
        [
            *[Path(sys.executable).with_name("schemathesis"), "run", document, "--url", server, *ROUNDS[operations]],
            *["--checks", ",".join(CHECKS), "--phases", "fuzzing", "--seed", "1763", "--generation-database", "none"],
            *["--suppress-health-check", "all", "--no-shrink", "--request-timeout", "120"],
        ],
        cwd=tmp_path,
        env=os.environ | {"ORDERLY_URL": server, "SCHEMATHESIS_HOOKS": "fuzzing_hooks", "PYTHONPATH": str(here)},
        timeout=900,
        check=True,
    )
