#!/usr/bin/env python3
"""Checks an Orderly export: its hashes, seals, dice and signatures, and a guarded game's keys and witnesses.

It shares no code with the server, and follows docs/record.md alone. It runs no game's rules, so it cannot tell an
illegal move or a wrong modifier: `orderly verify` can. It needs only `pip install cryptography`.

Exit 0: nothing that it checks is wrong. 1: something is, and the entry is named. 2: a file cannot be read.
"""

import argparse
import codecs
import hashlib
import hmac
import json
import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.ciphers import Cipher
from cryptography.hazmat.primitives.ciphers.algorithms import ChaCha20

FORMAT = "orderly/1"
GUARDED_FORMAT = "orderly/2"
WITNESS_LINKS = 2**16
MOST_WITNESSES = 32
PRIME = 2**255 - 19
Y_OF_ORDER_8 = 0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826
MOST_LINKS = 2**17
MOST_WALKED = 2**26
MOST_PROBLEMS = 10
DEEPEST = 127
ZEROS = "0" * 64
OPENINGS = ("game.create", "game.branch")
NO_RULES = "This script cannot tell whether that exists, or a move or a modifier is legal. Run `orderly verify`."
SEATINGS = {"game.create": "game.opened", "game.join": "game.joined"}
GUARD_EVENTS = ("game.keys_registered", "game.witness_released", "dice.requested", "dice.witnessed")
LIMITS = [
    "The host can still read hands and sealed orders, choose a bot's moves, and refuse to serve.",
    "An umpire keeps all his powers, so he must not be the host.",
    "Any witness can stall the game. One that is awaited may also have answered, and been ignored by the host.",
    "Each release of a witness may give the host one re-roll.",
    "The console's code comes from the host, who could change it to use the keys that a browser holds.",
]
MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError)
Json = dict[str, Any]
Test = Callable[[Any], bool]


