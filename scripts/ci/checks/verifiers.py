"""Runs `orderly verify` and verify.py on one export."""

import json
import subprocess
import sys

from scripts import verify
from scripts.ci.local_server import binary


def both(export, *flags):
    """Each verifier's exit code, and the first entry that it faults."""
    data = export if isinstance(export, bytes) else json.dumps(export).encode()
    verdicts = []
    for program in ([binary(), "verify"], [sys.executable, verify.__file__]):
        run = subprocess.run([*program, "-", "--json", *flags], input=data, capture_output=True, check=False)
        problems = json.loads(run.stdout)["problems"] if run.returncode in (0, 1) else []
        verdicts.append((run.returncode, min((problem["seq"] for problem in problems), default=None)))
    return verdicts


SOUND = [(0, None)] * 2


def faulted_at(seq):
    return [(1, seq)] * 2
