"""`orderly verify` and verify.py both accept real exports, and both catch each forgery at the same entry."""

import copy
import json
import subprocess

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from verifiers import SOUND, both, faulted_at

from games import RULESETS, Game, answer, catalogue
from scripts import verify
from scripts.ci.local_server import ROOT
from scripts.recorders.verdicts.forging import covered

FORGERS_KEY = Ed25519PrivateKey.from_private_bytes(bytes(32))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_real_exports_are_sound(http, ruleset):
    signed = ("--public-key", answer(http.get("/v1/server"))["public_key"])
    guest_seat = catalogue(http)[ruleset]["seats"][1]
    host = Game.create(http, ruleset, seats={guest_seat: "invite"}, seed="exports", entropy="first")
    guest = host.join(guest_seat, entropy="Trois-Rivières", name='"Québec" \U0001f341')
    for _ in range(15):
        host.play(2)
        guest.play(2)
    early_branch = host.branch().play(10)
    for viewer in (host, guest, host.spectator(), early_branch):
        assert both(viewer.get("/export"), *signed) == SOUND

    guest.resign()
    fork = host.get()["seq"] - 3
    same_dice = host.branch(at=fork, dice="same").play(10)
    finished = host.branch(at=fork).play()
    for viewer in (host.spectator(), early_branch, same_dice, same_dice.branch().play(10), finished):
        assert both(viewer.get("/export"), *signed) == SOUND

    # Once every game of a line is over, no roll is left on trust.
    report = verify.Verifier(finished.get("/export")).report(None, [])
    assert (report["rolls_verified"], report["unchecked"]) == (finished.get()["dice"]["rolls"], [])


@pytest.mark.parametrize("ruleset", RULESETS)
def test_exports_of_umpired_shared_and_imported_games_are_sound(http, ruleset):
    first, second = catalogue(http)[ruleset]["seats"]
    game = Game.create(http, ruleset, seats={"umpire": "me"}, seed="umpired").play(20)
    # Entropy that comes with a seat taken over in mid-game must not reach the dice.
    hand_over = {"type": "game.hand_over", "seat": second, "to": "invite", "reason": "Gone away"}
    invitation = game.send({"seat": "umpire", "command": hand_over})["invitation"]
    game.spectator().request("POST", "/seats", json={"invitation": invitation, "entropy": "late"})
    game.play(10).send({"seat": "umpire", "command": {"type": "game.end", "reason": "Closing time"}})

    imported = Game(http, answer(http.post("/v1/imports", json=game.get("/export")))["id"])
    shared = imported.branch(at=15, seats={first: "invite"})
    shared.join(first, entropy="again").play(5)
    for viewer in (game, imported, shared.play(5), game.branch(at=15, seats={first: "bot"}).play(5)):
        assert both(viewer.get("/export")) == SOUND


def test_verify_py_gives_the_published_values():
    vectors = json.loads((ROOT / "src/record/vectors.json").read_bytes())["dice"]
    stream = verify.words(bytes.fromhex(vectors["link_3"]), bytes.fromhex(vectors["mix"]))
    [roll] = vectors["rolls_from_link_3_with_discarded_words"]
    assert [verify.face(stream, roll["sides"]) for _ in roll["faces"]] == roll["faces"]


def test_supplied_faces_are_reported_as_unchecked(http):
    game = Game.create(http, "pontiac", supplied_dice=True)
    roll = {"type": "game.roll", "count": 1, "sides": 6, "purpose": "For the table"}
    game.send({"seat": game.get()["waiting"][0]["seat"], "command": roll}, faces=[6])
    export = game.get("/export")
    assert both(export) == SOUND
    assert [
        gap["count"] for gap in verify.Verifier(export).report(None, [])["unchecked"] if "supplied" in gap["detail"]
    ] == [1]


@pytest.fixture(scope="module")
def genuine(http):
    """A finished game with open dice, hidden draws and opened seals."""
    game = Game.create(http, "madison", seed="forgeries").play(120)
    game.resign()
    return game.get("/export")


@pytest.fixture
def export(genuine):
    return copy.deepcopy(genuine)


def last_event(export, **fields):
    found = [(e, entry["seq"]) for entry in export["entries"] for e in entry["events"] if fields.items() <= e.items()]
    return found[-1]


def change_a_face(export, source="open"):
    roll, seq = last_event(export, type="dice.rolled", source=source)
    face = roll["faces"][0] % roll["sides"] + 1
    roll["total"] += face - roll["faces"][0]
    roll["faces"][0] = face
    return seq