class Wrong(Exception):
    """Something that the record must hold to, and does not."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Wrong(otherwise)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", help="the export, or - for standard input")
    parser.add_argument("--public-key", type=bytes32, metavar="HEX", help="the key that must have signed it")
    parser.add_argument("--receipt", action="append", default=[], metavar="FILE", help="a receipt that you kept")
    parser.add_argument(
        "--key",
        action="append",
        default=[],
        type=role_and_key,
        metavar="SEAT=HEX",
        help="in a guarded game, a key that you know to be that seat's. Give a witness's as witness=HEX.",
    )
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    arguments = parser.parse_args()
    try:
        export = read_file(arguments.file, read_export)
        receipts = [read_file(name, read_receipt) for name in arguments.receipt]
    except Wrong as error:
        print(error, file=sys.stderr)
        return 2
    report = Verifier(export, arguments.key).report(arguments.public_key, receipts)
    print(json.dumps(report, indent=2) if arguments.json else "\n".join(describe(report)))
    return 0 if report["ok"] else 1


def role_and_key(text: str) -> tuple[str, str]:
    role, _, key = text.rpartition("=")
    if not role:
        raise ValueError("expected SEAT=HEX")
    return role, bytes32(key).hex()


def describe(report: Json) -> Iterator[str]:
    yield f"Game       {report['game']!a}, entries 1 to {report['entries']}"
    yield f"Signed by  {report['public_key']!a}"
    if report["key_is_expected"] is None:
        yield "           Anyone can sign with a key of their own. Give --public-key to expect the server's."
    else:
        yield f"           That is {'' if report['key_is_expected'] else 'NOT '}the expected key."
    for receipt in report["receipts"]:
        yield f"Receipt    entry {receipt['seq']}: checked, and it {'holds' if receipt['ok'] else 'FAILS'}"
    yield f"Rolls      {report['rolls_verified']} recomputed"
    if guard := report["guard"]:
        for heading, sentences in (("Guarded", guard["plain"]), ("Limits", guard["limits"])):
            yield from (f"{'' if at else heading:11}{sentence}" for at, sentence in enumerate(sentences))
    for gap in report["unchecked"]:
        yield f"Unchecked  {gap['detail']}: {gap['count']}"
    rules = report["rules"]
    yield f"Unchecked  the rules. The record claims revision {rules['revision']!a:.20} of {rules['ruleset']!a:.64}."
    yield f"           {rules['detail']}"
    for problem in report["problems"]:
        yield f"Entry {problem['seq']}: {problem['detail']}"
    if report["ok"]:
        yield "Nothing is wrong with the hashes, seals, dice and signatures. The rules were not checked."
    else:
        yield "This record is not to be trusted."


@dataclass
class Findings:
    problems: dict[int, str] = field(default_factory=dict)
    """The first thing that is wrong with each bad entry."""
    unchecked: Counter[str] = field(default_factory=Counter)

    @contextmanager
    def blaming(self, seq: int) -> Iterator[None]:
        """Checking goes on past a fault, since a later entry can prove that an earlier one is bad."""
        try:
            yield
        except Wrong as error:
            self.problems.setdefault(seq, str(error))
        except MISSHAPEN as error:
            self.problems.setdefault(seq, f"A field is missing or malformed: {error!a:.200}.")


class Verifier:
    def __init__(self, export: Json, known_keys: Sequence[tuple[str, str]] = ()) -> None:
        self.export, self.entries, self.findings = export, export["entries"], Findings()
        self.dice = DiceCheck(self.findings, {hash_of(secret): secret for secret in export.get("secrets", [])})
        self.hashes: dict[int, str] = {}
        # The game that wrote each entry, from entry 0. A branch's export begins with its ancestors' entries.
        self.writers: list[object] = [None]
        self.first_closed: int | None = None
        self.guard = GuardCheck(self.findings, self.entries, known_keys)

    def report(self, expected_key: bytes | None, kept: list[Json]) -> Json:
        for seq, entry in enumerate(self.entries, start=1):
            self.writers.append(self.writers[-1])
            with self.findings.blaming(seq):
                self.check_entry(entry, seq)
        with self.findings.blaming(1):
            due = GUARDED_FORMAT if self.guard.is_guarded else FORMAT
            require(self.export["format"] == due, f"The format of this game is {due}.")
            require(self.guard.is_guarded or not self.guard.known_keys, "You expect keys, but it is not guarded.")
        self.check_ending()
        own_key = self.export["public_key"]
        key = expected_key.hex() if expected_key else own_key
        with self.findings.blaming(len(self.entries)):
            require(key == own_key, "It was signed with another key.")
        receipts = [
            {name: one[name] for name in ("game", "seq", "hash")} | {"ok": self.holds(one, key)} for one in kept
        ]
        self.dice.check_hidden()
        if not self.findings.problems:
            with self.findings.blaming(1):
                self.guard.check_known_keys()

        problems = sorted(self.findings.problems.items())[:MOST_PROBLEMS]
        rules = {"checked": False, "ruleset": None, "revision": None, "detail": NO_RULES}
        with suppress(*MISSHAPEN):
            rules |= {"ruleset": self.entries[0]["command"]["ruleset"], "revision": self.entries[0]["revision"]}
        return {
            "ok": not problems,
            "game": self.export["game"],
            "public_key": own_key,
            "key_is_expected": key == own_key if expected_key else None,
            "receipts": receipts,
            "entries": len(self.entries),
            "rolls_verified": self.dice.rolls_verified,
            "problems": [{"seq": seq, "detail": detail} for seq, detail in problems],
            "unchecked": [{"detail": detail, "count": count} for detail, count in self.findings.unchecked.items()],
            "rules": rules,
            "guard": self.guard.report() if self.guard.is_guarded else None,
        }

    def check_entry(self, entry: Json, seq: int) -> None:
        command, events = entry["command"], entry["events"]
        require(isinstance(command, dict) and isinstance(events, list), "It is damaged.")
        opens_a_game = command.get("type") in OPENINGS
        if opens_a_game:
            self.writers[seq], self.first_closed = command.get("id"), None
        for check in (self.check_hash, self.check_place):
            with self.findings.blaming(seq):
                check(entry, seq)
        with self.findings.blaming(seq):
            check_form(entry)
        with self.findings.blaming(seq):
            self.guard.read(entry, seq)
        with self.findings.blaming(seq):
            self.dice.read(entry, seq, opens_a_game, self.guard.links_to_mix)
        if closed := sum(map(is_closed, [command, *events])):
            self.findings.unchecked["parts that are still sealed"] += closed
            self.first_closed = self.first_closed or seq
        if self.first_closed and self.dice.has_ended:
            self.findings.problems.setdefault(self.first_closed, "A seal is still closed, though its game has ended.")

    def check_hash(self, entry: Json, seq: int) -> None:
        self.hashes[seq] = entry_hash(entry)
        for part in filter(is_opened, [entry["command"], *entry["events"]]):
            salt = part["seal"]["salt"]
            matches = is_hex(salt) and part["seal"] == {"salt": salt, "digest": seal_digest(part)}
            require(matches, "A sealed part does not match its digest.")
        require(self.hashes[seq] == entry["hash"], "Its hash is not of its contents.")

    def check_place(self, entry: Json, seq: int) -> None:
        command, revision = entry["command"], entry["revision"]
        require(is_whole(entry["seq"]) and entry["seq"] == seq, "It is missing or out of place.")
        before = self.entries[seq - 2]["hash"] if seq > 1 else ZEROS
        require(entry["prev"] == before, "It does not follow the entry before.")
        is_its_games = is_whole(revision, least=1) and revision == self.entries[0]["revision"]
        require(is_its_games, "Its revision of the rules is not its game's.")
        require((command["type"] == "game.create") == (seq == 1), "A game is created in its first entry, and once.")
        if command["type"] == "game.create":
            components_hash = sha256(canonical(self.export["components"])).hex()
            require(components_hash == command["components_hash"], "The components are not those that it names.")
        if command["type"] == "game.branch":
            fork = command["parent"]["seq"]
            require(is_whole(fork) and fork == seq - 1, "It does not branch from the entry before.")

    def check_ending(self) -> None:
        receipt, last = self.export["receipt"], len(self.entries)
        with self.findings.blaming(min(receipt["seq"], last) + 1):
            require(0 < receipt["seq"] == last, "It is missing, or the export's receipt does not cover it.")
            self.holds(receipt, self.export["public_key"])
        if not self.findings.problems and self.export["game"] != self.writers[-1]:
            self.findings.problems[last] = "The export names another game."

    def holds(self, receipt: Json, key: str) -> bool:
        seq, last = receipt["seq"], len(self.entries)
        text = f"{FORMAT} {receipt['game']} {seq} {receipt['hash']}"
        demands = [
            (is_signed(key, text, receipt["signature"]), seq, f"Its receipt was not signed with the key {key}."),
            (receipt["game"] == self.writers[min(seq, last)], seq, "Its receipt is for another game."),
            (seq <= last, last + 1, f"It is missing, though there is a receipt for entry {seq}."),
            (receipt["hash"] == self.hashes.get(seq), seq, "It differs from its receipt: the history was rewritten."),
        ]
        for holds, blamed, otherwise in demands:
            if not holds:
                self.findings.problems.setdefault(blamed, otherwise)
                return False
        return True


def check_form(entry: Json) -> None:
    command, seat = entry["command"], entry["seat"]
    require(is_time(entry["time"]), "Its time is not of the form 2025-05-07T10:00:00.000Z.")
    require(
        seat is None if command["type"] in (*OPENINGS, "dice.witness") else is_text(seat), "Its seat is not its sender."
    )
    require(entry.get("acted_by", "umpire") == "umpire", "Someone other than the umpire acts for its seat.")
    require(list_of(is_text)(entry["waiting"]), "It does not list the seats that are awaited.")
    for part in [command, *entry["events"]]:
        require(is_text(part["type"]), "A command or event has no type.")
        if is_closed(part):
            require(part == closed_form(part) and is_hex(part["seal"]["digest"]), "A closed part is not only a digest.")


def entry_hash(entry: Json) -> str:
    command, *events = (closed_form(part) if is_opened(part) else part for part in [entry["command"], *entry["events"]])
    return sha256(canonical(without(entry, "hash") | {"command": command, "events": events})).hex()


def seal_digest(part: Json) -> str:
    return sha256(bytes32(part["seal"]["salt"]) + canonical(without(part, "seal"))).hex()


def closed_form(part: Json) -> Json:
    return {"type": "sealed", "seal": {"digest": part["seal"]["digest"]}}


def is_closed(part: Any) -> bool:
    return isinstance(part, dict) and part.get("type") == "sealed"


def is_opened(part: Any) -> bool:
    return isinstance(part, dict) and "seal" in part and not is_closed(part)


def is_signed(key: str, text: str, signature: Any) -> bool:
    if not is_hex(signature, 64) or has_small_order(key) or has_small_order(signature[:64]):
        return False
    try:
        Ed25519PublicKey.from_public_bytes(bytes32(key)).verify(bytes.fromhex(signature), text.encode())
    except InvalidSignature:
        return False
    return True


def has_small_order(point: str) -> bool:
    """With such a key one signature fits any message, and OpenSSL lets it through."""
    y = int.from_bytes(bytes32(point), "little") % 2**255 % PRIME
    return min(y, PRIME - y) in (0, 1, Y_OF_ORDER_8)


def is_key(value: Any) -> bool:
    """The one encoding of a point on the curve, which is not of small order."""
    if not is_hex(value) or has_small_order(value):
        return False
    y = int.from_bytes(bytes32(value), "little") % 2**255
    x_squared = (y * y - 1) * pow(1 - 121665 * pow(121666, -1, PRIME) * y * y, -1, PRIME)
    return y < PRIME and pow(x_squared, (PRIME - 1) // 2, PRIME) == 1


def command_digest(command: Json) -> str:
    return sha256(canonical(without(without(command, "signed"), "seal"))).hex()


def command_text(game: str, seat: str, after_hash: str, command: Json) -> str:
    return f"{GUARDED_FORMAT} command {game} {seat} {after_hash} {command_digest(command)}"


def witness_text(game: str, seq: int, request_hash: str) -> str:
    return f"{GUARDED_FORMAT} witness {game} {seq} {request_hash}"


def witnessed_mix(mix: str, links_by_key: dict[str, str]) -> str:
    return sha256(b"".join(map(bytes32, [mix, *(links_by_key[key] for key in sorted(links_by_key))]))).hex()


BOT = "a bot"
"""A seat's holder is this, a key, or None."""


