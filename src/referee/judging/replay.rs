//! The rules check: follows a log that nobody vouches for, for as long as it can be followed.

use serde::Deserialize;
use serde_json::Value;

use super::{
    command::Opening,
    containment::{Panicked, contain_panics},
    dice::OutcomeTable,
    notable::Notable,
    order::summarise_problems,
    position::{Position, Ruleset},
    recollections::Recollections,
    rerun::{Followed, Rerun},
    seating::seats_of,
};
use crate::{
    dice::Bytes32,
    engine::dynamic::Revisions,
    record::{Check, Findings, canonical, seal},
};

const SEALED: &str = "Entries with a closed seal. Their open parts were judged. Whether what was sealed was \
                      legal, and is what is shown later, can be judged only when the game ends.";
const AFTER_SEALED: &str = "Entries of a branch whose secrets follow from a seal that is still closed in its parent. \
                            Their open parts were judged.";
const SEALED_ORDER: &str = "Unsigned moves that are put down to a standing order which is sealed until the game ends.";
const AFTER_FAULT: &str = "Entries after one that is at fault.";
const NEWER_RELEASE: &str = "A newer release is needed to check it. Unless one passes it, treat it as forged.";

/// The game with an id, if this release has it.
pub type FindRuleset = fn(&str) -> Result<&'static Revisions, String>;

pub(super) struct Replay<'a> {
    find_ruleset: FindRuleset,
    components: &'a str,
    progress: Progress,
    pub notable: Notable,
    pub recollections: Recollections,
    pub studied_roll: Option<u64>,
    /// That roll's, once its entry has been borne out.
    pub table: Option<OutcomeTable>,
}

enum Progress {
    BeforeFirstEntry,
    Following(Box<Followed>),
    Stopped,
}

/// Why an entry ends the replay.
struct Fault {
    check: Check,
    detail: String,
}

fn fault(detail: impl Into<String>) -> Fault {
    Fault { check: Check::Rules, detail: detail.into() }
}

impl<'a> Replay<'a> {
    pub fn new(find_ruleset: FindRuleset, components: &'a str) -> Self {
        let progress = Progress::BeforeFirstEntry;
        Self {
            find_ruleset,
            components,
            progress,
            notable: Notable::default(),
            recollections: Recollections::default(),
            studied_roll: None,
            table: None,
        }
    }

    /// Whether every entry so far was judged again, and none was at fault.
    pub fn is_following(&self) -> bool {
        matches!(self.progress, Progress::Following(_))
    }

    /// The position after the entries read, unless one was at fault or held a closed seal.
    pub fn position(&self) -> Option<&Position> {
        match &self.progress {
            Progress::Following(followed) if !followed.has_guessed => Some(&followed.position),
            _ => None,
        }
    }

    /// `entry` is `None` if the verifier could not read it.
    pub fn read(&mut self, seq: u64, entry: Option<Value>, findings: &mut Findings) {
        entry.iter().for_each(|entry| self.notable.read(seq, entry));
        let before = match std::mem::replace(&mut self.progress, Progress::Stopped) {
            Progress::Stopped => return findings.gap(Check::Rules, seq, AFTER_FAULT),
            Progress::BeforeFirstEntry => None,
            Progress::Following(before) => Some(*before),
        };
        let Some(mut entry) = entry.filter(|entry| entry["seq"] == seq) else {
            return findings.gap(Check::Rules, seq, AFTER_FAULT);
        };
        let has_closed_seal = seal::parts_of(&mut entry).any(|part| seal::is_closed(part));
        let step = contain_panics(|| {
            let before = before.map_or_else(|| self.set_up(&entry), Ok)?;
            check_revision(&before.position, &entry, self.find_ruleset)?;
            let mut rerun = before.run_again(entry, self.studied_roll).map_err(fault)?;
            let is_recalled = self.recollections.attend(&mut rerun.after.position);
            is_recalled.then_some(rerun).ok_or_else(|| fault("The position that it proposes cannot be recalled."))
        });
        match step.unwrap_or_else(|Panicked| Err(fault("The rules fail on this entry."))) {
            Ok(Rerun { after, has_unjudged_parts, has_unjudged_order, table }) => {
                self.table = table.or(self.table.take());
                if has_closed_seal {
                    findings.gap(Check::Rules, seq, SEALED);
                } else if has_unjudged_parts {
                    findings.gap(Check::Rules, seq, AFTER_SEALED);
                }
                if has_unjudged_order {
                    findings.gap(Check::Rules, seq, SEALED_ORDER);
                }
                self.progress = Progress::Following(Box::new(after));
            }
            Err(Fault { check, detail }) => findings.problem(check, seq, detail),
        }
    }

