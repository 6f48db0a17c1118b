"""What can be known of the image without building it."""

import json
import os
import re
import subprocess
import tomllib

from scripts.ci.local_server import ROOT, binary

DOCKERFILE = (ROOT / "Dockerfile").read_text()


def test_all_that_the_build_reads_is_copied():
    copied = [name for line in re.findall(r"^COPY (?!--)(.*)", DOCKERFILE, re.MULTILINE) for name in line.split()[:-1]]
    assert sorted(copied) == sorted(re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE))

    manifest = tomllib.loads((ROOT / "Cargo.toml").read_text())
    targets = [target for kind in ("bin", "test", "example", "bench") for target in manifest.get(kind, [])]
    needed = [ROOT / target["path"] for target in targets if "path" in target]
    for source in ROOT.glob("src/**/*.rs"):
        built = re.sub(r"#\[cfg\(doctest\)\]\n.*", "", source.read_text())
        included = re.findall(r'include_(?:str|bytes)!\(\s*"([^"]+)"', built)
        needed += [(source.parent / name).resolve() for name in included]
    assert [path for path in needed if not any(path.is_relative_to(ROOT / name) for name in copied)] == []


def test_the_compiler_is_the_one_that_the_crate_asks_for():
    version = tomllib.loads((ROOT / "Cargo.toml").read_text())["package"]["rust-version"]
    assert f"FROM rust:{version}-" in DOCKERFILE


def test_the_server_reads_the_images_variables():
    usage = subprocess.check_output([binary(), "serve", "--help"], text=True)
    assert set(re.findall(r"(ORDERLY_\w+)=", DOCKERFILE)) <= set(re.findall(r"env: (\w+)", usage))


def test_the_health_check_passes_against_a_server(server):
    command = json.loads(re.search(r"^HEALTHCHECK .*\\\n +CMD (.*)", DOCKERFILE, re.MULTILINE).group(1))
    variables = os.environ | {"ORDERLY_BIND": server.removeprefix("http://")}
    assert json.loads(subprocess.check_output(command, env=variables)) == {"ok": True}
