"""verify.py gives the published values for guarded games, and both verifiers accept real ones."""

import json

import pytest
from guarded_games import expecting, match
from verifiers import SOUND, both

from games import RULESETS
from scripts import verify
from scripts.ci.guarding import Key, Witness
from scripts.ci.local_server import ROOT

VECTORS = json.loads((ROOT / "src/record/guarded_vectors.json").read_bytes())


def test_a_commands_signature_is_the_published_one():
    given = VECTORS["command"]
    as_logged = given["command"] | {"signed": {}, "seal": {}}
    assert verify.command_digest(as_logged) == given["digest"]
    assert verify.command_text(given["game"], given["seat"], given["after_hash"], as_logged) == given["text"]
    assert Key(bytes.fromhex(given["seed"])).sign(given["text"]) == given["signature"]
    assert verify.is_signed(given["key"], given["text"], given["signature"])


def test_a_witnesss_answer_and_the_mix_are_the_published_ones():
    given, mix = VECTORS["witness"], VECTORS["mix"]
    assert verify.witness_text(given["game"], given["seq"], given["hash"]) == given["text"]
    assert verify.is_signed(given["key"], given["text"], given["signature"])
    links = [given["last_link"]]
    for _ in range(verify.WITNESS_LINKS):
        links.append(verify.hash_of(links[-1]))
    assert links[-3:] == [given["link_2"], given["link_1"], given["anchor"]]
    assert verify.witnessed_mix(mix["before"], {one["key"]: one["link"] for one in mix["answers"]}) == mix["after"]


def test_the_published_bad_keys_are_refused():
    assert [bad["why"] for bad in VECTORS["bad_keys"] if verify.is_key(bad["key"])] == []
    assert all(verify.is_key(Key().key) for _ in range(50))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_real_guarded_exports_are_sound(http, ruleset):
    witnesses = Witness(), Witness()
    host, guest = match(http, ruleset, *witnesses)
    host.answering = guest.answering = witnesses
    host.hear(*witnesses)
    for turn in range(20):
        host.play(2, seed=turn)
        guest.play(2, seed=turn)
    keys = expecting(host, guest, witness=witnesses[1])
    for viewer in (guest, host.spectator(), host.branch().play(5)):
        assert both(viewer.get("/export"), *keys) == SOUND

    if not host.get()["result"]:
        guest.resign()
    export = host.spectator().get("/export")
    assert both(export, *keys) == SOUND
    report = verify.Verifier(export).report(None, [])
    assert (report["rolls_verified"], report["unchecked"]) == (host.get()["dice"]["rolls"], [])
    printed = "\n".join(verify.describe(report))
    assert f"The key of '{guest.seat}' ({guest.signer.key:.16}, not one that you expected) signed" in printed
    assert "The host can still read hands" in printed