def change_a_hidden_face(export):
    return change_a_face(export, "hidden")


def add_a_modifier(export):
    roll, seq = last_event(export, type="dice.rolled", source="open")
    roll["modifiers"].append({"value": 1, "reason": "luck"})
    return seq


def claim_a_roll_was_supplied(export):
    roll, seq = last_event(export, type="dice.rolled", source="open")
    roll["source"] = "supplied"
    return seq


def swap_a_link(export):
    entry = [entry for entry in export["entries"] if "link" in entry][-1]
    entry["link"] = "ab" * 32
    return entry["seq"]


def swap_the_secret(export):
    revealed, seq = last_event(export, type="dice.revealed")
    revealed["secret"] = "ab" * 32
    return seq


def alter_the_components(export):
    export["components"]["name"] = "Another war"
    return 1


def drop_an_entry(export):
    return export["entries"].pop(10)["seq"]


def reorder_entries(export):
    entries = export["entries"]
    entries[10], entries[11] = entries[11], entries[10]
    return 11


def cut_off_the_end(export):
    return export["entries"].pop()["seq"]


def spoil_the_signature(export):
    export["receipt"]["signature"] = "00" * 64
    return export["receipt"]["seq"]


def cover_tracks(export):
    export.update(covered(export, FORGERS_KEY))


OF_CONTENTS = [
    change_a_face,
    change_a_hidden_face,
    add_a_modifier,
    claim_a_roll_was_supplied,
    swap_a_link,
    swap_the_secret,
    alter_the_components,
]


@pytest.mark.parametrize("forge", [*OF_CONTENTS, drop_an_entry, reorder_entries, cut_off_the_end, spoil_the_signature])
def test_a_forgery_is_caught_at_its_entry(export, forge):
    seq = forge(export)
    assert both(export) == faulted_at(seq)


@pytest.mark.parametrize("forge", OF_CONTENTS)
def test_a_forgery_is_caught_though_hashed_and_signed_again(export, forge):
    seq = forge(export)
    cover_tracks(export)
    assert both(export) == faulted_at(seq)


def test_a_closed_seal_cannot_hide_anything_in_a_finished_game(export):
    export["entries"][1]["command"] = {"type": "sealed", "seal": {"digest": "ab" * 32}}
    cover_tracks(export)
    assert both(export) == faulted_at(2)


def test_a_wrong_outcome_takes_the_rules_to_catch(export):
    roll, seq = last_event(export, type="dice.rolled", source="open")
    roll["outcome"] = "a triumph"
    cover_tracks(export)
    assert both(export) == [(1, seq), (0, None)]


def test_another_signer_is_caught_by_the_expected_key(export, genuine):
    cover_tracks(export)
    assert both(export) == SOUND
    assert [code for code, _ in both(export, "--public-key", genuine["public_key"])] == [1, 1]


def test_a_kept_receipt_exposes_a_history_rewritten_by_its_signer(export, tmp_path):
    cover_tracks(export)
    kept = tmp_path / "answer.json"
    kept.write_text(json.dumps({"receipt": export["receipt"]}))
    assert both(export, "--receipt", kept) == SOUND
    export["entries"][-1]["time"] = "2099-01-01T00:00:00.000Z"
    cover_tracks(export)
    assert both(export) == SOUND
    assert both(export, "--receipt", kept) == faulted_at(len(export["entries"]))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_an_export_verifies_however_it_was_saved(genuine, encoding):
    backwards = json.loads(json.dumps(genuine), object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    mark = "\ufeff" if encoding.endswith(("-le", "-be")) else ""
    text = json.dumps(backwards, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert both((mark + text).encode(encoding)) == SOUND
    if mark:
        assert both(text.encode(encoding)) == [(2, None)] * 2


def test_an_export_verifies_after_passing_through_javascript(genuine):
    script = "console.log(JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8'))))"
    passed = subprocess.run(["node", "-e", script], input=json.dumps(genuine).encode(), capture_output=True, check=True)
    assert both(passed.stdout) == SOUND


@pytest.mark.parametrize("data", [b"", b'{"format": "orderly/1", "entries": [', b"[]", b"{}", b"\xff\x00\xfe"])
def test_what_is_no_export_cannot_be_read(data):
    assert both(data) == [(2, None)] * 2
