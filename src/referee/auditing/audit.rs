use serde::Serialize;
use utoipa::ToSchema;

use super::{
    export::{Origin, inherited_secrets},
    replay::{Override, Replay},
};
use crate::{
    dice::{Bytes32, Secret},
    record::{Check, Export, Finding, Gap, Receipt, Verifier},
    referee::{Result, Visit, history::History, judging::Position},
};

/// What checking a record found.
#[derive(Serialize, ToSchema)]
#[schema(as = audit::Audit)]
pub struct Audit {
    /// Whether no check failed.
    pub ok: bool,
    pub checks: Checks,
    /// What is wrong, the first bad entry first. Each check lists ten at most.
    pub problems: Vec<Finding>,
    /// What could not be checked.
    pub unchecked: Vec<Gap>,
    /// Everything that an umpire did.
    pub overrides: Vec<Override>,
    /// How many entries were read.
    pub entries: u64,
}

/// The verdict of each check.
#[derive(Serialize, ToSchema)]
#[schema(as = audit::Checks)]
pub struct Checks {
    pub chain: Verdict,
    pub dice: Verdict,
    pub rules: Verdict,
}

/// `partial` means that nothing failed, but something is listed as unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = audit::Verdict)]
pub enum Verdict {
    Passed,
    Failed,
    Partial,
}

/// All three checks, one entry at a time. The server and `orderly verify` use the same.
pub(super) struct Auditor<'a> {
    pub verifier: Verifier,
    replay: Replay<'a>,
}

impl<'a> Auditor<'a> {
    fn new(components: &'a str, secrets: impl IntoIterator<Item = Secret>) -> Self {
        let mut verifier = Verifier::default();
        secrets.into_iter().for_each(|secret| verifier.dice.learn(secret));
        Self { verifier, replay: Replay::new(components) }
    }

    fn read(&mut self, text: &str) {
        let entry = self.verifier.read(text);
        self.replay.read(self.verifier.entries(), entry, &mut self.verifier.findings);
    }

    pub fn of_export(export: &'a Export) -> Self {
        let mut auditor = Self::new(export.components.get(), export.secrets.iter().copied().map(Secret));
        export.entries.iter().for_each(|entry| auditor.read(entry.get()));
        auditor.check_ending(&export.game, &export.receipt, export.public_key);
        auditor
    }

    fn check_ending(&mut self, game: &str, receipt: &Receipt, public_key: Bytes32) {
        let verifier = &mut self.verifier;
        if verifier.entries() == receipt.seq && receipt.seq > 0 {
            verifier.check_receipt(receipt, public_key);
        }
        verifier.check_length(receipt.seq.max(1));
        if verifier.findings.problems.is_empty() && verifier.game() != Some(game) {
            verifier.findings.problem(
                Check::Chain,
                verifier.entries(),
                "`game` is not the id of the game that wrote the log.",
            );
        }
    }

    /// Also gives the last position, if the whole log could be followed.
    pub fn finish(mut self) -> (Audit, Option<Position>) {
        let entries = self.verifier.entries();
        self.verifier.dice.check_hidden(&mut self.verifier.findings);
        let (mut problems, unchecked) = (self.verifier.findings.problems, self.verifier.findings.gaps);
        problems.sort_by_key(|problem| (problem.seq, problem.check));
        let verdict = |check| match (
            problems.iter().any(|problem| problem.check == check),
            unchecked.iter().any(|gap| gap.check == check),
        ) {
            (true, _) => Verdict::Failed,
            (false, true) => Verdict::Partial,
            (false, false) => Verdict::Passed,
        };
        let checks = Checks { chain: verdict(Check::Chain), dice: verdict(Check::Dice), rules: verdict(Check::Rules) };
        let (overrides, position) = self.replay.finish();
        (Audit { ok: problems.is_empty(), checks, problems, unchecked, overrides, entries }, position)
    }
}

/// Checks an export with no server, against the key and the earlier receipts that the caller trusts.
pub fn verify(export: &Export, expected_key: Option<Bytes32>, receipts: &[Receipt]) -> Audit {
    let mut auditor = Auditor::of_export(export);
    let verifier = &mut auditor.verifier;
    if let Some(expected) = expected_key.filter(|&expected| expected != export.public_key) {
        let detail = format!("The export is signed by {}, not by the expected key {expected}.", export.public_key);
        verifier.findings.problem(Check::Chain, verifier.entries(), detail);
    }
    for receipt in receipts {
        verifier.check_receipt(receipt, expected_key.unwrap_or(export.public_key));
    }
    auditor.finish().0
}

impl Visit {
    pub async fn audit(&self) -> Result<Audit> {
        let acknowledged = self.now.position().ok().map(|position| (position.seq, position.hash));
        self.with_history(&self.referee.auditors, move |_, history| audit(history, acknowledged)).await
    }
}

/// `acknowledged` is the latest entry that the running server knows that it committed.
fn audit(history: &History<'_>, acknowledged: Option<(u64, Bytes32)>) -> Result<Audit> {
    let own = &history.own;
    let components = history.reader.components(own.writer.components)?.unwrap_or_default();
    let mut auditor = Auditor::new(&components, inherited_secrets(history));
    history.read(history.everything(), |_, entry| auditor.read(entry.get()))?;

    match Origin::of(&own.writer) {
        Some(origin) => auditor.check_ending(&origin.game, &origin.receipt, origin.public_key),
        None => auditor.verifier.check_length(history.last_seq().max(acknowledged.map_or(0, |(seq, _)| seq))),
    }
    let verifier = &mut auditor.verifier;
    if let Some(seq) = history.reader.entry_past_head(own.writer.number)? {
        verifier.findings.problem(Check::Chain, seq, "The entry is stored, but the database ends the game before it.");
    }
    if verifier.findings.problems.is_empty() {
        if !verifier.dice.is_committed_to(&own.writer.secret) {
            verifier.findings.problem(
                Check::Dice,
                own.after + 1,
                "The stored secret is not the one that the game committed to.",
            );
        }
        if own.finished != verifier.dice.has_ended() {
            verifier.findings.problem(
                Check::Chain,
                verifier.entries() + 1,
                "The log and the database disagree on whether the game has ended.",
            );
        }
        if let Some((seq, _)) = acknowledged.filter(|&(seq, hash)| verifier.hash_of(seq) != Some(hash)) {
            verifier.findings.problem(
                Check::Chain,
                seq,
                format!("History was rewritten at or before entry {seq}, while the server ran."),
            );
        }
    }
    Ok(auditor.finish().0)
}
