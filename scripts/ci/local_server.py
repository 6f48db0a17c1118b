"""Starts a throwaway Orderly on a free loopback port, for the scripts that need one."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@contextmanager
def local_server(*flags: str, database: Path | None = None) -> Iterator[str]:
    """Yields the address of a server on that database or an empty one, and stops it afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        file = database or Path(folder, "orderly.db")
        command = [binary(), "serve", "--bind", "127.0.0.1:0", "--db", str(file), "--log", "error"]
        # The fuzzers ask for hundreds of reviews.
        command += ["--thought", "10"]
        with subprocess.Popen([*command, "--no-rate-limit", *flags], stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"http://\S+", server.stdout.readline() if server.stdout else "")
                if address is None:
                    raise RuntimeError("The server did not start.")
                yield address.group()
            finally:
                server.terminate()
                server.communicate()


@cache
def binary() -> str:
    """$ORDERLY, or else a release build of this repository."""
    if chosen := os.environ.get("ORDERLY"):
        return str(Path(chosen).absolute())
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)
    return str(ROOT / "target/release/orderly")