@dataclass
class Signer:
    seats: list[str]
    """All that it has held."""
    commands: int = 0


@dataclass
class Witness:
    seats: list[str]
    link: str
    """The last that it gave, or its anchor."""
    link_number: int = 0
    answers: int = 0
    released: int | None = None


@dataclass
class Request:
    number: int
    seq: int
    links: dict[str, str] = field(default_factory=dict)


@dataclass
class Release:
    key: str
    consents: set[str | None] = field(default_factory=set)


class GuardCheck:
    """Follows who holds each seat, and what each witness owes."""

    def __init__(self, findings: Findings, entries: list[Json], known_keys: Sequence[tuple[str, str]]) -> None:
        self.findings, self.entries, self.known_keys = findings, entries, known_keys
        self.is_guarded = self.has_branched = False
        self.ids: list[str] = []
        self.holders: dict[str, str | None] = {}
        self.signers: dict[str, Signer] = {}
        self.witnesses: dict[str, Witness] = {}
        self.request: Request | None = None
        self.release: Release | None = None
        self.requests = self.last_witnessed = 0
        # These two are of the entry in hand.
        self.is_signed = False
        self.links_to_mix: dict[str, str] = {}

    def read(self, entry: Json, seq: int) -> None:
        self.is_signed, self.links_to_mix = False, {}
        command, kinds = entry["command"], [event["type"] for event in entry["events"]]
        self.is_guarded |= seq == 1 and command.get("guarded") is True
        self.has_branched |= command["type"] == "game.branch"
        if self.is_guarded and command["type"] in OPENINGS:
            require(command["id"] not in self.ids, "It is a branch with the id of a game before it.")
            self.ids.append(command["id"])
        if self.has_branched or not self.is_guarded:
            if self.is_guarded and self.known_keys:
                self.findings.unchecked["entries of a branch, which nobody signs or witnesses"] += 1
            is_ordinary = command["type"] != "dice.witness" and not any(kind in GUARD_EVENTS for kind in kinds)
            require(is_ordinary, "It holds what only a guarded game may.")
            return
        if command["type"] == "dice.witness":
            self.read_answer(entry, kinds)
        else:
            self.read_command(entry, seq, kinds)
        for at, event in enumerate(entry["events"]):
            self.read_seating(entry, event, at, kinds)
            self.read_dice(entry, seq, event, at, kinds)

    def known_for(self, role: str) -> list[str]:
        return [key for its_role, key in self.known_keys if its_role == role]

    def in_force(self) -> list[str]:
        return [key for key, witness in self.witnesses.items() if not witness.released]

    def awaited(self) -> list[str]:
        return [key for key in self.in_force() if self.request and key not in self.request.links]

    def read_command(self, entry: Json, seq: int, kinds: list[str]) -> None:
        command, kind = entry["command"], entry["command"]["type"]
        proposal = command.get("proposal") if kind == "game.propose" else None
        proposes_release = isinstance(proposal, dict) and proposal.get("type") == "release_witness"
        replies = self.release and kind in ("game.accept", "game.decline")
        may_come = not self.request or kind in ("game.resign", "game.end") or proposes_release or replies
        if proposes_release:
            self.release = Release(command["proposal"].get("key"))
        elif kind != "game.accept":
            self.release = None
        if kind in SEATINGS:
            require(kinds.count(SEATINGS[kind]) == 1, "It does not seat its one new player.")
        else:
            self.check_sender(entry, seq)
        require(may_come, "It comes while the witnesses are still asked for an earlier command's dice.")
        if self.release:
            self.release.consents.add(self.holders.get(entry["seat"]))

    def check_sender(self, entry: Json, seq: int) -> None:
        command, sender = entry["command"], "umpire" if "acted_by" in entry else entry["seat"]
        holder, is_bare = self.holders.get(sender), "signed" not in command and "acted_by" not in entry
        if holder is None:
            raise Wrong("Nobody holds the seat that sent it.")
        if holder == BOT:
            require(is_bare, "A bot's move is neither signed nor the umpire's.")
        elif entry.get("standing_order") is True:
            require(is_bare and not command["type"].startswith(("game.", "dice.")), "No standing order can send it.")
            self.findings.unchecked["moves sent by standing orders, which only the rules can judge"] += 1
        elif is_closed(command):
            self.findings.unchecked["signatures inside seals that are still closed"] += 1
        else:
            self.check_signature(entry, seq, holder)
        knows_a_player = any(role != "witness" for role, _ in self.known_keys)
        if sender == "umpire" and knows_a_player and not self.known_for("umpire"):
            self.findings.unchecked["commands of an umpire whose key you did not give"] += 1

    def check_signature(self, entry: Json, seq: int, key: str) -> None:
        command, seat = entry["command"], entry["seat"]
        require("signed" in command, "Its sender did not sign it.")
        after = command["signed"]["after"]
        require(is_whole(after, 1, seq), "It is not signed to follow an earlier entry.")
        for between in self.entries[after : seq - 1]:
            is_wholly_sealed = all("seal" in part for part in [between["command"], *between["events"]])
            require(is_wholly_sealed and between["seat"] != seat, f"It was signed to follow entry {after}.")
        text = command_text(self.ids[0], seat, self.entries[after - 1]["hash"], command)
        require(is_signed(key, text, command["signed"]["signature"]), f"It was not signed with its seat's key, {key}.")
        self.is_signed = True
        self.signers[key].commands += 1

    def read_answer(self, entry: Json, kinds: list[str]) -> None:
        answer, request = check_fields(entry["command"], ANSWER), self.request
        if not request or answer["request"] != request.number:
            raise Wrong("It answers a request that is not open.")
        key, link = answer["key"], answer["link"]
        require(key in self.awaited() and "acted_by" not in entry, "It is not from an awaited witness.")
        witness, request.links[key] = self.witnesses[key], link
        before, steps = witness.link, request.number - witness.link_number
        witness.link, witness.link_number = link, request.number
        is_last = not self.awaited()
        if is_last:
            self.request, self.release, self.links_to_mix = None, None, request.links
        require(request.number <= WITNESS_LINKS, "Its link is past the end of the witness's chain.")
        for _ in range(steps):
            link = hash_of(link)
        require(link == before, "Its link is not of that witness's chain.")
        text = witness_text(self.ids[0], request.seq, self.entries[request.seq - 1]["hash"])
        require(is_signed(key, text, answer["signature"]), f"Its witness did not sign for entry {request.seq}.")
        witness.answers += 1
        require(kinds[:1] == (["dice.witnessed"] if is_last else []), "The last answer, and no other, draws the dice.")
        if is_last and (known := self.known_for("witness")) and not request.links.keys() & known:
            self.findings.unchecked["requests that no witness of yours answered"] += 1

    def read_seating(self, entry: Json, event: Json, at: int, kinds: list[str]) -> None:
        command, sender, kind = entry["command"], entry["seat"], kinds[at]
        if kind in SEATINGS.values():
            require(kinds[at + 1 : at + 2] == ["game.keys_registered"], "It takes a seat, but registers no keys.")
        if kind in ("game.left", "game.handed_over", "game.taken_over"):
            require(event["seat"] in self.holders, "It names a seat that the game does not have.")
        match kind:
            case "game.opened":
                require(command["type"] == "game.create", "It opens a game that is already open.")
                self.holders = {seat: None if to in ("me", "invite") else BOT for seat, to in event["seats"].items()}
            case "game.joined":
                is_its_own = command["type"] == "game.join" and event["seat"] == sender
                is_free = sender in self.holders and self.holders[sender] is None
                require(is_its_own and is_free, "It joins a seat that is taken, or is not its own.")
            case "game.keys_registered":
                require(at and kinds[at - 1] in SEATINGS.values(), "It registers keys, but takes no seat.")
                self.register(event, entry["events"][at - 1])
            case "game.left" | "game.handed_over":
                seat = event["seat"]
                if kind == "game.left":
                    is_asked_for = (command["type"], sender) == ("game.leave", seat)
                else:
                    is_asked_for = (command["type"], sender, command.get("seat")) == ("game.hand_over", "umpire", seat)
                require(self.is_signed and is_asked_for, "A seat changes hands with no signed command for it.")
                self.holders[seat] = None if event["to"] == "invite" else BOT
            case "game.taken_over":
                is_asked_for = (command["type"], sender) == ("game.take_over", event["by"])
                require(self.is_signed and is_asked_for, "A seat changes hands with no signed command for it.")
                key = self.holders.get(sender) or BOT
                require(key != BOT and self.holders.get(event["seat"]) in (None, BOT), "It takes a person's seat.")
                self.seat(key, event["seat"])
            case "game.time_claimed":
                raise Wrong("A guarded game has no clock.")

    def register(self, event: Json, seating: Json) -> None:
        is_opening = seating["type"] == "game.opened"
        seats = [seat for seat, to in seating["seats"].items() if to == "me"] if is_opening else [seating["seat"]]
        are_those = list_of(is_text)(event["seats"]) and sorted(event["seats"]) == sorted(seats)
        require(are_those, "It registers keys for other seats than it takes.")
        self.signers[self.new_key(event["signing"])] = Signer([])
        if "witness" in event:
            key, anchor = self.new_key(event["witness"]["key"]), event["witness"]["anchor"]
            require(is_hex(anchor), "Its witness has no anchor.")
            require(len(self.witnesses) < MOST_WITNESSES, f"A game has at most {MOST_WITNESSES} witnesses.")
            self.witnesses[key] = Witness(seats, anchor)
        for seat in seats:
            self.seat(event["signing"], seat)

    def new_key(self, key: str) -> str:
        require(is_key(key), "It registers a key that is malformed or weak.")
        require(key not in self.signers and key not in self.witnesses, "It registers a key for the second time.")
        return key

    def seat(self, key: str, seat: str) -> None:
        self.holders[seat] = key
        self.signers[key].seats.append(seat)
        known = self.known_for(seat)
        require(not known or key in known, f"It gives the seat {seat!a} to a key that you did not expect, {key}.")

    def read_dice(self, entry: Json, seq: int, event: Json, at: int, kinds: list[str]) -> None:
        match kinds[at]:
            case "dice.committed":
                require(at == 0, "Its commitment is not its first event.")
                require(event["mode"] == "sealed" and not event["supplied_dice"], "Its dice are seeded or supplied.")
            case "dice.entropy_added":
                require(not self.requests, "It adds entropy after the witnesses were asked.")
            case "dice.requested":
                self.open_request(entry, seq, event, at, kinds)
            case "dice.witnessed":
                is_due = self.links_to_mix and at == 0 and event["request"] == self.requests
                require(is_due, "It says that the witnesses have answered, out of place.")
                self.last_witnessed = seq
            case "dice.rolled":
                require(self.links_to_mix, "It draws dice that no witness answered for.")
            case "dice.revealed":
                self.request = None
            case "game.undone" | "game.taken_back":
                name, least = ("seq", 1) if kinds[at] == "game.undone" else ("to", 0)
                stays_clear = not self.request and is_whole(event[name], self.last_witnessed + least)
                require(stays_clear, "It goes back across a request for dice.")
            case "game.witness_released":
                self.release_witness(event["key"], seq)
                is_asked_again = not self.request or kinds[at + 1 :] == ["dice.requested"]
                require(is_asked_again, "It releases a witness, but does not ask the others again.")

    def open_request(self, entry: Json, seq: int, event: Json, at: int, kinds: list[str]) -> None:
        before, self.requests = self.request, self.requests + 1
        self.request = Request(self.requests, seq)
        require(event["request"] == self.requests, "Its request is out of sequence.")
        follows = kinds[at - 1] if at else None
        is_in_place = follows == "game.witness_released" if before else follows in (None, "game.started")
        require(is_in_place and at == len(kinds) - 1 and not entry["waiting"], "Its request is out of place.")
        require(not self.links_to_mix, "An answer makes a request.")
        require(self.in_force(), "It asks for dice, but there is no witness.")

    def release_witness(self, key: str, seq: int) -> None:
        release, self.release = self.release, None
        people = set(self.holders.values()) - {None, BOT}
        is_agreed = release and release.key == key and people <= release.consents
        require(is_agreed, "It releases a witness without everyone's consent.")
        require(key in self.in_force() and len(self.in_force()) > 1, "That witness is the last, or is not in force.")
        self.witnesses[key].released = seq

    def check_known_keys(self) -> None:
        for role, key in self.known_keys:
            if role == "witness":
                require(key in self.witnesses, f"The witness {key} is never registered.")
            else:
                require(key in self.signers and role in self.signers[key].seats, f"The key {key} never holds {role!a}.")

    def report(self) -> Json:
        awaited = [] if self.has_branched else self.awaited()
        return {
            "signers": [
                {"key": key, "seats": one.seats, "commands": one.commands} for key, one in self.signers.items()
            ],
            "witnesses": [
                {"key": key, "seats": one.seats, "answers": one.answers, "released": one.released}
                for key, one in self.witnesses.items()
            ],
            "awaited": awaited,
            "plain": list(self.sentences(awaited)),
            "limits": LIMITS,
        }

    def sentences(self, awaited: list[str]) -> Iterator[str]:
        known = [key for _, key in self.known_keys]

        def named(role: str, key: str, seats: list[str]) -> str:
            owner = " and ".join(map(ascii, seats)) or "the game's maker"
            return f"The {role} of {owner} ({key:.16}, {'as' if key in known else 'not one that'} you expected)"

        for key, signer in self.signers.items():
            yield f"{named('key', key, signer.seats)} signed {counted(signer.commands, 'command')}."
        for key, witness in self.witnesses.items():
            released = f", and was released in entry {witness.released}" if witness.released else ""
            yield f"{named('witness', key, witness.seats)} answered {counted(witness.answers, 'request')}{released}."
        for key in awaited:
            yield f"{named('witness', key, self.witnesses[key].seats)} is awaited for request {self.requests}."
        if self.has_branched:
            yield "This is a branch. Nobody signs or witnesses its own entries."
        if not known:
            yield "A host could put his own keys in a player's place. Give --key to expect those that you know."


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


