"""Runs the commands in Markdown pages, each page against a new server: python3 -m scripts.ci.run_guide PAGE...

A page marks its blocks after the opening fence, where Markdown shows nothing:

    ```sh run        is run. A page's blocks share one bash, under `set -euo pipefail`, so variables carry over.
                     Use `curl -f`, so that a refusal fails the page.
    ```text output   is what the block before must print: these lines, in this order, perhaps among others.
                     `…` stands for any text. Any language may stand in place of `text`.

Other blocks are left alone. CI runs every page that has a block marked `run`.

The commands start in an empty folder that holds a link to scripts/, with `orderly` on the PATH and the server's
address in $ORDERLY_URL. Write that as ${ORDERLY_URL:-http://127.0.0.1:8080}, or simply as 127.0.0.1:8080 or
localhost:8080, which are replaced with the new server's address. A block that names another http address is refused.
"""

import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from scripts.ci.local_server import ROOT, binary, local_server

MARKED_BLOCK = re.compile(r"^```\w+ (run|output)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
READERS_SERVER = re.compile(r"(127\.0\.0\.1|localhost):8080\b")
END_OF_BLOCK = "\x1e"


@dataclass
class Block:
    line: int
    commands: str
    expected: str = ""


class PageError(Exception):
    """The page does not do what it says."""


def run_page(page: Path) -> int:
    """Returns how many blocks were run."""
    blocks = blocks_of(page)
    run = run_script(f"printf '{END_OF_BLOCK}'\n".join(block.commands for block in blocks))
    outputs = run.stdout.split(END_OF_BLOCK)
    if run.returncode != 0 or len(outputs) != len(blocks):
        line = blocks[len(outputs) - 1].line
        raise PageError(f"{page}:{line}: exited with {run.returncode} after printing:\n{outputs[-1]}")
    for block, output in zip(blocks, outputs, strict=True):
        printed = iter(output.splitlines())
        for expected in block.expected.splitlines():
            pattern = re.compile(".*".join(map(re.escape, expected.split("…"))))
            if not any(map(pattern.fullmatch, printed)):
                raise PageError(f"{page}:{block.line}: did not print\n{expected}\nbut:\n{output}")
    return len(blocks)


def blocks_of(page: Path) -> list[Block]:
    text = page.read_text(encoding="utf-8")
    blocks: list[Block] = []
    for found in MARKED_BLOCK.finditer(text):
        (mark, body), line = found.groups(), text.count("\n", 0, found.start()) + 1
        if mark == "run":
            if any(not READERS_SERVER.fullmatch(host) for host in re.findall(r"https?://([\w.:@\[\]-]+)", body)):
                raise PageError(f"{page}:{line}: names a server other than 127.0.0.1:8080")
            blocks.append(Block(line, body))
        elif blocks:
            blocks[-1].expected += body
        else:
            raise PageError(f"{page}:{line}: no block marked `run` comes before this output")
    if not blocks:
        raise PageError(f"{page}: no block is marked `run`")
    return blocks


def run_script(script: str) -> subprocess.CompletedProcess[str]:
    server = local_server("--webhook-host", "127.0.0.1")
    with server as address, tempfile.TemporaryDirectory() as tools, tempfile.TemporaryDirectory() as folder:
        Path(tools, "orderly").symlink_to(binary())
        Path(folder, "scripts").symlink_to(ROOT / "scripts")
        path = os.pathsep.join([tools, str(Path(sys.executable).parent), os.environ["PATH"]])
        return subprocess.run(
            ["bash", "-euo", "pipefail", "-c", READERS_SERVER.sub(address.removeprefix("http://"), script)],
            cwd=folder,
            env=os.environ | {"ORDERLY_URL": address, "PATH": path},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
            check=False,
        )


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    try:
        for name in sys.argv[1:]:
            print(f"{name}: {run_page(Path(name))} blocks ran as written")
    except (PageError, OSError) as error:
        sys.exit(str(error))
