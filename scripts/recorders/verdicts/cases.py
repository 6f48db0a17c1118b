"""Each record, and the verdict that docs/record.md gives it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from scripts.verify import MISSHAPEN, ZEROS, hash_of

from .forging import ABSENT, Json, covered, lay_out, patched, receipt, rehashings, replacements

STRANGER = Ed25519PrivateKey.from_private_bytes(bytes(32))
OTHER_HASH = "ab" * 32
CLOSED = {"type": "sealed", "seal": {"digest": OTHER_HASH}}
# Places in the skirmish.
COMMITMENT, ORDERS, ROLL, LAST = "/entries/0/events/0", "/entries/1/command", "/entries/3/events/0", "/entries/4"
ROLL_SEQ, LAST_SEQ = 4, 5

SOUND = {"verdict": "sound"}
UNREADABLE = {"verdict": "unreadable"}


def bad_at(seq: int, **more: Json) -> Json:
    return {"verdict": "unsound", "first_bad": seq, **more}


@dataclass
class Cases:
    exports: dict[str, Json]
    key: Ed25519PrivateKey
    prefix: ClassVar[str] = ""
    """Of the names of its files."""

    def all(self) -> list[Json]:
        kinds = [self.honest, self.spellings, self.times, self.entries, self.seals, self.commitments, self.rolls]
        return [case for kind in [*kinds, self.rules, self.envelopes, self.receipts] for case in kind()]

    def case(self, name: str, verdict: Json, record: Json, base: str = "skirmish") -> Json:
        text, wanted, pairs = lay_out(self.exports[base]), lay_out(record), []
        with suppress(*MISSHAPEN):
            pairs = rehashings(self.exports[base], record)
        for old, new in pairs:
            text = text.replace(old, new)
        pairs += replacements(text, wanted)
        return {"name": name, **verdict, "base": f"{self.prefix}{base}.json", "replace": pairs}

    def altered(self, name: str, verdict: Json, changes: dict[str, Json], source: str = "skirmish") -> Json:
        return self.case(name, verdict, patched(self.exports[source], changes), self.base_of(source))

    def forged(self, name: str, verdict: Json, changes: dict[str, Json], source: str = "skirmish") -> Json:
        """Altered, and then hashed and signed again."""
        record = covered(patched(self.exports[source], changes), self.key)
        return self.case(name, verdict, record, self.base_of(source))

    def respelt(self, name: str, verdict: Json, old: str, new: str) -> Json:
        assert old in lay_out(self.exports["skirmish"]), name
        return {"name": name, **verdict, "base": "skirmish.json", "replace": [(old, new)]}

    def base_of(self, source: str) -> str:
        return str(self.exports[source]["entries"][0]["command"]["ruleset"])

    def entry(self, seq: int, source: str = "skirmish") -> Json:
        return self.exports[source]["entries"][seq - 1]

    def honest(self) -> Iterator[Json]:
        for name in self.exports:
            has_gaps = name in ("closed seals", "supplied dice", "a player's own hand")
            yield self.altered(f"honest: {name}", SOUND | {"has_gaps": has_gaps}, {}, name)
        yield self.forged("a field that a later release adds", SOUND, {f"{LAST}/note": {"\ufb33": 1, "\U0001f600": 2}})
        yield self.forged("a field named __proto__", SOUND, {f"{LAST}/__proto__": {"link": 1}})

    def spellings(self) -> Iterator[Json]:
        for number in ("2.0", "2e0", "20E-1", "2.00000000000000000001"):
            yield self.respelt(f"2 spelt {number}", SOUND, '"roll":2', f'"roll":{number}')
        for number in ("2.5", "-0", "9007199254740992", "18446744073709551616", "1e30", "true", '"2"'):
            yield self.respelt(f"{number} in place of 2", bad_at(ROLL_SEQ), '"roll":2', f'"roll":{number}')
        for number in ("NaN", "Infinity", "-Infinity", "1e400", "9" * 400, "02", "+2", "2.", "0x2"):
            yield self.respelt(f"{number:.12} in place of 2", UNREADABLE, '"roll":2', f'"roll":{number}')
        with_zero = self.forged("0 spelt -0", SOUND, {f"{LAST}/zero": 0})
        yield with_zero | {"replace": [*with_zero["replace"], ('"zero":0', '"zero":-0')]}
        yield self.forged("the largest number", SOUND, {f"{LAST}/note": 2**53 - 1})
        yield self.respelt("a byte-order mark", SOUND, '{"components"', '\ufeff{"components"')
        yield self.respelt("an escaped key", SOUND, '"faces"', '"f\\u0061ces"')
        first = '"format":'
        for name, old, new in [
            ("repeated faces", '"faces":', '"faces":[6,6,6],"faces":'),
            ("a key repeated in another spelling", '"faces":', '"f\\u0061ces":[6],"faces":'),
            ("a key repeated with the same value", '"roll":2', '"roll":2,"roll":2'),
            ("a repeated key of the export", first, f'"game":"other",{first}'),
            ("a repeated key in the components", '{"components":{', '{"components":{"a":1,"a":1,'),
            ("a repeated key in the receipt", '"signature":', '"note":1,"note":1,"signature":'),
            ("a repeated key in a field that nothing reads", first, f'"note":[{{"a":1,"a":2}}],{first}'),
            ("serde_json's key for raw text", '"roll":2', '"roll":{"$serde_json::private::RawValue":"2"}'),
            ("serde_json's key for a number", first, f'"$serde_json::private::Number":"2",{first}'),
            ("a lone high surrogate", "\\udf41", ""),
            ("a lone low surrogate", "\\ud83c", ""),
            ("a lone surrogate in a key", first, f'"\\ud800":1,{first}'),
            ("a raw control character", "Pitt", "Pi\ttt"),
            ("a trailing comma", "}\n]", "},\n]"),
            ("a comment", first, f"/* signed */{first}"),
            ("128 levels of nesting", first, f'"note":{"[" * 127}{"]" * 127},{first}'),
        ]:
            yield self.respelt(name, UNREADABLE, old, new)
        yield self.respelt("127 levels of nesting", SOUND, first, f'"note":{"[" * 126}{"]" * 126},{first}')

    def times(self) -> Iterator[Json]:
        for time in ("1970-01-01T00:00:00.000Z", "2028-02-29T23:59:59.999Z", "9999-12-31T23:59:59.999Z"):
            yield self.forged(f"the time {time}", SOUND, {f"{LAST}/time": time})
        noon = "2027-05-07T12:00:00"
        endings = [
            ".000ZZ",
            "ZZ",
            ".000z",
            ".000+00:00",
            ".000-05:00",
            ".000",
            "Z",
            ".0Z",
            ".000000Z",
            ",000Z",
            ".000Z\n",
        ]
        days = ["2027-02-29", "2100-02-29", "2027-04-31", "2027-13-01", "2027-01-00", "1969-12-31", "+012027-01-01"]
        for wrong in [
            *(noon + ending for ending in endings),
            *(f"{day}T12:00:00.000Z" for day in days),
            *("2027-05-07t12:00:00.000Z", "2027-05-07 12:00:00.000Z", "\uff12027-05-07T12:00:00.000Z"),
            *("2016-12-31T23:59:60.000Z", "2027-05-07T24:00:00.000Z", "yesterday", "", 1800000000, None),
        ]:
            yield self.forged(f"the time {wrong!a}", bad_at(LAST_SEQ), {f"{LAST}/time": wrong})

    def entries(self) -> Iterator[Json]:
        fields = ["seq", "time", "seat", "revision", "command", "events", "waiting"]
        for name in fields:
            yield self.forged(f"an entry with no {name}", bad_at(LAST_SEQ), {f"{LAST}/{name}": ABSENT})
        wrong: dict[str, Json] = {"seq": "5", "seat": None, "revision": True, "events": {}, "waiting": [1]}
        for name, value in (wrong | {"acted_by": "native", "link": None, "command/type": 5, "events/-": 7}).items():
            yield self.forged(f"an entry whose {name} is {value!a}", bad_at(LAST_SEQ), {f"{LAST}/{name}": value})
        yield self.forged("true for entry 1's seq", bad_at(1), {"/entries/0/seq": True})
        yield self.forged("a sender of the first entry", bad_at(1), {"/entries/0/seat": "native"})
        yield self.forged("a game created twice", bad_at(LAST_SEQ), {LAST: self.entry(1) | {"seq": LAST_SEQ}})
        yield self.forged("a branch from elsewhere", bad_at(4), {"/entries/3/command/parent/seq": 2}, "a branch")
        yield self.altered("an entry that is null", bad_at(LAST_SEQ), {LAST: None})
        yield self.altered("a dropped entry", bad_at(3), {"/entries/2": ABSENT})
        yield self.altered("swapped entries", bad_at(3), {"/entries/2": self.entry(4), "/entries/3": self.entry(3)})
        yield self.altered("a log that is cut off", bad_at(LAST_SEQ), {LAST: ABSENT})
        yield self.altered("no entries", bad_at(1), {"/entries": []})
        for name in ("hash", "prev"):
            upper = {f"{LAST}/{name}": self.entry(LAST_SEQ)[name].upper()}
            yield self.altered(f"an upper-case {name}", bad_at(LAST_SEQ), upper)

    def seals(self) -> Iterator[Json]:
        salt = self.entry(2)["command"]["seal"]["salt"]
        yield self.altered("altered sealed orders", bad_at(2), {f"{ORDERS}/note": 1})
        yield self.altered("an upper-case salt", bad_at(2), {f"{ORDERS}/seal/salt": salt.upper()})
        yield self.altered("a seal with no salt", bad_at(2), {f"{ORDERS}/seal/salt": ABSENT})
        yield self.altered("a note inside a seal", bad_at(2), {f"{ORDERS}/seal/note": "unhashed"})
        yield self.forged("a seal that outlives its game", bad_at(2), {ORDERS: CLOSED})
        for name, part in {
            "holds more": CLOSED | {"note": 1},
            "has no seal": {"type": "sealed"},
            "has an upper-case digest": CLOSED | {"seal": {"digest": OTHER_HASH.upper()}},
        }.items():
            yield self.forged(f"a closed part that {name}", bad_at(2), {ORDERS: part}, "closed seals")

    def commitments(self) -> Iterator[Json]:
        # Too few links show at the first roll past the end, and a wrong number when the secret is revealed.
        lengths = {200_000: 1, 131_073: 1, 2**32: 1, -1: 1, "16384": 1, 0: 1, 1: 4, 131_072: LAST_SEQ}
        for links, seq in lengths.items():
            yield self.forged(f"a chain of {links!a} links", bad_at(seq), {f"{COMMITMENT}/links": links})
        anchor = self.entry(1)["events"][0]["anchor"]
        wrong: dict[str, Json] = {"anchor": anchor.upper(), "mix": OTHER_HASH, "mode": {"sealed": None}}
        for name, value in (wrong | {"supplied_dice": 0, "type": "dice.promised"}).items():
            yield self.forged(f"a commitment with a wrong {name}", bad_at(1), {f"{COMMITMENT}/{name}": value})
        yield self.forged("no commitment", bad_at(1), {COMMITMENT: ABSENT})
        for name, event in {
            "a second commitment": self.entry(1)["events"][0],
            "entropy after a roll": {"type": "dice.entropy_added", "text": "late"},
        }.items():
            yield self.forged(name, bad_at(ROLL_SEQ), {"/entries/3/events/-": event})
        revealed = f"{LAST}/events/{len(self.entry(LAST_SEQ)['events']) - 1}"
        yield self.forged("another secret", bad_at(LAST_SEQ), {f"{revealed}/secret": OTHER_HASH})
        yield self.forged(
            "dice after the end", bad_at(LAST_SEQ), {f"{LAST}/events/-": self.entry(LAST_SEQ)["events"][-1]}
        )
        called_sealed = {"/entries/3/events/0/mode": "sealed", "/entries/3/events/0/mix": ZEROS}
        yield self.forged("a parent's secret called sealed", bad_at(4), called_sealed, "a branch with the same dice")

    def rolls(self) -> Iterator[Json]:
        entry = self.entry(ROLL_SEQ)
        turned = entry["events"][0]["faces"][0] % 6 + 1
        another_face = {f"{ROLL}/faces": [turned], f"{ROLL}/total": turned}
        yield self.altered("another face", bad_at(ROLL_SEQ), another_face)
        yield self.forged("another face, hashed and signed again", bad_at(ROLL_SEQ), another_face)
        wrong: dict[str, list[Json]] = {
            "roll": [1, 3, -2],
            "source": ["supplied", "hidden", "OPEN", {"open": None}],
            "sides": [0, 2**32, "6"],
            "faces": [[], [0], [7], [True], 6],
            "seat": [5],
            "purpose": [None],
            "modifiers": [{}, [[0, "as a list"]], [{"value": 0}], [{"value": False, "reason": ""}]],
            "total": [0],
        }
        for name, values in wrong.items():
            for value in values:
                yield self.forged(f"a roll whose {name} is {value!a}", bad_at(ROLL_SEQ), {f"{ROLL}/{name}": value})
        links = {"another": OTHER_HASH, "an upper-case": entry["link"].upper(), "an earlier": hash_of(entry["link"])}
        for name, link in (links | {"no": ABSENT}).items():
            yield self.forged(f"{name} link", bad_at(ROLL_SEQ), {"/entries/3/link": link})
        yield self.forged("a link spent on nothing", bad_at(ROLL_SEQ), {ROLL: ABSENT})

        at, draw = next(
            pair for pair in enumerate(self.entry(1, "madison")["events"]) if pair[1].get("source") == "hidden"
        )
        card = draw["faces"][0] % draw["sides"] + 1
        stacked = {f"/entries/0/events/{at}/faces": [card], f"/entries/0/events/{at}/total": card}
        yield self.forged("a stacked deck", bad_at(1), stacked, "madison")
        yield self.forged("a stacked deck before a bad time", bad_at(1), stacked | {"/entries/1/time": ""}, "madison")
        yield self.forged("a hidden roll with no seal", bad_at(1), {f"/entries/0/events/{at}/seal": ABSENT}, "madison")

    def rules(self) -> Iterator[Json]:
        for revision in (2, 0, "1"):
            yield self.forged(
                f"a last entry of revision {revision!a}", bad_at(LAST_SEQ), {f"{LAST}/revision": revision}
            )
        award = {f"{LAST}/revision": 2, f"{LAST}/events/0/result": {"winner": "native", "reason": "5,000 points"}}
        yield self.forged("a win awarded under another revision", bad_at(LAST_SEQ), award)
        for revision, verdict in {0: bad_at(1), 9999: bad_at(1, only_rules=True)}.items():
            name = "a revision that no release has" if revision else "a game of revision 0"
            yield self.forged(name, verdict, {f"/entries/{at}/revision": revision for at in range(LAST_SEQ)})
        yield self.forged("an unknown game", bad_at(1, only_rules=True), {"/entries/0/command/ruleset": "chess"})
        total = self.entry(ROLL_SEQ)["events"][0]["total"]
        bonus = {f"{ROLL}/modifiers/-": {"value": 1, "reason": "luck"}, f"{ROLL}/total": total + 1}
        yield self.forged("a false modifier", bad_at(ROLL_SEQ, only_rules=True), bonus)
        yield self.forged("a false outcome", bad_at(ROLL_SEQ, only_rules=True), {f"{ROLL}/outcome": "a triumph"})
        yield self.forged(
            "the other side's resignation", bad_at(LAST_SEQ, only_rules=True), {f"{LAST}/seat": "colonial"}
        )

    def envelopes(self) -> Iterator[Json]:
        export = self.exports["skirmish"]
        fields = [export["receipt"][name] for name in ("game", "seq", "hash", "signature")]
        for name, pointer, value in [
            ("another format", "/format", "orderly/0"),
            ("no receipt", "/receipt", ABSENT),
            ("a receipt that is a list", "/receipt", fields),
            ("a receipt for entry -1", "/receipt/seq", -1),
            ("a receipt for entry true", "/receipt/seq", True),
            ("a receipt with an upper-case hash", "/receipt/hash", export["receipt"]["hash"].upper()),
            ("an upper-case key", "/public_key", export["public_key"].upper()),
            ("a game that is a number", "/game", 5),
            ("secrets that are null", "/secrets", None),
            ("an upper-case secret", "/secrets", [OTHER_HASH.upper()]),
        ]:
            yield self.altered(name, UNREADABLE, {pointer: value})
        yield self.respelt("no components", UNREADABLE, '{"components":', '{"parts":')
        yield self.respelt("components that are null", bad_at(1), '{"components":', '{"components":null,"parts":')
        yield self.altered("altered components", bad_at(1), {"/components/note": "another war"})
        yield self.altered("a fraction in the components", bad_at(1), {"/components/note": 0.5})
        yield self.altered("another game's name", bad_at(LAST_SEQ), {"/game": "other"})

    def receipts(self) -> Iterator[Json]:
        export = self.exports["skirmish"]
        game, signature, last_hash = export["game"], export["receipt"]["signature"], export["receipt"]["hash"]
        order = 2**252 + 27742317777372353535851937790883648493
        unreduced = (int.from_bytes(bytes.fromhex(signature[64:]), "little") + order).to_bytes(32, "little").hex()
        spoilt = {"blank": "00" * 64, "short": signature[:-2], "unreduced": signature[:64] + unreduced}
        for name, text in (spoilt | {"upper-case": signature.upper(), "spaced": f"{signature} "}).items():
            yield self.altered(f"a signature that is {name}", bad_at(LAST_SEQ), {"/receipt/signature": text})
        neutral = "01" + "00" * 31
        fits_anything = {"/public_key": neutral, "/receipt/signature": neutral + ZEROS}
        yield self.altered("a key that signs anything", bad_at(LAST_SEQ), fits_anything)
        yield self.altered("a receipt for entry 0", bad_at(1), {"/receipt/seq": 0}, "one entry")

        kept = [receipt(self.key, game, seq, self.entry(seq)["hash"]) for seq in (2, ROLL_SEQ)]
        yield self.altered("an entry past the receipt", bad_at(LAST_SEQ), {"/receipt": kept[1]})
        expecting = {"public_key": export["public_key"], "key_is_expected": True}
        holding = {"receipts": kept, "receipts_hold": [True, True]}
        yield self.altered("the expected key and two kept receipts", SOUND | expecting | holding, {})
        yield self.altered(
            "a parent's receipt", SOUND | {"receipts": kept[:1], "receipts_hold": [True]}, {}, "a branch"
        )
        rewritten = bad_at(ROLL_SEQ) | holding | {"receipts_hold": [True, False]}
        yield self.forged("a history rewritten since a kept receipt", rewritten, {"/entries/2/note": 1})
        yield self.case("a stranger's key", SOUND, covered(export, STRANGER))
        unexpected = bad_at(LAST_SEQ) | expecting | {"key_is_expected": False}
        yield self.case("a stranger's key, where the server's is expected", unexpected, covered(export, STRANGER))
        for name, seq, wrong in [
            ("for a later entry", LAST_SEQ + 1, receipt(self.key, game, 9, OTHER_HASH)),
            ("of another game", LAST_SEQ, receipt(self.key, "other", LAST_SEQ, last_hash)),
            ("from a stranger", LAST_SEQ, receipt(STRANGER, game, LAST_SEQ, last_hash)),
        ]:
            yield self.altered(f"a kept receipt {name}", bad_at(seq, receipts=[wrong], receipts_hold=[False]), {})