@dataclass
class Dice:
    """The dice of one game or branch, from its `dice.committed` on."""

    seq: int
    committed: Json
    link: str
    mix: str
    links_used: int = 0
    has_drawn: bool = False


@dataclass
class DiceCheck:
    findings: Findings
    secrets: dict[str, str]
    dice: Dice | None = None
    has_ended: bool = False
    last_roll: int = 0
    closed_since_roll: int = 0
    links_walked: int = 0
    rolls_verified: int = 0
    open_words: Iterator[int] | None = None
    """The stream of the entry in hand."""
    links_to_mix: dict[str, str] = field(default_factory=dict)
    """The witnesses' links, by key, if the entry in hand is the last answer to a request."""
    hidden: list[tuple[int, Json, Dice]] = field(default_factory=list)

    def read(self, entry: Json, seq: int, opens_a_game: bool, links_to_mix: dict[str, str]) -> None:
        self.open_words, self.links_to_mix = None, links_to_mix
        for event in entry["events"]:
            self.closed_since_roll += is_closed(event)
            with self.findings.blaming(seq):
                if event["type"].startswith("dice."):
                    self.read_event(event, seq, entry.get("link"), opens_a_game)
        require(not opens_a_game or (self.dice and self.dice.seq == seq), "It does not commit to its dice.")
        require("link" not in entry or self.open_words, "It uses up a link, but draws no open dice.")

    def read_event(self, event: Json, seq: int, link: Any, opens_a_game: bool) -> None:
        kind, dice = event["type"], self.dice
        require(kind in DICE_EVENTS, "It holds an unknown dice event.")
        check_fields(event, DICE_EVENTS[kind])
        if kind == "dice.committed":
            self.commit(event, seq, opens_a_game)
        elif not dice or self.has_ended or (opens_a_game and dice.seq != seq):
            raise Wrong("It uses dice with no commitment in force.")
        elif kind == "dice.rolled":
            self.roll(dice, event, seq, link)
        elif kind == "dice.revealed":
            self.reveal(dice.committed, event["secret"])
        elif kind == "dice.witnessed":
            dice.mix = witnessed_mix(dice.mix, self.links_to_mix)
        elif kind == "dice.entropy_added":
            require(not dice.has_drawn, "It adds entropy after dice were drawn.")
            dice.mix = sha256(bytes32(dice.mix) + event["text"].encode()).hex()

    def commit(self, event: Json, seq: int, opens_a_game: bool) -> None:
        before, self.dice, self.has_ended = self.dice, Dice(seq, event, event["anchor"], event["mix"]), False
        require(opens_a_game and not (before and before.seq == seq), "It commits to new dice in the middle of a game.")
        require(1 <= event["links"] <= MOST_LINKS, f"A chain has from 1 to {MOST_LINKS} links.")
        carries_on = False
        if before and before.committed["secret_hash"] == event["secret_hash"]:
            require(event["mode"] == "seeded", "Its dice are called sealed, but their secret is the parent's.")
            carries_on = (event["anchor"], event["mix"]) == (before.link, before.mix)
        require(carries_on or event["mix"] == ZEROS, "Its dice do not start from an empty mix.")

    def reveal(self, committed: Json, secret: str) -> None:
        self.has_ended = True
        self.links_walked += committed["links"]
        require(hash_of(secret) == committed["secret_hash"], "It reveals a secret that was not committed to.")
        if self.links_walked > MOST_WALKED:
            self.findings.unchecked["anchors, in a record with too many chains to walk"] += 1
        else:
            link = hmac.digest(bytes32(secret), b"chain", "sha256")
            for _ in range(min(committed["links"], MOST_LINKS)):
                link = sha256(link)
            require(link.hex() == committed["anchor"], "The secret that it reveals does not give the anchor.")
        self.secrets[committed["secret_hash"]] = secret

    def roll(self, dice: Dice, roll: Json, seq: int, link: Any) -> None:
        number, sides, faces = roll["roll"], roll["sides"], roll["faces"]
        # Any closed event may be a roll.
        is_in_order = 0 < number - self.last_roll <= 1 + self.closed_since_roll
        self.last_roll, self.closed_since_roll, dice.has_drawn = number, 0, True
        require(is_in_order, f"Roll {number} is out of sequence.")
        require(faces and all(1 <= face <= sides for face in faces), f"Roll {number} has no such faces.")
        total = sum(faces) + sum(modifier["value"] for modifier in roll["modifiers"])
        require(roll["total"] == total, f"Roll {number} adds up to {total}, not {roll['total']}.")
        if roll["source"] == "open":
            self.open_words = self.open_words or follow(dice, link)
            self.compare(roll, self.open_words)
        elif roll["source"] == "hidden":
            require("seal" in roll, f"Roll {number} is neither open nor sealed.")
            self.hidden.append((seq, roll, replace(dice)))
        else:
            require(dice.committed["supplied_dice"], f"Roll {number} was supplied, which this game does not allow.")
            self.findings.unchecked["supplied rolls, for which there is no key"] += 1

    def check_hidden(self) -> None:
        """Hidden rolls wait until every secret that the record gives is known."""
        for seq, roll, dice in self.hidden:
            if secret := self.secrets.get(dice.committed["secret_hash"]):
                key = hmac.digest(bytes32(secret), b"hidden:%d" % roll["roll"], "sha256")
                with self.findings.blaming(seq):
                    self.compare(roll, words(key, bytes32(dice.mix)))
            else:
                self.findings.unchecked["hidden rolls, for which there is no key"] += 1

    def compare(self, roll: Json, stream: Iterator[int]) -> None:
        drawn = [face(stream, roll["sides"]) for _ in roll["faces"]]
        require(roll["faces"] == drawn, f"Roll {roll['roll']} shows {roll['faces']}, but its key gives {drawn}.")
        self.rolls_verified += 1


