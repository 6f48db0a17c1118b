"""The generated clients, as scripts/ci/clients/generate left them, play every ruleset to its end."""

import os
import re
import subprocess
import sys

import pytest

from games import RULESETS, Game
from scripts.ci.local_server import ROOT

CLIENTS = ROOT / "scripts/ci/clients"
EXAMPLES = {"typescript": ["node", CLIENTS / "generated/play.js"], "python": [sys.executable, CLIENTS / "play.py"]}


@pytest.mark.parametrize("language", EXAMPLES)
def test_the_example_plays_every_ruleset_to_its_end(server, language):
    variables = os.environ | {"ORDERLY_URL": server, "PYTHONPATH": str(CLIENTS / "generated")}
    printed = subprocess.check_output(EXAMPLES[language], env=variables, text=True, timeout=600)
    finished = re.findall(r"^(\w+): won by \w+ after \d+ commands, [1-9]\d* of them composed$", printed, re.MULTILINE)
    assert finished == RULESETS


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_python_models_tell_rulesets_apart_and_lose_nothing(http, monkeypatch, ruleset):
    monkeypatch.syspath_prepend(CLIENTS / "generated")
    from orderly_client import models

    game = Game.create(http, ruleset, seed="models").play(30)
    state, export = game.get("/state"), game.get("/export")
    typed_state, typed_export = models.GameStateAt.from_dict(state), models.RecordExport.from_dict(export)
    for part in (typed_state.state, typed_export.components, typed_export.entries[0].command.options):
        assert type(part).__name__.lower().startswith(ruleset)
    assert typed_state.to_dict() == state
    assert typed_export.to_dict() == export
