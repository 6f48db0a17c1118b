use serde_json::Value;

use super::{
    entry::{Entry, kind_of},
    expected::ExpectedKey,
    report::GuardReport,
    requests::{Requests, Witnessed},
    senders::{Senders, Warrant},
};
use crate::{
    dice::Bytes32,
    record::findings::{
        Check::{Chain, Dice},
        Findings,
    },
};

const CLOSED: &str = "Sealed commands, whose signatures can be checked when their game ends.";
const BRANCH: &str = "Entries of a branch, which nobody signs or witnesses.";
const UNKNOWN_UMPIRE: &str = "Commands of an umpire whose key was not among those expected. He could be the host.";
const UNWITNESSED: &str = "Requests for dice that none of the expected witnesses answered.";

/// Checks all that a guarded game adds to the record, and that no other game claims any of it.
#[derive(Default)]
pub struct GuardCheck {
    pub expected: Vec<ExpectedKey>,
    /// The id of the guarded game, if entry 1 creates one, and then those of its branches.
    games: Vec<String>,
    /// The guarded game's latest entry.
    last_seq: u64,
    senders: Senders,
    requests: Requests,
}

impl GuardCheck {
    pub fn is_guarded(&self) -> bool {
        !self.games.is_empty()
    }

    /// `hashes` ends with the entry's own. An entry that resolves a request changes the `mix`.
    pub(in crate::record) fn read(
        &mut self,
        json: &Value,
        hashes: &[Bytes32],
        mix: &mut Bytes32,
        findings: &mut Findings,
    ) {
        let (seq, command) = (hashes.len() as u64, &json["command"]);
        // A missing id matches no receipt, which is where it is reported.
        let id = || command["id"].as_str().unwrap_or_default().to_owned();
        if seq == 1 && command["guarded"] == true {
            self.games.push(id());
            let commitment = &json["events"][0];
            if commitment["mode"] != "sealed" || commitment["supplied_dice"] != false {
                findings.problem(Dice, seq, "A guarded game's dice are seeded, or can be supplied.");
            }
        } else if self.is_guarded() && command["type"] == "game.branch" {
            if self.games.contains(&id()) {
                findings.problem(Chain, seq, "A branch takes the id of a game that it comes from.");
            }
            self.games.push(id());
        }
        match self.games.as_slice() {
            [game] => self.read_guarded(Entry { game: &game.clone(), json, hashes }, mix, findings),
            _ => self.read_ordinary(Entry { game: "", json, hashes }, findings),
        }
    }

    fn read_guarded(&mut self, entry: Entry<'_>, mix: &mut Bytes32, findings: &mut Findings) {
        let (Self { expected, senders, requests, .. }, seq) = (&mut *self, entry.seq());
        let warrant = senders.check_sender(entry).unwrap_or_else(|detail| {
            findings.problem(Chain, seq, detail);
            Warrant::NoneNeeded
        });
        if warrant == Warrant::Closed {
            findings.gap(Chain, seq, CLOSED);
        }
        let is_the_umpires = entry.seat() == Some("umpire") || entry.json.get("acted_by").is_some();
        let knows_only_players =
            expected.iter().any(|it| !it.is_a_witness()) && !expected.iter().any(|it| it.is_for("umpire"));
        if is_the_umpires && knows_only_players && !entry.is("game.join") {
            findings.gap(Chain, seq, UNKNOWN_UMPIRE);
        }
        requests.check_admitted(entry).unwrap_or_else(|detail| findings.problem(Dice, seq, detail));
        requests.note_consent(entry, senders);
        let brought = senders.follow_seats(entry, warrant, expected);
        let seated = brought.and_then(|brought| brought.map_or(Ok(()), |brought| requests.add(seq, brought, expected)));
        seated.unwrap_or_else(|detail| findings.problem(Chain, seq, detail));
        requests.read(entry, warrant, senders, mix).unwrap_or_else(|detail| findings.problem(Dice, seq, detail));
        self.last_seq = seq;
        if self.witnessed_at(seq).is_some_and(|witnessed| self.lacks_an_expected_witness(witnessed)) {
            findings.gap(Dice, seq, UNWITNESSED);
        }
    }

    fn read_ordinary(&self, entry: Entry<'_>, findings: &mut Findings) {
        let is_of_a_guard = |part| {
            matches!(
                kind_of(part),
                "dice.witness" | "dice.requested" | "dice.witnessed" | "game.keys_registered" | "game.witness_released"
            )
        };
        if entry.events().iter().chain([entry.command()]).any(is_of_a_guard) {
            findings.problem(Chain, entry.seq(), "The entry speaks of keys or witnesses, but its game is not guarded.");
        }
        if self.is_guarded() && !self.expected.is_empty() {
            findings.gap(Chain, entry.seq(), BRANCH);
        }
    }

    fn lacks_an_expected_witness(&self, witnessed: &Witnessed) -> bool {
        let mut known = self.expected.iter().filter(|known| known.is_a_witness()).peekable();
        known.peek().is_some() && !known.any(|known| witnessed.links.iter().any(|link| link.key == known.key))
    }

    /// How the dice of the latest entry were fixed, if it is entry `seq` and resolves a request.
    pub fn witnessed_at(&self, seq: u64) -> Option<&Witnessed> {
        (self.requests.settled == seq).then_some(&self.requests.latest)
    }

    /// The number and the entry of the open request, if it awaits this witness.
    #[cfg(feature = "service")]
    pub fn request_awaiting(&self, key: Bytes32) -> Option<(u32, u64)> {
        let panel = &self.requests.panel;
        let awaits_it = self.games.len() == 1 && panel.awaited().any(|awaited| awaited == key);
        panel.open.filter(|_| awaits_it).map(|seq| (panel.requests, seq))
    }

    /// The anchor that a witness was registered with.
    #[cfg(feature = "service")]
    pub fn anchor_of(&self, key: Bytes32) -> Option<Bytes32> {
        self.requests.witnesses.iter().find(|witness| witness.key == key).map(|witness| witness.anchor)
    }

    #[cfg(feature = "service")]
    pub fn has_released(&self, key: Bytes32) -> bool {
        self.requests.witnesses.iter().any(|witness| witness.key == key && witness.released.is_some())
    }

    /// Call it last. A key that is missing is named only if no other fault explains it, such as a swap.
    pub fn check_expected(&self, findings: &mut Findings) {
        let is_otherwise_sound = findings.problems.is_empty();
        for known in &self.expected {
            let has_signed = || {
                let mut signers = self.senders.signers.iter().filter(|signer| signer.key == known.key);
                signers.any(|signer| signer.seats.iter().any(|seat| known.is_for(seat)))
            };
            let has_witnessed = || known.is_a_witness() && self.requests.witnesses.iter().any(|it| it.key == known.key);
            if !self.is_guarded() {
                return findings.problem(Chain, 1, "Players' keys were expected, but the game is not guarded.");
            } else if is_otherwise_sound && !has_signed() && !has_witnessed() {
                findings.problem(Chain, 1, format!("The game never registers the expected key {known}."));
            }
        }
    }

    /// `None` unless the record begins with a guarded game.
    pub fn into_report(self, entries: u64) -> Option<GuardReport> {
        let is_guarded = self.is_guarded();
        let Requests { panel, witnesses, void, .. } = self.requests;
        let awaited = panel.awaited().filter(|_| self.last_seq == entries).collect();
        let (last_seq, signers, requests) = (self.last_seq, self.senders.signers, panel.requests);
        let report = GuardReport { last_seq, signers, witnesses, requests, void, awaited, ..GuardReport::default() };
        is_guarded.then(|| report.in_words(entries))
    }
}
