//! The rules check: runs every command again with its recorded faces, and compares the events.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    engine::Seat,
    record::{Check, Commitment, Findings, canonical, seal},
    referee::{
        Error, catalogue,
        error::guarded,
        judging::{Decision, Opening, Order, Position, ReplayedDice, ServiceCommand, decide, seats_of},
    },
};

const SEALED: &str = "Entries from the first sealed part on, which cannot be run again until the game ends.";
const EARLIER_REVISION: &str = "Entries judged by an earlier revision of the rules, which are taken as recorded.";
const UNKNOWN_REVISION: &str = "Entries that name a revision of the rules unknown to this release. \
                                Unless a later release passes them, treat them as forged.";
const AFTER_FAULT: &str = "Entries after one that is at fault.";
const UNKNOWN_RULESET: &str = "Entries of a ruleset that this release does not have.";

/// Something that an umpire did.
#[derive(Serialize, ToSchema)]
#[schema(as = audit::Override)]
pub struct Override {
    /// Its entry.
    pub seq: u64,
    /// The command's type.
    pub command: String,
    /// The absent seat that he acted for.
    #[schema(required)]
    pub acted_for: Option<String>,
    /// His reason.
    #[schema(required)]
    pub reason: Option<String>,
}

pub(super) struct Replay<'a> {
    components: &'a str,
    /// Or why the log can no longer be followed.
    position: Result<Option<Position>, &'static str>,
    revision: u64,
    overrides: Vec<Override>,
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
    pub fn new(components: &'a str) -> Self {
        Self { components, position: Ok(None), revision: 0, overrides: Vec::new() }
    }

    pub fn finish(self) -> (Vec<Override>, Option<Position>) {
        (self.overrides, self.position.ok().flatten())
    }

    pub fn read(&mut self, seq: u64, entry: Option<Value>, findings: &mut Findings) {
        entry.iter().for_each(|entry| self.note_override(seq, entry));
        let before = std::mem::replace(&mut self.position, Err(AFTER_FAULT));
        let step = || {
            let before = before.map_err(Stop::Unchecked)?;
            let entry = entry.filter(|entry| entry["seq"] == seq).ok_or(Stop::Unchecked(AFTER_FAULT))?;
            let before = before.map_or_else(|| self.set_up(&entry["command"]), Ok)?;
            self.follow(before, entry, findings)
        };
        self.position = match guarded(|| Ok(step())).unwrap_or_else(|_| Err(fault("The rules fail on this entry."))) {
            Ok(position) => Ok(Some(position)),
            Err(Stop::Fault(check, detail)) => {
                findings.problem(check, seq, detail);
                Err(AFTER_FAULT)
            }
            Err(Stop::Unchecked(why)) => {
                findings.gap(Check::Rules, seq, why);
                Err(why)
            }
        };
    }

    fn note_override(&mut self, seq: u64, entry: &Value) {
        let acted_for = entry["seat"].as_str().filter(|_| entry["acted_by"].is_string()).map(str::to_owned);
        let by_umpire =
            (entry["seat"] == "umpire").then(|| ServiceCommand::deserialize(&entry["command"]).ok()).flatten();
        let reason = by_umpire.as_ref().and_then(ServiceCommand::override_reason).map(str::to_owned);
        if acted_for.is_some() || reason.is_some() {
            let command = entry["command"]["type"].as_str().unwrap_or_default().to_owned();
            self.overrides.push(Override { seq, command, acted_for, reason });
        }
    }

    fn set_up(&self, command: &Value) -> Result<Position, Stop> {
        let Ok(Opening::Create { ruleset, options, seats, components_hash, .. }) = Opening::deserialize(command) else {
            return Err(fault("The first entry does not create a game."));
        };
        let mut document: Value = serde_json::from_str(self.components).unwrap_or_default();
        if !canonical::make_numbers_whole(&mut document) || canonical::hash(&document) != components_hash {
            return Err(Stop::Fault(
                Check::Chain,
                "The components do not match `components_hash`: they were altered.".to_owned(),
            ));
        }
        let ruleset = catalogue::ruleset(&ruleset).map_err(|_| Stop::Unchecked(UNKNOWN_RULESET))?;
        let seats = seats_of(ruleset.info(), seats.keys()).map_err(fault)?;
        let loaded = ruleset.read_options(options).and_then(|options| ruleset.load(document, &options, seats));
        let play = loaded
            .map_err(|problems| fault(format!("The game's set-up is not valid. {}", Error::Malformed(problems))))?;
        Ok(Position::before_creation(ruleset, play))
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
        let mut after = run_again(&position, &mut entry)?;
        after.hash = Deserialize::deserialize(&entry["hash"]).unwrap_or_default();
        Ok(after)
    }
}

