"""A host who reads and rewrites his own database gains nothing in a guarded game, and is caught if he tries."""

import hashlib
import json

import pytest
from dishonest_host import hosting
from guarded_games import TABLE_ROLL, expecting
from rewriting import Table
from verifiers import SOUND, both, faulted_at
from witness_program import dice_of, ending, running

from games import Game
from scripts import verify
from scripts.ci.guarding import Key, Signer, Witness

ROLLS = 25
MANY_DICE = TABLE_ROLL | {"count": 20}
ANOTHER_ROLL = TABLE_ROLL | {"purpose": "For something that matters less"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with hosting(tmp_path_factory.mktemp("host")) as host:
        yield host


@pytest.fixture
def table(server, tmp_path):
    return Table.lay(server, tmp_path)


def test_he_foresees_every_roll_of_an_ordinary_game(server):
    game = Game.create(server.http, "skirmish", seats={"native": "invite"}, entropy="The host's")
    game.join("native", entropy="The guest's")
    for _ in range(ROLLS):
        foreseen = server.foresee(game, MANY_DICE)
        assert game.send({"seat": "colonial", "command": MANY_DICE})["entry"]["events"][0]["faces"] == foreseen


def test_he_foresees_a_guarded_games_rolls_no_better_than_chance(table):
    server, host, hits = table.server, table.host, 0
    guests_last_link = table.guests_witness.registration["anchor"]
    with running(table.guests_witness.path):
        for number in range(1, ROLLS + 1):
            his_own = {table.hosts_witness.key: table.hosts_witness.links[number].hex()}
            guess = server.foresee(host, MANY_DICE, his_own | {table.guests_witness.key: guests_last_link})
            request = host.say(MANY_DICE)
            table.await_guests_answer()
            guests_last_link = server.log_of(host)[-1]["command"]["link"]
            too_late = server.foresee(host, MANY_DICE, his_own)
            host.hear(table.hosts_witness)
            faces = dice_of(host, request)
            assert too_late == faces, "The guest's link is all that he lacks."
            hits += sum(one == other for one, other in zip(guess, faces, strict=True))
    # Chance hits 83 of the 500 faces, and over 150 less than once in 10¹² runs.
    assert hits <= 150


def forge_a_command(table):
    draft = table.draft()
    return draft, draft.add_signed(table.host.signer, table.guest.seat, TABLE_ROLL, [draft.next_request()])


def leave_a_command_unsigned(table):
    draft = table.draft()
    return draft, draft.add(table.guest.seat, TABLE_ROLL, [draft.next_request()])


def replay_a_command(table):
    request = table.roll(table.guest)
    draft = table.draft()
    return draft, draft.add(request["seat"], request["command"], [draft.next_request()])


def swap_the_guests_key(table):
    draft, signer = table.draft(), Signer()
    join = draft.log[1]
    join["command"]["keys"]["signing"] = registration_in(join)["signing"] = signer.key
    draft.add_signed(signer, table.guest.seat, TABLE_ROLL, [draft.next_request()])
    return draft, join["seq"]


def drop_a_request(table):
    table.ask(table.host)
    draft = table.draft()
    return draft, draft.add_roll(table.host)


def use_a_link_for_another_command(table):
    request = table.ask(table.host)
    answer, draft = table.draft().log[-1], table.draft(upto=request["seq"] - 1)
    draft.add_roll(table.host, ANOTHER_ROLL)
    return draft, draft.add(None, answer["command"], [])


def release_his_witness_without_consent(table):
    table.ask(table.host)
    draft, key, seat = table.draft(), table.hosts_witness.key, table.host.seat
    proposal = {"type": "release_witness", "key": key}
    proposed = {"type": "game.proposed", "seat": seat, "proposal": proposal, "reason": None}
    events = [proposed, {"type": "game.witness_released", "key": key}, draft.next_request()]
    return draft, draft.add_signed(table.host.signer, seat, {"type": "game.propose", "proposal": proposal}, events)


def take_back_a_roll(table):
    host = table.host
    to = table.roll(host)["seq"] - 1
    draft, proposal = table.draft(), {"type": "take_back", "to": to}
    proposed = {"type": "game.proposed", "seat": host.seat, "proposal": proposal, "reason": None}
    command, events = {"type": "game.propose", "proposal": proposal}, [proposed, {"type": "game.taken_back", "to": to}]
    assert (
        table.guest.request("POST", "/commands", json=table.guest.signed(table.guest.seat, command)).status_code == 422
    )
    seq = draft.add_signed(host.signer, host.seat, command, events, draft.log[-1]["waiting"])
    draft.add_roll(host)
    return draft, seq


def drop_the_guard(table):
    draft = table.draft()
    del draft.log[0]["command"]["guarded"]
    for entry in draft.log:
        del entry["command"]["keys"]
        entry["events"].remove(registration_in(entry))
    return draft, 1


def registration_in(entry):
    return next(event for event in entry["events"] if event["type"] == "game.keys_registered")


FORGERIES = [
    forge_a_command,
    leave_a_command_unsigned,
    replay_a_command,
    swap_the_guests_key,
    drop_a_request,
    use_a_link_for_another_command,
    release_his_witness_without_consent,
    take_back_a_roll,
    drop_the_guard,
]
# A witness is not told the players' keys. And a real server gives no receipt for a log that goes back across dice.
UNSEEN_BY_A_WITNESS = [swap_the_guests_key, take_back_a_roll]


@pytest.mark.parametrize("forge", FORGERIES)
def test_a_forgery_is_named_by_both_verifiers_and_refused_by_the_witness(table, forge):
    draft, seq = forge(table)
    table.server.rewrite(table.host, draft.log)
    keys = expecting(table.host, table.guest, witness=table.guests_witness)
    assert both(table.guest.get("/export"), *keys) == faulted_at(seq)
    if forge not in UNSEEN_BY_A_WITNESS:
        assert_is_refused(table, draft)


def assert_is_refused(table, draft):
    with running(table.guests_witness.path) as witness:
        code, said = ending(witness)
    assert (code, len(table.server.log_of(table.host))) == (1, len(draft.log))
    assert f"{table.guests_witness.path}: STOPPED" in said


def test_the_witness_refuses_an_anchor_that_is_not_its_own(table):
    """Its signature does not cover its link, so the host could give the links himself, and no verifier would know."""
    draft, anchor = table.draft(), Witness().registration["anchor"]
    join = draft.log[1]
    join["command"]["keys"]["witness"]["anchor"] = registration_in(join)["witness"]["anchor"] = anchor
    draft.add_roll(table.host)
    table.server.rewrite(table.host, draft.log)
    assert both(table.guest.get("/export"), *expecting(table.guest, witness=table.guests_witness)) == SOUND
    assert_is_refused(table, draft)


@pytest.mark.parametrize("asks_again", [True, False], ids=["another command", "no command"])
def test_a_second_history_stops_the_witness_and_leaves_it_proof(table, tmp_path, asks_again):
    request = table.ask(table.host)
    draft = table.draft(upto=request["seq"] - 1)
    if asks_again:
        draft.add_roll(table.host, ANOTHER_ROLL)
    table.server.rewrite(table.host, draft.log)
    assert_is_refused(table, draft)

    proof, export = json.loads(table.guests_witness.proof.read_bytes()), table.guest.get("/export")
    assert proof["public_key"] == export["public_key"]
    assert (proof["receipt"]["seq"], proof["receipt"]["hash"]) == (request["seq"], request["hash"])
    (tmp_path / "other.json").write_text(json.dumps(proof["other"]))
    assert both(export, "--receipt", tmp_path / "other.json") == SOUND
    assert both(export, "--receipt", table.guests_witness.proof) == faulted_at(request["seq"])
    first = "{} {game} {seq} {hash}".format(verify.FORMAT, **proof["receipt"])
    assert verify.is_signed(proof["public_key"], first, proof["receipt"]["signature"])


def test_a_copy_that_ends_before_a_bad_roll_fails_the_witnesss_receipt(table, tmp_path):
    """The guest signed nothing after the cut, so the keys alone cannot show it."""
    host, resign = table.host, {"type": "game.resign"}
    request = table.roll(host)
    ended = host.say(resign)
    draft = table.draft(upto=request["seq"] - 1)
    draft.add_signed(host.signer, host.seat, resign, ended["events"])
    table.server.rewrite(host, draft.log)
    export, keys = table.guest.get("/export"), expecting(host, table.guest, witness=table.guests_witness)
    assert both(export, *keys) == SOUND
    (tmp_path / "kept.json").write_bytes(table.guests_witness.receipt())
    assert both(export, *keys, "--receipt", tmp_path / "kept.json") == faulted_at(request["seq"])


def test_a_forgery_inside_a_seal_is_named_to_its_victim_at_once(table):
    guest, orders = table.guest, {"type": "skirmish.write_orders", "rest": "move", "commit": True}
    seq = guest.say(orders)["seq"]
    draft = table.draft()
    draft.log[-1]["command"]["signed"]["signature"] = table.host.signer.sign("Anything")
    table.server.rewrite(guest, draft.log)
    assert both(guest.spectator().get("/export")) == SOUND
    assert both(guest.get("/export")) == faulted_at(seq)


def another_signature(key, text):
    """Ed25519 with a nonce of the signer's choice. Another key's scalar will do, since that key is its point."""
    order, nonce = 2**252 + 27742317777372353535851937790883648493, Key()

    def number(data):
        return int.from_bytes(hashlib.sha512(data).digest(), "little")

    def scalar(seed):
        return number(seed) % 2**254 // 8 * 8 + 2**254

    challenge = number(bytes.fromhex(nonce.key + key.key) + text.encode())
    return nonce.key + ((scalar(nonce.seed) + challenge * scalar(key.seed)) % order).to_bytes(32, "little").hex()


def test_answering_last_with_another_signature_changes_no_roll(table):
    host, witness = table.host, table.hosts_witness
    request = table.ask(host)
    before, answer = table.draft().log, host.answer_of(witness, host.get()["request"])
    drawn = {}
    for _ in range(3):
        table.server.rewrite(host, before)
        signature = another_signature(witness, verify.witness_text(host.id, request["seq"], request["hash"]))
        drawn[signature] = host.post("/witness", answer | {"signature": signature})["entry"]["events"]
    first, second, third = drawn.values()
    assert first == second == third


def test_answering_last_with_another_link_is_refused_and_named(table):
    host, witness = table.host, table.hosts_witness
    table.ask(host)
    request = host.get()["request"]
    for link in (witness.links[0], witness.links[2], bytes(32)):
        chosen = host.answer_of(witness, request) | {"link": link.hex()}
        assert host.request("POST", "/witness", json=chosen).status_code == 403

    faces = table.server.foresee(host, TABLE_ROLL, {witness.key: chosen["link"]})
    host.hear(witness)
    draft = table.draft()
    last = draft.log[-1]
    last["command"]["link"] = chosen["link"]
    last["events"][1] |= {"faces": faces, "total": sum(faces), "outcome": f"{sum(faces)} on 4d6"}
    table.server.rewrite(host, draft.log)
    assert both(table.guest.get("/export")) == faulted_at(last["seq"])


def test_withholding_the_last_answer_is_named(table):
    table.ask(table.host)
    export, key = table.guest.get("/export"), table.hosts_witness.key
    assert both(export) == SOUND
    for guard in (table.guest.get("/audit")["guard"], verify.Verifier(export).report(None, [])["guard"]):
        assert guard["awaited"] == [key]
        assert any("wait" in sentence and key[:16] in sentence for sentence in guard["plain"])
    again = table.host.signed(table.host.seat, TABLE_ROLL)
    assert table.host.request("POST", "/commands", json=again).status_code == 422


def test_a_draw_that_was_offered_cannot_be_accepted_once_he_has_seen_the_dice(table):
    table.guest.say({"type": "game.propose", "proposal": {"type": "draw"}})
    table.ask(table.host)
    accept = table.host.signed(table.host.seat, {"type": "game.accept"})
    assert table.host.request("POST", "/commands", json=accept).status_code == 422
    table.host.hear(table.hosts_witness)
    assert table.host.get()["proposal"] is None