def follow(dice: Dice, link: Any) -> Iterator[int]:
    """Moves the dice on to an entry's link, and gives that link's stream."""
    require(is_hex(link), "It draws open dice without a link.")
    before, dice.link, dice.links_used = dice.link, link, dice.links_used + 1
    require(hash_of(link) == before, "Its link does not hash to the one before.")
    require(dice.links_used <= dice.committed["links"], "It draws past the end of the chain.")
    return words(bytes32(link), bytes32(dice.mix))


def words(key: bytes, mix: bytes) -> Iterator[int]:
    stream = Cipher(ChaCha20(sha256(key + mix), bytes(16)), mode=None).encryptor()
    while True:
        yield int.from_bytes(stream.update(bytes(4)), "little")


def face(stream: Iterator[int], sides: int) -> int:
    return next(word for word in stream if word < 2**32 - 2**32 % sides) % sides + 1


def is_text(value: Any) -> bool:
    return isinstance(value, str)


def is_hex(value: Any, length: int = 32) -> bool:
    return is_text(value) and len(value) == 2 * length and not value.strip("0123456789abcdef")


def is_whole(value: Any, least: int = 0, limit: int = 2**53) -> bool:
    return type(value) is int and least <= value < limit


def is_count(value: Any) -> bool:
    return is_whole(value, 0, 2**32)