fn run_again(before: &Position, entry: &mut Value) -> Result<Position, Stop> {
    let info = before.info();
    let is_sealed = |event: &Value| seal::is_sealed(event) == event.get("visible_to").is_some();
    let seals_fit = entry["events"].as_array().is_some_and(|events| events.iter().all(is_sealed));
    let command_was_sealed = seal::is_sealed(&entry["command"]);
    for part in seal::parts_of(entry) {
        seal::detach(part);
    }

    let order = read_order(before, entry)?;
    if !seals_fit || order.is_sealed() != command_was_sealed {
        return Err(fault("The entry does not seal what the rules seal."));
    }
    if entry.get("acted_by").is_some() && !before.seats().contains(Seat::UMPIRE) {
        return Err(fault("An umpire acts in a game that has none."));
    }
    let sender = entry["seat"].as_str().and_then(|id| info.seat(id));
    let Decision { position, events, .. } =
        decide(before, sender, &order, &mut ReplayedDice::of(entry)).map_err(|violation| {
            fault(format!("The command breaks the rule {}. {}", violation.rule.id, violation.detail))
        })?;

    let mut recorded = entry["events"].as_array().map_or(&[][..], Vec::as_slice);
    if position.result.is_some() {
        let revealed = recorded.split_last().filter(|(last, _)| last["type"] == "dice.revealed");
        recorded = revealed.ok_or_else(|| fault("The game ends here, but its secret is not revealed."))?.1;
    }
    if let Some(at) = (0..recorded.len().max(events.len())).find(|&at| recorded.get(at) != events.get(at)) {
        return Err(fault(format!(
            "Running the command again gives another event {}: {}",
            at + 1,
            contrast(recorded.get(at), events.get(at))
        )));
    }
    if entry["waiting"] != Value::from(info.seat_ids(position.waiting())) {
        return Err(fault("The entry does not name the seats that the rules await."));
    }
    Ok(position)
}

fn read_order(before: &Position, entry: &Value) -> Result<Order, Stop> {
    if let Ok(opening) = Opening::deserialize(&entry["command"]) {
        return Ok(Order::Opening(opening, Commitment::deserialize(&entry["events"][0]).ok()));
    }
    let unreadable = |problems| fault(format!("The command cannot be read. {}", Error::Malformed(problems)));
    Order::read(before.ruleset, entry["command"].clone()).map_err(unreadable)
}

fn contrast(recorded: Option<&Value>, due: Option<&Value>) -> String {
    let brief = |value: Option<&Value>| {
        value.map_or_else(|| "nothing".to_owned(), |value| format!("{:.300}", value.to_string()))
    };
    let same_kind = recorded.zip(due).filter(|(recorded, due)| recorded["type"] == due["type"]);
    let differing = same_kind.and_then(|(recorded, due)| {
        Some((recorded, due.as_object()?.iter().find(|&(field, value)| recorded[field] != *value)?))
    });
    match differing {
        Some((recorded, (field, value))) => {
            format!(
                "its `{field}` is recorded as {}, but the rules give {}.",
                brief(recorded.get(field)),
                brief(Some(value))
            )
        }
        None => format!("the record has {}, but the rules give {}.", brief(recorded), brief(due)),
    }
}
