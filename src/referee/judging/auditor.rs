use super::{
    audit::Audit,
    dice::OutcomeTable,
    position::Position,
    replay::{FindRuleset, Replay},
};
use crate::{
    dice::{Bytes32, Secret},
    record::{Check, Export, Receipt, Verifier, guard::ExpectedKey, signature::format_of},
};

/// All three checks, one entry at a time. The server and `orderly verify` use the same.
pub struct Auditor<'a> {
    pub verifier: Verifier,
    replay: Replay<'a>,
}

impl<'a> Auditor<'a> {
    /// `secrets` are those that are public but that the log itself does not reveal.
    pub fn new(find_ruleset: FindRuleset, components: &'a str, secrets: impl IntoIterator<Item = Secret>) -> Self {
        let mut verifier = Verifier::default();
        secrets.into_iter().for_each(|secret| verifier.dice.learn(secret));
        Self { verifier, replay: Replay::new(find_ruleset, components) }
    }

    /// Holds the record to the players' keys that the caller knows.
    pub fn expecting(mut self, keys: Vec<ExpectedKey>) -> Self {
        self.verifier.guard.expected = keys;
        self
    }

    /// An auditor that has read the whole of an export.
    pub fn of_export(find_ruleset: FindRuleset, export: &'a Export, keys: Vec<ExpectedKey>) -> Self {
        let secrets = export.secrets.iter().copied().map(Secret);
        let mut auditor = Self::new(find_ruleset, export.components.get(), secrets).expecting(keys);
        export.entries.iter().for_each(|entry| auditor.foresee(entry.get()));
        export.entries.iter().for_each(|entry| auditor.read(entry.get()));
        let format = format_of(auditor.verifier.guard.is_guarded());
        if export.format != format {
            auditor.verifier.findings.problem(
                Check::Chain,
                1,
                format!("The export of this game has the format `{format}`."),
            );
        }
        auditor.check_ending(&export.game, &export.receipt, export.public_key);
        auditor
    }

    /// Must be shown every entry before it reads any, to know which positions a take-back will ask for.
    pub fn foresee(&mut self, text: &str) {
        self.replay.recollections.foresee(0, text);
    }

    pub fn read(&mut self, text: &str) {
        let entry = self.verifier.read(text);
        self.replay.read(self.verifier.entries(), entry, &mut self.verifier.findings);
    }

    /// Checks that the log read so far is all that `receipt` vouches for, and is this game's.
    pub fn check_ending(&mut self, game: &str, receipt: &Receipt, public_key: Bytes32) {
        let verifier = &mut self.verifier;
        if verifier.entries() == receipt.seq && receipt.seq > 0 {
            verifier.check_receipt(receipt, public_key);
        }
        // No log is empty, and a receipt for entry 0 vouches for nothing.
        verifier.check_length(if verifier.entries() == 0 { 1 } else { receipt.seq });
        if verifier.findings.problems.is_empty() && verifier.game() != Some(game) {
            let detail = "`game` is not the id of the game that wrote the log.";
            verifier.findings.problem(Check::Chain, verifier.entries(), detail);
        }
    }

    /// Asks the rules, when they come to this roll, what every other throw would have meant.
    pub fn study(&mut self, roll: u64) {
        self.replay.studied_roll = Some(roll);
    }

    /// What they said, if they could be followed that far and the roll is not closed.
    pub fn take_outcome_table(&mut self) -> Option<OutcomeTable> {
        self.replay.table.take()
    }

    /// Whether every entry so far was judged again, and none broke the rules.
    pub fn is_following(&self) -> bool {
        self.replay.is_following()
    }

    /// The position after the entries read, if all of them could be followed with no guess.
    pub fn position(&self) -> Option<&Position> {
        self.replay.position()
    }

    pub fn finish(mut self) -> Audit {
        let entries = self.verifier.entries();
        self.verifier.finish();
        let guard = self.verifier.guard.into_report(entries);
        Audit::new(self.verifier.findings, self.replay.notable, entries, guard)
    }
}