def is_amount(value: Any) -> bool:
    return is_whole(value, -(2**31), 2**31)


def is_time(text: str) -> bool:
    """Parsers forgive different things, so only the very text that the server would write counts."""
    with suppress(ValueError):
        time = datetime.fromisoformat(text).replace(tzinfo=None)
        return time.year >= 1970 and time.isoformat(timespec="milliseconds") + "Z" == text
    return False


def list_of(test: Test) -> Test:
    return lambda value: isinstance(value, list) and all(map(test, value))


def object_of(fields: dict[str, Test]) -> Test:
    return lambda value: isinstance(value, dict) and all(test(value.get(name)) for name, test in fields.items())


def check_fields(value: Any, fields: dict[str, Test]) -> Json:
    require(isinstance(value, dict), "It is not a JSON object.")
    for name, test in fields.items():
        require(test(value.get(name)), f"Its `{name}` is missing or of the wrong type.")
    return dict(value)


RECEIPT: dict[str, Test] = {"game": is_text, "seq": is_whole, "hash": is_hex, "signature": is_text}
EXPORT: dict[str, Test] = {
    "game": is_text,
    "public_key": is_hex,
    "entries": lambda entries: isinstance(entries, list),
    "receipt": object_of(RECEIPT),
}
DICE_EVENTS: dict[str, dict[str, Test]] = {
    "dice.committed": {
        "mode": lambda mode: mode in ("sealed", "seeded"),
        **dict.fromkeys(["anchor", "secret_hash", "mix"], is_hex),
        "links": is_count,
        "supplied_dice": lambda allowed: isinstance(allowed, bool),
    },
    "dice.entropy_added": {"text": is_text},
    "dice.rolled": {
        "roll": is_whole,
        "source": lambda source: source in ("open", "hidden", "supplied"),
        "sides": is_count,
        "faces": list_of(is_count),
        "seat": lambda seat: seat is None or is_text(seat),
        **dict.fromkeys(["rule", "purpose", "outcome"], is_text),
        "modifiers": list_of(object_of({"value": is_amount, "reason": is_text})),
        "total": is_amount,
    },
    "dice.revealed": {"secret": is_hex},
    "dice.requested": {"request": is_whole},
    "dice.witnessed": {"request": is_whole},
}
ANSWER: dict[str, Test] = {"key": is_hex, "request": is_whole, "link": is_hex, "signature": is_text}


