"""verify.py gives the verdicts in tests/verdicts, and agrees with `orderly verify` on random forgeries."""

import json
import os
import random
import subprocess

import pytest

from scripts import verify
from scripts.ci.local_server import ROOT, binary
from scripts.recorders.verdicts.cases import CLOSED, OTHER_HASH, STRANGER
from scripts.recorders.verdicts.forging import ABSENT, covered, patched

FOLDER = ROOT / "tests/verdicts"
ORDINARY, GUARDED = (json.loads((FOLDER / name).read_bytes()) for name in ("cases.json", "guarded-cases.json"))
ODD_VALUES = [ABSENT, None, True, False, 0, 1, 2, -1, 2**31, 2**32, 2**53, 0.5, "", [], {}, [1], OTHER_HASH, CLOSED]
ODD_NAMES = ["sealed", "seeded", "hidden", "supplied", "umpire", "game.create", "game.branch", "dice.revealed"]
ODD_NAMES += [*verify.GUARD_EVENTS, "dice.witness", "game.join", "game.joined", "game.accept", "bot", "invite", "me"]


def record_of(case):
    text = (FOLDER / case["base"]).read_text()
    for old, new in case["replace"]:
        text = text.replace(old, new)
    return text.encode()


@pytest.mark.parametrize("case", ORDINARY + GUARDED, ids=lambda case: case["name"])
def test_a_shared_record_gets_its_verdict(case):
    if case["verdict"] == "unreadable":
        with pytest.raises(verify.Wrong):
            verify.read_export(record_of(case))
        return
    key = case.get("public_key") and bytes.fromhex(case["public_key"])
    known_keys = [verify.role_and_key(text) for text in case.get("keys", [])]
    report = verify.Verifier(verify.read_export(record_of(case)), known_keys).report(key, case.get("receipts", []))
    first_bad = None if case.get("only_rules") else case.get("first_bad")
    assert (report["ok"], first_of(report["problems"])) == (first_bad is None, first_bad), report["problems"]
    assert report["key_is_expected"] == case.get("key_is_expected")
    assert [receipt["ok"] for receipt in report["receipts"]] == case.get("receipts_hold", [])
    if case["verdict"] == "sound":
        assert bool(report["unchecked"]) == case.get("has_gaps_without_rules", case.get("has_gaps", False))

    printed = "\n".join(verify.describe(report))
    assert report["rules"]["checked"] is False
    assert "Run `orderly verify`" in printed
    assert "Nothing is wrong." not in printed
    assert printed.count("checked, and it") == len(report["receipts"])


def first_of(problems):
    return min((problem["seq"] for problem in problems), default=None)


def places(value, pointer=""):
    """Every pointer into a record but its components, with the value there."""
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else []
    for step, item in inner:
        if step != "components":
            yield f"{pointer}/{step}", item
            yield from places(item, f"{pointer}/{step}")


def forge_at_random(export, chance):
    changes = []
    for _ in range(chance.choice([1, 1, 2])):
        known = list(places(export))
        (pointer, old), (_, borrowed) = chance.choice(known), chance.choice(known)
        nearby = old.upper() if isinstance(old, str) else old + 1 if isinstance(old, int) else [old]
        changes.append(
            {pointer: chance.choice([chance.choice(ODD_VALUES), chance.choice(ODD_NAMES), borrowed, nearby])}
        )
        export = patched(export, changes[-1])
    is_covered = chance.random() < 0.8 and isinstance(export.get("entries"), list) and "game" in export
    return covered(export, STRANGER) if is_covered else export, changes


@pytest.mark.parametrize("cases", [ORDINARY, GUARDED], ids=["ordinary", "guarded"])
def test_both_programs_fault_a_random_forgery_at_the_same_entry(cases):
    """Set FORGERIES to try more."""
    honest = [json.loads(record_of(case)) for case in cases if case["name"].startswith("honest")]
    for seed in range(int(os.environ.get("FORGERIES", "200"))):
        chance = random.Random(seed)
        export, changes = forge_at_random(chance.choice(honest), chance)
        data = json.dumps(export).encode()
        run = subprocess.run([binary(), "verify", "-", "--json"], input=data, capture_output=True, check=False)
        try:
            found = verify.Verifier(verify.read_export(data)).report(None, [])["problems"]
        except verify.Wrong:
            assert run.returncode == 2, (seed, changes)
            continue
        assert run.returncode in (0, 1), (seed, changes, run.stderr)
        problems = json.loads(run.stdout)["problems"]
        if found and "revision" in found[0]["detail"]:
            # In `orderly verify` that is the rules' to check, and they may have stopped at an earlier entry.
            assert first_of(problems) <= first_of(found), (seed, changes, problems)
            continue
        without_rules = [problem for problem in problems if problem["check"] != "rules"]
        assert first_of(found) in (first_of(problems), first_of(without_rules)), (seed, changes, problems)
