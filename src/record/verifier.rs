use serde::Deserialize;
use serde_json::Value;

use super::{
    canonical,
    dice_check::DiceCheck,
    entry_form,
    findings::{Check::Chain, Findings},
    guard::GuardCheck,
    receipt::Receipt,
    seal, strict,
};
use crate::dice::Bytes32;

/// Checks hashes, seals, dice, signatures and receipts, one entry at a time. It knows no game's rules.
#[derive(Default)]
pub struct Verifier {
    pub findings: Findings,
    pub dice: DiceCheck,
    pub guard: GuardCheck,
    /// What each entry so far really hashes to.
    hashes: Vec<Bytes32>,
    /// What the latest says that it hashes to.
    claimed: Bytes32,
    writers: Vec<Writer>,
    /// The latest game's first entry with a closed part.
    first_closed: Option<u64>,
}

/// A game that wrote entries of the log.
struct Writer {
    id: String,
    first_seq: u64,
}

impl Verifier {
    pub fn entries(&self) -> u64 {
        self.hashes.len() as u64
    }

    pub fn hash_of(&self, seq: u64) -> Option<Bytes32> {
        self.hashes.get(usize::try_from(seq.checked_sub(1)?).ok()?).copied()
    }

    /// The id of the game that wrote the latest entry.
    pub fn game(&self) -> Option<&str> {
        self.writers.last().map(|writer| writer.id.as_str())
    }

    /// Checks the next entry. If it is readable, returns it for the rules check.
    pub fn read(&mut self, text: &str) -> Option<Value> {
        let seq = self.entries() + 1;
        let parsed = strict::value(text).ok();
        let Some(mut entry) = parsed.filter(|entry| entry["command"].is_object() && entry["events"].is_array()) else {
            self.findings.problem(Chain, seq, "The entry is damaged: it is not strict JSON with a command and events.");
            self.hashes.push(Bytes32::ZERO);
            return None;
        };
        if !canonical::make_numbers_whole(&mut entry) {
            self.findings.problem(Chain, seq, "The entry holds a fraction or a number that is too large.");
        }
        self.check_place(seq, &entry);
        self.check_hash(seq, entry.clone());
        let opens = matches!(entry["command"]["type"].as_str(), Some("game.create" | "game.branch"));
        if opens {
            self.first_closed = None;
            // A missing id matches no receipt, which is where it is reported.
            let id = entry["command"]["id"].as_str().unwrap_or_default().to_owned();
            self.writers.push(Writer { id, first_seq: seq });
        }
        self.guard.read(&entry, &self.hashes, self.dice.mix(), &mut self.findings);
        self.dice.read(seq, &entry, opens, &mut self.findings);
        if seal::parts_of(&mut entry).any(|part| seal::is_closed(part)) {
            self.first_closed.get_or_insert(seq);
        }
        // Otherwise a closed seal could hide anything from the other checks for ever.
        if let Some(closed) = self.first_closed.take_if(|_| self.dice.has_ended()) {
            self.findings.problem(Chain, closed, "A seal is still closed, though the game that wrote it has ended.");
        }
        Some(entry)
    }

    fn check_place(&mut self, seq: u64, entry: &Value) {
        if entry["seq"] != seq {
            let detail = format!(
                "Entry {seq} is missing or out of order: entry {:.20} stands in its place.",
                entry["seq"].to_string()
            );
            self.findings.problem(Chain, seq, detail);
        } else if Bytes32::deserialize(&entry["prev"]).ok() != Some(self.claimed) {
            self.findings.problem(Chain, seq, "`prev` is not the hash of the entry before.");
        }
        if let Some(fault) = entry_form::fault_in(seq, entry) {
            self.findings.problem(Chain, seq, fault);
        }
    }

    fn check_hash(&mut self, seq: u64, mut entry: Value) {
        let claimed = entry.as_object_mut().and_then(|fields| fields.remove("hash"));
        // Nothing hashes to zeros, so a missing hash is reported below as a wrong one.
        self.claimed = claimed.and_then(|hash| Bytes32::deserialize(hash).ok()).unwrap_or_default();
        if !seal::close_all(&mut entry) {
            self.findings.problem(Chain, seq, "A sealed part does not match its digest: it was altered.");
        }
        let hash = canonical::hash(&entry);
        if hash != self.claimed {
            self.findings.problem(Chain, seq, "The entry does not match its hash: it was altered.");
        }
        self.hashes.push(hash);
    }

    /// Makes the checks that wait for the last entry.
    pub fn finish(&mut self) {
        self.dice.check_hidden(&mut self.findings);
        self.guard.check_expected(&mut self.findings);
    }

    /// Checks that the log ends at entry `seq`, as a receipt or the database says.
    pub fn check_length(&mut self, seq: u64) {
        let entries = self.entries();
        if entries < seq {
            self.findings.problem(
                Chain,
                entries + 1,
                format!("The log is cut off: it should run to entry {seq}, but has {entries}."),
            );
        } else if entries > seq {
            self.findings.problem(Chain, seq + 1, format!("Nothing vouches for the entries after {seq}."));
        }
    }

    /// Checks a receipt for this game, or for one that it inherits that entry from, and says whether it holds.
    pub fn check_receipt(&mut self, receipt: &Receipt, public_key: Bytes32) -> bool {
        let Receipt { game, seq, hash, .. } = receipt;
        let writer = self.writers.iter().rfind(|writer| writer.first_seq <= *seq);
        let (found, next) = (self.hash_of(*seq), self.entries() + 1);
        let mut blame = |seq, detail: String| self.findings.problem(Chain, seq, detail);
        if !receipt.is_signed_by(public_key) {
            blame(*seq, format!("The receipt for entry {seq} was not signed with the key {public_key}."));
        } else if writer.is_none_or(|writer| writer.id != *game) {
            let detail = format!(
                "The receipt for entry {seq} is from the game `{game:.64}`, \
                 which did not write that entry here."
            );
            blame(*seq, detail);
        } else if found.is_none() {
            blame(next, format!("The log is cut off: a receipt was signed for entry {seq}."));
        } else if found != Some(*hash) {
            let detail = format!(
                "History was rewritten at or before entry {seq}: \
                 a receipt was signed for the hash {hash}."
            );
            blame(*seq, detail);
        } else {
            return true;
        }
        false
    }
}
