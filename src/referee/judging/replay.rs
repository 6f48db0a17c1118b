//! The rules check: follows a log that nobody vouches for, for as long as it can be followed.

use serde::Deserialize;
use serde_json::Value;

use super::{
    audit::Override,
    command::{Opening, ServiceCommand},
    containment::{Panicked, contain_panics},
    order::summarise_problems,
    position::{Position, Ruleset},
    rerun::run_again,
    seating::seats_of,
};
use crate::{
    dice::Bytes32,
    record::{Check, Findings, canonical, seal},
};

const SEALED: &str = "Entries from the first sealed part on, which cannot be run again until the game ends.";
const EARLIER_REVISION: &str = "Entries judged by an earlier revision of the rules, which are taken as recorded.";
const UNKNOWN_REVISION: &str = "Entries that name a revision of the rules unknown to this release. \
                                Unless a later release passes them, treat them as forged.";
const AFTER_FAULT: &str = "Entries after one that is at fault.";
const UNKNOWN_RULESET: &str = "Entries of a ruleset that this release does not have.";

/// The ruleset with an id, if this release has it.
pub type FindRuleset = fn(&str) -> Option<Ruleset>;

pub(super) struct Replay<'a> {
    find_ruleset: FindRuleset,
    components: &'a str,
    progress: Progress,
    revision: u64,
    overrides: Vec<Override>,
}

enum Progress {
    BeforeFirstEntry,
    Following(Box<Position>),
    /// Why the log can no longer be followed.
    Stopped(&'static str),
}

/// Why an entry ends the replay.
enum Stop {
    Fault(Check, String),
    Unchecked(&'static str),
}

fn fault(detail: impl Into<String>) -> Stop {
    Stop::Fault(Check::Rules, detail.into())
}

impl<'a> Replay<'a> {
    pub fn new(find_ruleset: FindRuleset, components: &'a str) -> Self {
        let progress = Progress::BeforeFirstEntry;
        Self { find_ruleset, components, progress, revision: 0, overrides: Vec::new() }
    }

    #[cfg(feature = "service")]
    pub fn position(&self) -> Option<&Position> {
        match &self.progress {
            Progress::Following(position) => Some(position),
            Progress::BeforeFirstEntry | Progress::Stopped(_) => None,
        }
    }

    pub fn into_overrides(self) -> Vec<Override> {
        self.overrides
    }

    /// `entry` is `None` if the verifier could not read it.
    pub fn read(&mut self, seq: u64, entry: Option<Value>, findings: &mut Findings) {
        self.overrides.extend(entry.as_ref().and_then(|entry| override_in(seq, entry)));
        let entry = entry.filter(|entry| entry["seq"] == seq);
        let step = contain_panics(|| self.step(entry, findings));
        self.progress = match step.unwrap_or_else(|Panicked| Err(fault("The rules fail on this entry."))) {
            Ok(position) => Progress::Following(Box::new(position)),
            Err(Stop::Fault(check, detail)) => {
                findings.problem(check, seq, detail);
                Progress::Stopped(AFTER_FAULT)
            }
            Err(Stop::Unchecked(why)) => {
                findings.gap(Check::Rules, seq, why);
                Progress::Stopped(why)
            }
        };
    }

    fn step(&mut self, entry: Option<Value>, findings: &mut Findings) -> Result<Position, Stop> {
        let progress = std::mem::replace(&mut self.progress, Progress::Stopped(AFTER_FAULT));
        match (progress, entry) {
            (Progress::Stopped(why), _) => Err(Stop::Unchecked(why)),
            (_, None) => Err(Stop::Unchecked(AFTER_FAULT)),
            (Progress::Following(before), Some(entry)) => self.follow(*before, entry, findings),
            (Progress::BeforeFirstEntry, Some(entry)) => {
                let before = self.set_up(&entry["command"])?;
                self.follow(before, entry, findings)
            }
        }
    }

    fn set_up(&self, command: &Value) -> Result<Position, Stop> {
        let opening = Opening::deserialize(command);
        let Ok(Opening::Create { ruleset, options, seats, components_hash, .. }) = opening else {
            return Err(fault("The first entry does not create a game."));
        };
        let Some(document) = self.components_with_hash(components_hash) else {
            let detail = "The components do not match `components_hash`: they were altered.";
            return Err(Stop::Fault(Check::Chain, detail.to_owned()));
        };
        let ruleset = (self.find_ruleset)(&ruleset).ok_or(Stop::Unchecked(UNKNOWN_RULESET))?;
        let seats = seats_of(ruleset.info(), seats.keys()).map_err(fault)?;
        let invalid =
            |problems: Vec<_>| fault(format!("The game's set-up is not valid. {}", summarise_problems(&problems)));
        let options = ruleset.read_options(options).map_err(invalid)?;
        let play = ruleset.load(document, &options, seats).map_err(invalid)?;
        Ok(Position::before_creation(ruleset, play))
    }

    fn components_with_hash(&self, hash: Bytes32) -> Option<Value> {
        let mut document = serde_json::from_str(self.components).ok()?;
        let is_whole = canonical::make_numbers_whole(&mut document);
        (is_whole && canonical::hash(&document) == hash).then_some(document)
    }

    fn follow(&mut self, mut position: Position, mut entry: Value, findings: &mut Findings) -> Result<Position, Stop> {
        if seal::parts_of(&mut entry).any(|part| seal::is_closed(part)) {
            return Err(Stop::Unchecked(SEALED));
        }
        // Otherwise a forger could excuse any one entry by marking it as judged by older rules.
        let revision = entry["revision"].as_u64().filter(|&revision| revision >= self.revision);
        self.revision = revision
            .ok_or_else(|| fault("The revision of the rules is missing, or lower than in the entry before."))?;
        let current = u64::from(position.info().revision);
        if self.revision != current {
            let why = if (1..current).contains(&self.revision) { EARLIER_REVISION } else { UNKNOWN_REVISION };
            findings.gap(Check::Rules, position.seq + 1, why);
            position.fold(&entry.to_string()).map_err(|_| Stop::Unchecked(why))?;
            return Ok(position);
        }
        let mut after = run_again(&position, &mut entry).map_err(fault)?;
        // An entry with no hash has already failed the check of the chain.
        after.hash = Bytes32::deserialize(&entry["hash"]).unwrap_or(Bytes32::ZERO);
        Ok(after)
    }
}

fn override_in(seq: u64, entry: &Value) -> Option<Override> {
    let (seat, command) = (entry["seat"].as_str()?, &entry["command"]);
    let acted_for = entry["acted_by"].is_string().then(|| seat.to_owned());
    let ruling = if seat == "umpire" { ServiceCommand::deserialize(command).ok() } else { None };
    let reason = ruling.as_ref().and_then(ServiceCommand::override_reason).map(str::to_owned);
    // An umpire's act is listed even if its command is forged and has no type.
    let command = || command["type"].as_str().unwrap_or_default().to_owned();
    (acted_for.is_some() || reason.is_some()).then(|| Override { seq, command: command(), acted_for, reason })
}
