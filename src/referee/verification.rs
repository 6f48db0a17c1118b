//! Checks an export with no server.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use super::{
    catalogue,
    judging::{Audit, Auditor, Verdict},
};
use crate::{
    dice::Bytes32,
    engine::dynamic::to_json,
    record::{Check, Export, Receipt, guard::ExpectedKey, text::printable},
};

/// Checks an exported game as `orderly verify` does: its hash chain and signature, every die, and
/// every command, by running it through the rules again.
///
/// The signature is checked against the key that the export names, and anyone can sign with a key
/// of their own. To know who signed it, compare the report's `public_key` with the server's.
///
/// # Errors
/// If the bytes are not an export at all. A forged one is no error: see [`Verification::is_ok`].
///
/// # Examples
/// ```no_run
/// let verification = orderly::verify(&std::fs::read("game.json")?)?;
/// println!("{verification}");
/// assert!(verification.is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(export: &[u8]) -> Result<Verification, UnreadableExport> {
    let export = Export::read(export).map_err(|refusal| UnreadableExport(refusal.to_string()))?;
    Ok(Verification::of(&export, None, &[], Vec::new()))
}

/// What [`verify`] found. It displays as a report for people.
#[derive(Debug)]
pub struct Verification {
    game: String,
    public_key: Bytes32,
    expected_key: Option<Bytes32>,
    receipts: Vec<CheckedReceipt>,
    audit: Audit,
}

/// A receipt that the caller kept, and whether the export bears it out.
#[derive(Debug, Serialize)]
struct CheckedReceipt {
    game: String,
    seq: u64,
    hash: Bytes32,
    ok: bool,
}

/// Why some bytes are not an export, with the place where that is known.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UnreadableExport(String);

impl Verification {
    /// Whether no check failed. Some things may have gone unchecked, such as sealed orders.
    pub fn is_ok(&self) -> bool {
        self.audit.ok
    }

    /// Whether every check is `passed`: nothing failed, and nothing went unchecked.
    pub fn is_fully_passed(&self) -> bool {
        self.audit.ok && self.audit.unchecked.is_empty()
    }

    /// The report that `orderly verify --json` prints.
    pub fn to_json(&self) -> Value {
        let mut report = to_json(&self.audit);
        report["game"] = self.game.as_str().into();
        report["public_key"] = to_json(&self.public_key);
        report["key_is_expected"] = self.key_is_expected().into();
        report["receipts"] = to_json(&self.receipts);
        report
    }

    /// Also holds the export to the server's key, earlier receipts and players' keys that the caller trusts.
    pub(crate) fn of(
        export: &Export,
        expected_key: Option<Bytes32>,
        receipts: &[Receipt],
        keys: Vec<ExpectedKey>,
    ) -> Self {
        let public_key = export.public_key;
        let expected = expected_key.unwrap_or(public_key);
        let mut auditor = Auditor::of_export(catalogue::find, export, keys);
        let verifier = &mut auditor.verifier;
        if expected != public_key {
            let detail = format!("The export is signed by {public_key}, not by the expected key {expected}.");
            verifier.findings.problem(Check::Chain, verifier.entries(), detail);
        }
        let check = |receipt: &Receipt| {
            let ok = verifier.check_receipt(receipt, expected);
            CheckedReceipt { game: receipt.game.clone(), seq: receipt.seq, hash: receipt.hash, ok }
        };
        let receipts = receipts.iter().map(check).collect();
        Self { game: export.game.clone(), public_key, expected_key, receipts, audit: auditor.finish() }
    }

    /// `None` if no key was expected.
    fn key_is_expected(&self) -> Option<bool> {
        self.expected_key.map(|expected| expected == self.public_key)
    }

    /// The report for people, with a note under the key if none was expected.
    pub(crate) fn report(&self, note_on_any_key: Option<&str>) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            writeln!(f, "Game       {}, {} entries", printable(&self.game), self.audit.entries)?;
            writeln!(f, "Signed by  {}", self.public_key)?;
            let note_on_key = match self.key_is_expected() {
                Some(true) => Some("That is the expected key."),
                Some(false) => Some("That is NOT the expected key."),
                None => note_on_any_key,
            };
            if let Some(note) = note_on_key {
                writeln!(f, "           {note}")?;
            }
            for CheckedReceipt { seq, ok, .. } in &self.receipts {
                writeln!(f, "Receipt    entry {seq}: checked, and it {}", if *ok { "holds" } else { "FAILS" })?;
            }
            write_findings(&self.audit, f)
        })
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report(None).fmt(f)
    }
}

fn write_findings(audit: &Audit, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let checks = &audit.checks;
    for (name, verdict) in [("Chain", checks.chain), ("Dice", checks.dice), ("Rules", checks.rules)] {
        let word = match verdict {
            Verdict::Passed => "passed",
            Verdict::Failed => "FAILED",
            Verdict::Partial => "partial",
        };
        writeln!(f, "{name:<10} {word}")?;
    }
    if let Some(guard) = &audit.guard {
        guard.plain.iter().try_for_each(|sentence| writeln!(f, "Guarded    {}", printable(sentence)))?;
        guard.limits.iter().try_for_each(|limit| writeln!(f, "But        {limit}"))?;
    }
    for gap in &audit.unchecked {
        let (from, to) = (gap.from_seq, gap.to_seq);
        writeln!(f, "Unchecked  entries {from} to {to}: {} ({})", gap.detail, gap.count)?;
    }
    for act in &audit.overrides {
        let acting = act.acted_for.as_ref().map(|seat| format!("acting for {seat}"));
        let why = act.reason.clone().or(acting).expect("an override has a reason or a seat");
        let what = printable(&format!("{}, {why}", act.command));
        writeln!(f, "Umpire     entry {}: {what}", act.seq)?;
    }
    for agreement in &audit.agreements {
        writeln!(f, "Agreed     entry {}: {}", agreement.seq, agreement.proposal.in_words())?;
    }
    for absence in &audit.absences {
        let what = printable(&format!("{} of {}, sent by {}", absence.command, absence.seat, absence.by));
        writeln!(f, "Absence    entry {}: {what}", absence.seq)?;
    }
    for problem in &audit.problems {
        writeln!(f, "Problem    entry {}: {}", problem.seq, printable(&problem.detail))?;
    }
    match audit.problems.first() {
        Some(first) => write!(f, "\nThe record is NOT sound. The first bad entry is {}.", first.seq),
        None if audit.unchecked.is_empty() => write!(f, "\nNothing is wrong."),
        None => write!(f, "\nNothing is wrong with what could be checked."),
    }
}
