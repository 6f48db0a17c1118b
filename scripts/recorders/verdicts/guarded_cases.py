"""Each guarded record, and the verdict that docs/record.md gives it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from scripts import verify
from scripts.ci.guarding import Key
from scripts.ci.local_server import ROOT

from .cases import CLOSED, OTHER_HASH, SOUND, Cases, bad_at
from .forging import ABSENT, Json, covered, patched
from .guarded_playing import BASES, Person

# The entries of the skirmish.
JOIN, ORDERS, REQUEST, ANSWER, LAST_ANSWER, STALLED, _, PROPOSAL, RELEASE, LONE_ANSWER, UNANSWERED, END = range(2, 14)
# Those of the game with an umpire.
ACTED_FOR, HAND_OVER, LATE_JOIN, LEAVE, BOTS_MOVE = 4, 8, 9, 15, 16
STRANGER = Key(bytes(range(32)))
WITH_GAPS = SOUND | {"has_gaps": True}


def at(seq: int, path: str = "") -> str:
    return f"/entries/{seq - 1}{path}"


def requested(number: int) -> Json:
    return {"type": "dice.requested", "request": number}


@dataclass
class GuardedCases(Cases):
    people: dict[str, Person]
    prefix: ClassVar[str] = "guarded-"

    def all(self) -> list[Json]:
        kinds = [self.honest, self.formats, self.keys, self.signatures, self.seats, self.requests, self.answers]
        return [case for kind in [*kinds, self.releases, self.expected_keys] for case in kind()]

    def base_of(self, source: str) -> str:
        return source if source in BASES else super().base_of(source)

    def signed(self, name: str, seq: int, key: Key, changes: dict[str, Json], source: str = "skirmish") -> Json:
        """A forgery at an entry whose command is then signed afresh, so that only the change is at fault."""
        record = patched(self.exports[source], changes)
        entry = record["entries"][seq - 1]
        signed = entry["command"].setdefault("signed", {"after": seq - 1})
        after_hash = record["entries"][signed["after"] - 1]["hash"]
        signed["signature"] = key.sign(verify.command_text(record["game"], entry["seat"], after_hash, entry["command"]))
        return self.case(name, bad_at(seq), covered(record, self.key), self.base_of(source))

    def event(self, seq: int, kind: str, source: str = "skirmish") -> str:
        return at(seq, f"/events/{[event['type'] for event in self.entry(seq, source)['events']].index(kind)}")

    def honest(self) -> Iterator[Json]:
        for name in self.exports:
            has_gaps = name in ("an open request", "a player's own hand")
            # Only the rules can tell that a standing order called for a move.
            gaps = {"has_gaps": has_gaps} | ({"has_gaps_without_rules": True} if name == "madison" else {})
            yield self.altered(f"honest and guarded: {name}", SOUND | gaps, {}, name)

    def formats(self) -> Iterator[Json]:
        yield self.altered("a guarded game called orderly/1", bad_at(1), {"/format": "orderly/1"})
        for value in (ABSENT, False, 1):
            changes = {at(1, "/command/guarded"): value, "/format": "orderly/1"}
            yield self.forged(
                f"keys in a game whose guard is {'absent' if value is ABSENT else value}", bad_at(1), changes
            )
        for name, value in {"mode": "seeded", "supplied_dice": True}.items():
            yield self.forged(f"a guarded game whose {name} is {value}", bad_at(1), {at(1, f"/events/0/{name}"): value})
        commitment, *others = self.entry(1)["events"]
        yield self.forged("a commitment that comes last", bad_at(1), {at(1, "/events"): [*others, commitment]})
        game = self.exports["skirmish"]["game"]
        same_id = {at(STALLED + 1, "/command/id"): game, "/game": game}
        yield self.forged("a branch that passes for its guarded parent", bad_at(STALLED + 1), same_id, "a branch")
        asks = {at(STALLED + 2, "/events/-"): requested(3)}
        yield self.forged("a request in a branch", bad_at(STALLED + 2), asks, "a branch")

    def keys(self) -> Iterator[Json]:
        keys, host = self.event(JOIN, "game.keys_registered"), self.people["host"]
        wrong: dict[str, dict[str, Json]] = {
            "no keys": {keys: ABSENT},
            "keys for another seat": {f"{keys}/seats": ["colonial"]},
            "keys for two seats": {f"{keys}/seats": ["native", "colonial"]},
            "the host's key": {f"{keys}/signing": host.signer.key},
            "a witness's key to sign with": {f"{keys}/signing": host.witness.key},
            "one key for both roles": {f"{keys}/witness/key": self.people["guest"].signer.key},
            "an upper-case key": {f"{keys}/signing": STRANGER.key.upper()},
            "a witness with no anchor": {f"{keys}/witness/anchor": ABSENT},
        }
        for name, changes in wrong.items():
            yield self.forged(f"a join with {name}", bad_at(JOIN), changes)
        for bad in json.loads((ROOT / "src/record/guarded_vectors.json").read_bytes())["bad_keys"]:
            yield self.forged(f"the key {bad['key']}: {bad['why']}", bad_at(JOIN), {f"{keys}/signing": bad["key"]})
        unopened = [event for event in self.entry(1)["events"] if event["type"].startswith("dice.")]
        yield self.forged("a game that seats nobody", bad_at(1), {at(1, "/events"): unopened})
        new_keys = {"type": "game.keys_registered", "seats": ["native"], "signing": STRANGER.key}
        yield self.forged("keys changed in play", bad_at(LAST_ANSWER), {at(LAST_ANSWER, "/events/-"): new_keys})

    def signatures(self) -> Iterator[Json]:
        host, guest = self.people["host"].signer, self.people["guest"].signer
        command, signature = at(REQUEST, "/command"), self.entry(REQUEST)["command"]["signed"]["signature"]
        for name, path, value in [
            ("no signature", "/signed", ABSENT),
            ("an upper-case signature", "/signed/signature", signature.upper()),
            ("other dice than were signed for", "/sides", 8),
            ("an added field", "/note", "unsigned"),
            ("another entry to follow", "/signed/after", ORDERS),
            ("entry 0 to follow", "/signed/after", 0),
            ("itself to follow", "/signed/after", REQUEST),
        ]:
            yield self.forged(f"a command with {name}", bad_at(REQUEST), {command + path: value})
        yield self.signed("a command signed by the opponent", REQUEST, host, {})
        yield self.forged("a command moved to another seat", bad_at(REQUEST), {at(REQUEST, "/seat"): "colonial"})
        yield self.forged(
            "sealed orders altered inside the seal", bad_at(ORDERS), {at(ORDERS, "/command/rest"): "fire"}
        )
        yield self.forged("a history changed under a signature", bad_at(ORDERS), {at(JOIN, "/note"): 1})
        yield self.forged(
            "a replayed command", bad_at(UNANSWERED), {at(UNANSWERED, "/command"): self.entry(STALLED)["command"]}
        )
        yield self.signed("a signature from before an open entry", END, guest, {at(END, "/command/signed/after"): 11})
        over_its_own = {at(REQUEST, "/seat"): "colonial"}
        yield self.signed("a signature from before its seat's own sealed entry", REQUEST, host, over_its_own)
        for name, seq in {"a table roll": REQUEST, "a resignation": END}.items():
            unsigned = {at(seq, "/command/signed"): ABSENT, at(seq, "/standing_order"): True}
            yield self.forged(f"{name} called a standing order", bad_at(seq), unsigned)
        moved = next(entry["seq"] for entry in self.exports["madison"]["entries"] if "standing_order" in entry)
        unmarked = {at(moved, "/standing_order"): ABSENT}
        yield self.forged("a standing order's move that is not marked", bad_at(moved), unmarked, "madison")
        orders: dict[str, Json] = {at(ORDERS, "/command/signed"): ABSENT, at(ORDERS, "/standing_order"): True}
        cut = {"/entries": patched(self.exports["skirmish"], orders)["entries"][:ORDERS]}
        yield self.forged("a standing order that nobody gave", bad_at(ORDERS, only_rules=True), cut)

    def seats(self) -> Iterator[Json]:
        host, umpire, source = self.people["host"].signer, self.people["umpire"].signer, "umpired"
        unasked: list[Json] = [
            {"type": "game.left", "seat": "native", "to": "bot"},
            {"type": "game.handed_over", "seat": "native", "to": "bot"},
            {"type": "game.taken_over", "seat": "native", "by": "colonial"},
            {"type": "game.time_claimed", "seat": "native"},
            {"type": "game.joined", "seat": "native", "name": None},
        ]
        for event in unasked:
            added = {at(LAST_ANSWER, "/events/-"): event}
            yield self.forged(f"{event['type']} that nobody asked for", bad_at(LAST_ANSWER), added)
        taken = {"type": "game.taken_over", "seat": "native", "by": "colonial"}
        takes: dict[str, Json] = {
            at(STALLED, "/command"): {"type": "game.take_over", "seat": "native"},
            at(STALLED, "/events"): [taken],
        }
        yield self.signed("a person's seat taken over", STALLED, host, takes)
        no_such_seat = takes | {at(STALLED, "/events"): [taken | {"seat": "umpire"}]}
        yield self.signed("an umpire's seat taken over, where there is none", STALLED, host, no_such_seat)
        yield self.signed("an umpire in a game that has none", STALLED, host, {at(STALLED, "/acted_by"): "umpire"})
        yield self.signed("a player who signs as the umpire", ACTED_FOR, host, {}, source)
        yield self.signed(
            "an umpire who signs as a player", ACTED_FOR, umpire, {at(ACTED_FOR, "/acted_by"): ABSENT}, source
        )
        for seq, kind in {HAND_OVER: "game.handed_over", LEAVE: "game.left"}.items():
            another = {f"{self.event(seq, kind, source)}/seat": "colonial"}
            yield self.forged(f"{kind} of another seat", bad_at(seq), another, source)
        in_a_persons_seat = {at(BOTS_MOVE, "/seat"): "colonial"}
        yield self.forged("a bot's move in a person's seat", bad_at(BOTS_MOVE), in_a_persons_seat, source)
        yield self.forged("a bot's signed move", bad_at(BOTS_MOVE), {at(BOTS_MOVE, "/command/signed"): {}}, source)
        join = self.entry(LATE_JOIN, source) | {"seq": HAND_OVER}
        yield self.forged("a join to a seat that is held", bad_at(HAND_OVER), {at(HAND_OVER): join}, source)

    def requests(self) -> Iterator[Json]:
        host, drawn = self.people["host"].signer, self.entry(LAST_ANSWER)
        wrong: dict[str, dict[str, Json]] = {
            "out of sequence": {"/events/0/request": 2},
            "that awaits a seat": {"/waiting": ["native"]},
            "after another event": {"/events": [{"type": "skirmish.turn_began", "turn": 2}, requested(1)]},
            "before another event": {"/events/-": {"type": "skirmish.turn_began", "turn": 2}},
            "left out, with the dice drawn at once": {"/events": drawn["events"][1:], "/link": drawn["link"]},
        }
        for name, changes in wrong.items():
            moved = {at(REQUEST, path): value for path, value in changes.items()}
            yield self.forged(f"a request {name}", bad_at(REQUEST), moved)
        for name, seq, command, events in [
            ("a request on top of an open one", PROPOSAL, self.entry(STALLED)["command"], [requested(3)]),
            ("a move during a request", PROPOSAL, {"type": "skirmish.write_orders"}, []),
            ("a draw accepted during a request", PROPOSAL, {"type": "game.accept"}, []),
            ("a roll undone", STALLED, {"type": "game.undo"}, [{"type": "game.undone", "seq": LAST_ANSWER}]),
            ("a roll taken back", STALLED, {"type": "game.accept"}, [{"type": "game.taken_back", "to": ANSWER}]),
        ]:
            entry = self.entry(seq) | {
                "seat": "colonial",
                "command": verify.without(command, "signed"),
                "events": events,
            }
            yield self.signed(name, seq, host, {at(seq): entry})
        closed = {at(STALLED + 1): self.entry(STALLED + 1) | {"seat": "colonial", "command": CLOSED}}
        yield self.forged("a closed command during a request", bad_at(STALLED + 1), closed, "an open request")

    def answers(self) -> Iterator[Json]:
        guest, drawn = self.people["guest"].witness, self.entry(LAST_ANSWER)
        for name, path, value in [
            ("another link", "/command/link", OTHER_HASH),
            ("the anchor for a link", "/command/link", guest.links[0].hex()),
            ("the next link", "/command/link", guest.links[2].hex()),
            ("a stranger's key", "/command/key", STRANGER.key),
            ("another request's number", "/command/request", 2),
            ("another request's signature", "/command/signature", self.entry(STALLED + 1)["command"]["signature"]),
            ("a seat", "/seat", "native"),
            ("the umpire's hand in it", "/acted_by", "umpire"),
            ("the dice, though another is awaited", "/events", drawn["events"][:1]),
        ]:
            yield self.forged(f"an answer with {name}", bad_at(ANSWER), {at(ANSWER, path): value})
        witnessed, roll = drawn["events"]
        turned = roll["faces"][0] % 6 + 1
        for name, path, value in [
            ("from the witness that has answered", "/command", self.entry(ANSWER)["command"]),
            ("that mixes in no links", "/events", [roll]),
            ("that mixes them in twice", "/events/-", witnessed),
            ("that names another request", "/events/0/request", 2),
            ("with another face", "/events/1", roll | {"faces": [turned], "total": turned}),
        ]:
            yield self.forged(f"a last answer {name}", bad_at(LAST_ANSWER), {at(LAST_ANSWER, path): value})
        # With no roll after it, nothing but its place is wrong.
        stirred = [witnessed, {"type": "dice.entropy_added", "text": "chosen"}]
        changes = {at(LAST_ANSWER, "/events"): stirred, at(LAST_ANSWER, "/link"): ABSENT}
        yield self.forged("entropy once the links are known", bad_at(LAST_ANSWER), changes)
        again = [witnessed, {"type": "game.started"}, requested(2)]
        changes |= {at(LAST_ANSWER, "/events"): again, at(LAST_ANSWER, "/waiting"): []}
        yield self.forged("a last answer that asks again", bad_at(LAST_ANSWER), changes)
        late = self.entry(ANSWER) | {"seq": END + 1, "time": self.entry(END)["time"]}
        receipt = {"game": self.exports["skirmish"]["game"], **self.entry(UNANSWERED)}
        late["command"] = {"type": "dice.witness", **guest.answer(4, receipt)}
        yield self.forged("an answer after the end", bad_at(END + 1), {"/entries/-": late})

    def releases(self) -> Iterator[Json]:
        host, guest = self.people["host"], self.people["guest"]
        released, events = self.event(RELEASE, "game.witness_released"), self.entry(RELEASE)["events"]
        alone = {at(PROPOSAL, "/events"): [*self.entry(PROPOSAL)["events"], *events[-2:]]}
        yield self.forged("a release that only its proposer wants", bad_at(PROPOSAL), alone)
        yield self.signed("a release accepted by its proposer", RELEASE, guest.signer, {at(RELEASE, "/seat"): "native"})
        declined = {at(RELEASE, "/command/type"): "game.decline"}
        yield self.signed("a release that was declined", RELEASE, host.signer, declined)
        yield self.forged("another witness released", bad_at(RELEASE), {f"{released}/key": guest.witness.key})
        yield self.forged(
            "a release that keeps the old request", bad_at(RELEASE), {at(RELEASE, "/events"): events[:-1]}
        )
        yield self.forged("a new request with no release", bad_at(RELEASE), {released: ABSENT})
        receipt = {"game": self.exports["skirmish"]["game"], **self.entry(RELEASE)}
        for name, answer in {
            "from a released witness": host.witness.answer(3, receipt),
            "to a void request": self.entry(STALLED + 1)["command"],
        }.items():
            changes = {at(LONE_ANSWER, "/command"): {"type": "dice.witness", **answer}}
            yield self.forged(f"an answer {name}", bad_at(LONE_ANSWER), changes)

    def expected_keys(self) -> Iterator[Json]:
        host, guest, umpire = (self.people[name] for name in ("host", "guest", "umpire"))
        players = [f"colonial={host.signer.key}", f"native={guest.signer.key}"]
        expectations: list[tuple[str, Json, list[str], str]] = [
            ("the players' keys and a witness's", SOUND, [*players, f"witness={guest.witness.key}"], "skirmish"),
            ("a witness that was released", WITH_GAPS, [f"witness={host.witness.key}"], "skirmish"),
            ("another key for the guest", bad_at(JOIN), [f"native={STRANGER.key}"], "skirmish"),
            ("another key for the host", bad_at(1), [f"colonial={guest.signer.key}"], "skirmish"),
            ("a witness that is never registered", bad_at(1), [f"witness={guest.signer.key}"], "skirmish"),
            ("a key in a seat that it never holds", bad_at(1), [f"umpire={guest.signer.key}"], "skirmish"),
            ("keys in a branch", WITH_GAPS, players, "a branch"),
            ("a player's key but not the umpire's", WITH_GAPS, players[:1], "umpired"),
            ("a player's key and the umpire's", SOUND, [players[0], f"umpire={umpire.signer.key}"], "umpired"),
            ("only the later of a seat's two keys", bad_at(3), players, "umpired"),
        ]
        colonel = self.entry(3, "pontiac")["command"]["keys"]["signing"]
        expectations += [
            ("a regiment's two keys", SOUND, [f"80th={colonel}", f"80th={host.signer.key}"], "pontiac"),
            ("a regiment's first key", bad_at(8), [f"80th={colonel}"], "pontiac"),
        ]
        for name, verdict, keys, source in expectations:
            yield self.altered(f"expecting {name}", verdict | {"keys": keys}, {}, source)
        ordinary = {"base": "skirmish.json", "replace": []}
        yield {"name": "expecting keys in an ordinary game", **bad_at(1, keys=players), **ordinary}
        relabelled = ordinary | {"replace": [(verify.FORMAT, verify.GUARDED_FORMAT)]}
        yield {"name": "an ordinary game called orderly/2", **bad_at(1), **relabelled}