def read_file(name: str, read: Callable[[bytes], Json]) -> Json:
    try:
        return read(sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes())
    except (OSError, Wrong) as error:
        raise Wrong(f"cannot read {name}: {error}") from None


def read_export(raw: bytes) -> Json:
    export = check_fields(parse(raw), {})
    require(export.get("format") in (FORMAT, GUARDED_FORMAT), f"Its format is not {FORMAT} or {GUARDED_FORMAT}.")
    require("components" in export, "Its `components` are missing.")
    require(list_of(is_hex)(export.get("secrets", [])), "Its `secrets` are of the wrong type.")
    return check_fields(export, EXPORT)


def read_receipt(raw: bytes) -> Json:
    """A receipt, or a whole answer that holds one."""
    document = check_fields(parse(raw), {})
    return check_fields(document.get("receipt", document), RECEIPT)


def parse(raw: bytes) -> Any:
    """Strict JSON in UTF-8, or in UTF-16 with a byte-order mark."""
    try:
        text = raw.decode("utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
        value = json.loads(
            text, object_pairs_hook=unrepeated, parse_int=number, parse_float=number, parse_constant=number
        )
        check_texts_and_depth(value, depth=1)
    except (ValueError, RecursionError) as error:
        raise Wrong(f"It is not strict JSON: {error}.") from None
    return value


def unrepeated(pairs: list[tuple[str, Any]]) -> Json:
    """Readers disagree on which of two equal keys counts, so one could show what another did not check."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ValueError(f"the key {Counter(key for key, _ in pairs).most_common(1)[0][0]!a} is repeated")
    for key in fields:
        require(not key.startswith("$serde_json::private::"), f"The key {key!a} is reserved.")
    return fields


def number(text: str) -> int | float:
    """As RFC 8785 has it: the nearest double, however it is spelt."""
    if not math.isfinite(value := float(text)):
        raise ValueError(f"the number {text:.20} is out of range")
    return int(value) if value.is_integer() else value


def check_texts_and_depth(value: Any, depth: int) -> None:
    if isinstance(value, str):
        value.encode()  # Fails on half of a surrogate pair.
    elif isinstance(value, dict | list):
        require(depth <= DEEPEST, f"It is nested over {DEEPEST} levels deep.")
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            check_texts_and_depth(inner, depth + 1)


def canonical(value: Any) -> bytes:
    """RFC 8785, for JSON that holds no fractions."""
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: key.encode("utf-16-be"))
        return b"{" + b",".join(canonical(key) + b":" + canonical(value[key]) for key in keys) + b"}"
    if isinstance(value, list):
        return b"[" + b",".join(map(canonical, value)) + b"]"
    if isinstance(value, int | float):
        require(isinstance(value, int) and abs(value) < 2**53, f"It holds {value:g}, a number that no record may.")
    return json.dumps(value, ensure_ascii=False).encode()


def without(fields: Json, key: str) -> Json:
    return {name: value for name, value in fields.items() if name != key}


def bytes32(text: str) -> bytes:
    if len(raw := bytes.fromhex(text)) != 32:
        raise ValueError("expected 64 hex digits")
    return raw


def hash_of(digits: str) -> str:
    return sha256(bytes32(digits)).hex()


def sha256(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


if __name__ == "__main__":
    sys.exit(main())