    fn set_up(&self, first: &Value) -> Result<Followed, Fault> {
        let opening = Opening::deserialize(&first["command"]);
        let Ok(Opening::Create { ruleset, scenario, options, seats, components_hash, .. }) = opening else {
            return Err(fault("The first entry does not create a game."));
        };
        let Some(document) = self.components_with_hash(components_hash) else {
            let detail = "The components do not match `components_hash`: they were altered.";
            return Err(Fault { check: Check::Chain, detail: detail.to_owned() });
        };
        let ruleset = self.ruleset_at(&ruleset, revision_of(first)?)?;
        if let Some(scenario) = scenario {
            check_built_in(ruleset, &scenario, components_hash)?;
        }
        let seats = seats_of(ruleset.info(), seats.keys()).map_err(fault)?;
        let invalid =
            |problems: Vec<_>| fault(format!("The game's set-up is not valid. {}", summarise_problems(&problems)));
        let options = ruleset.read_options(options).map_err(invalid)?;
        let play = ruleset.load(document, &options, seats).map_err(invalid)?;
        Ok(Followed::from(Position::before_creation(ruleset, play)))
    }

    /// Rules that cannot be run are a fault and not a gap, or a forger could write anything under them.
    fn ruleset_at(&self, id: &str, revision: u64) -> Result<Ruleset, Fault> {
        let known = (self.find_ruleset)(id).ok().and_then(|revisions| revisions.get(revision));
        known.ok_or_else(|| fault(format!("This release has no revision {revision} of `{id:.64}`. {NEWER_RELEASE}")))
    }

    fn components_with_hash(&self, hash: Bytes32) -> Option<Value> {
        let mut document = serde_json::from_str(self.components).ok()?;
        let is_whole = canonical::make_numbers_whole(&mut document);
        (is_whole && canonical::hash(&document) == hash).then_some(document)
    }
}

fn revision_of(entry: &Value) -> Result<u64, Fault> {
    entry["revision"].as_u64().ok_or_else(|| fault("The entry names no revision of the rules."))
}

fn check_revision(before: &Position, entry: &Value, find_ruleset: FindRuleset) -> Result<(), Fault> {
    let (claimed, info) = (revision_of(entry)?, before.info());
    if claimed == u64::from(info.revision) {
        return Ok(());
    }
    let is_known = find_ruleset(info.id).is_ok_and(|revisions| revisions.get(claimed).is_some());
    let unknown = if is_known { "" } else { " Only a newer release could know that revision." };
    Err(fault(format!(
        "The entry claims revision {claimed} of the rules, but its game keeps revision {} for life.{unknown}",
        info.revision
    )))
}

/// Otherwise a forger could pass off his own tables as a built-in scenario's.
fn check_built_in(ruleset: Ruleset, scenario: &str, components_hash: Bytes32) -> Result<(), Fault> {
    let built_in = ruleset.info().scenario(scenario).map_err(|unknown| fault(format!("{unknown} {NEWER_RELEASE}")))?;
    if canonical::hash(&built_in.document()) != components_hash {
        return Err(fault(format!("The components are not those of the built-in scenario `{scenario}`.")));
    }
    Ok(())
}
