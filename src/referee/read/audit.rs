//! Audits a stored game: its log as an export is checked, and then the database against the log.

use crate::{
    dice::Bytes32,
    record::{Check, Verifier, guard::ExpectedKey},
    referee::{
        catalogue,
        error::Result,
        games::Visit,
        judging::{Audit, Auditor},
        log::{History, Origin, Segment, inherited_secrets},
    },
};

/// The latest entry that the running server knows that it committed.
#[derive(Clone, Copy)]
struct Acknowledged {
    seq: u64,
    hash: Bytes32,
}

impl Visit {
    pub async fn audit(&self, keys: Vec<ExpectedKey>) -> Result<Audit> {
        // A game that cannot be rebuilt has no position, and is audited all the same.
        let position = self.position().ok();
        let acknowledged = position.map(|position| Acknowledged { seq: position.seq, hash: position.hash });
        let pool = &self.referee.auditors;
        let audit = self.with_history(pool, move |_, history| audit(history, acknowledged, keys)).await?;
        if !audit.problems.is_empty() {
            self.stop_if_damaged(pool).await?;
        }
        Ok(audit)
    }
}

fn audit(history: &History<'_>, acknowledged: Option<Acknowledged>, keys: Vec<ExpectedKey>) -> Result<Audit> {
    let own = &history.own;
    // Missing components match no hash, so the audit reports them as altered.
    let components = history.reader.components(own.writer.components)?.unwrap_or_default();
    let mut auditor = Auditor::new(catalogue::find, &components, inherited_secrets(history)?).expecting(keys);
    history.submit_to(&mut auditor, history.everything())?;

    match Origin::of(&own.writer)? {
        Some(origin) => auditor.check_ending(&origin.game, &origin.receipt, origin.public_key),
        None => {
            let known_length = acknowledged.map_or(0, |entry| entry.seq);
            auditor.verifier.check_length(history.last_seq().max(known_length));
        }
    }
    let verifier = &mut auditor.verifier;
    if let Some(seq) = history.reader.entry_past_head(own.writer.number)? {
        let detail = "The entry is stored, but the database ends the game before it.";
        verifier.findings.problem(Check::Chain, seq, detail);
    }
    if verifier.findings.problems.is_empty() {
        check_against_sound_log(verifier, own, acknowledged);
    }
    Ok(auditor.finish())
}

fn check_against_sound_log(verifier: &mut Verifier, own: &Segment, acknowledged: Option<Acknowledged>) {
    if !verifier.dice.is_committed_to(&own.writer.secret) {
        let detail = "The stored secret is not the one that the game committed to.";
        verifier.findings.problem(Check::Dice, own.span.after + 1, detail);
    }
    if own.finished != verifier.dice.has_ended() {
        let detail = "The log and the database disagree on whether the game has ended.";
        verifier.findings.problem(Check::Chain, verifier.entries() + 1, detail);
    }
    if let Some(Acknowledged { seq, hash }) = acknowledged
        && verifier.hash_of(seq) != Some(hash)
    {
        let detail = format!("History was rewritten at or before entry {seq}, while the server ran.");
        verifier.findings.problem(Check::Chain, seq, detail);
    }
}
