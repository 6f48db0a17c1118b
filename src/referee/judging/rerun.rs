//! Runs one recorded command again with its recorded faces, and compares the events.
//!
//! A closed seal does not stop it. The rules guess secrets that fit what the entry shows, and
//! nothing open may depend on the guess, so every open part must still come out as recorded.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::{
    command::{Opening, Witnessing},
    comparison::compare,
    decision::{decide, request_on_trust},
    dice::{OutcomeTable, ReplayedDice},
    draft::Decision,
    guard::Deferred,
    guessing::Unseen,
    order::{Order, summarise_problems},
    position::Position,
};
use crate::{
    dice::Bytes32,
    engine::{Clues, Seat, dynamic::Play},
    record::{Author, Commitment, seal, signature},
};

const WRONGLY_SEALED: &str = "The entry does not seal what the rules seal.";

/// A position as the reader of a record knows it.
pub(super) struct Followed {
    pub position: Position,
    unseen: Unseen,
    /// Whether any entry so far held a closed seal.
    pub has_guessed: bool,
}

/// An entry that the rules bear out.
pub(super) struct Rerun {
    pub after: Followed,
    /// Whether it had parts that could be read but not judged, since they follow from a guess.
    pub has_unjudged_parts: bool,
    /// Whether it is put down to a standing order that is still sealed.
    pub has_unjudged_order: bool,
    /// That of the studied roll, if this entry holds it.
    pub table: Option<OutcomeTable>,
}

impl From<Position> for Followed {
    fn from(position: Position) -> Self {
        Self { position, unseen: Unseen::default(), has_guessed: false }
    }
}

impl Followed {
    /// The position after `entry`, or how the entry departs from the rules.
    pub fn run_again(mut self, mut entry: Value, studied_roll: Option<u64>) -> Result<Rerun, String> {
        let command_was_sealed = seal::is_sealed(&entry["command"]);
        take_seals_off(&mut entry)?;
        let info = self.position.info();
        let sender = entry["seat"].as_str().and_then(|id| info.seat(id));
        if entry.get("acted_by").is_some() && !self.position.seats().contains(Seat::UMPIRE) {
            return Err("An umpire acts in a game that has none.".to_owned());
        }
        if let Some(sender) = sender.filter(|_| seal::is_closed(&entry["command"])) {
            self.unseen = Unseen(self.unseen.0.with(sender));
        }
        // A request shows nothing to guess from. The entry that resolves it does.
        let is_a_request = matches!(events_of(&entry), [only] if only["type"] == "dice.requested");
        let resolves = entry["events"][0]["type"] == "dice.witnessed";
        if resolves || !is_a_request && !self.position.awaits_witnesses() {
            self.guess_secrets(&entry)?;
        }
        if resolves {
            self.guess_deferred_command(&entry)?;
        }
        if self.unseen.is_dealt_again_by(info, &entry) {
            self.unseen = Unseen::default();
        }
        let sealed_sender = sender.filter(|_| command_was_sealed);
        let has_unjudged_parts = self.unseen.close_what_follows(info, sealed_sender, &mut entry);
        let has_unjudged_order = entry["standing_order"] == true && sender.is_some_and(|it| self.unseen.0.contains(it));
        let is_on_trust = is_a_request && self.position.guard.is_some() && !self.unseen.0.is_empty();
        let order = match seal::is_closed(&entry["command"]) {
            true if is_on_trust => Order::Game { command: entry["command"].clone(), sealed: true },
            true => self.guess_order(sender, &entry)?,
            false => self.read_order(&entry)?,
        };
        self.check_standing_order(sender, &entry)?;
        if order.is_sealed() != command_was_sealed {
            return Err(WRONGLY_SEALED.to_owned());
        }

        let mut dice = ReplayedDice::of(&entry, studied_roll);
        // An entry with no time or hash has already failed the check of the chain.
        let time = entry["time"].as_str().and_then(|time| humantime::parse_rfc3339(time).ok());
        let time = time.unwrap_or(self.position.time);
        let decided = match sender.filter(|_| is_on_trust && order.may_draw()) {
            Some(seat) => request_on_trust(&self.position, seat, time, &order, &mut dice),
            None => decide(&self.position, sender, time, &order, &mut dice),
        };
        let Decision { mut position, events: due, .. } = decided
            .map_err(|violation| format!("The command breaks the rule {}. {}", violation.rule.id, violation.detail))?;
        let recorded = match events_of(&entry) {
            all if position.result.is_none() => all,
            [earlier @ .., last] if last["type"] == "dice.revealed" => earlier,
            _ => return Err("The game ends here, but its secret is not revealed.".to_owned()),
        };
        compare(recorded, &due)?;
        if entry["waiting"] != Value::from(info.seat_ids(position.waiting())) {
            return Err("The entry does not name the seats that the rules await.".to_owned());
        }

        if recorded.iter().zip(&due).any(|(event, due)| event != due && !seal::is_closed(event)) {
            position.play = self.play_with_cards_drawn(recorded, &due)?;
        }
        position.hash = Bytes32::deserialize(&entry["hash"]).unwrap_or(Bytes32::ZERO);
        let has_guessed = self.has_guessed || recorded.iter().chain([&entry["command"]]).any(seal::is_closed);
        self.unseen.note_closed(info, recorded, &due);
        Ok(Rerun {
            after: Self { position, unseen: self.unseen, has_guessed },
            has_unjudged_parts,
            has_unjudged_order,
            table: dice.table,
        })
    }

    fn clues<'a>(&self, entry: &'a Value) -> Clues<&'a Value> {
        let is_open = |event: &&Value| !seal::is_closed(event) && event.get("visible_to").is_none();
        let events = events_of(entry).iter().filter(is_open).filter(|event| is_of_the_rules(event));
        let waiting = entry["waiting"].as_array().into_iter().flatten();
        let waiting = waiting.filter_map(|id| self.position.info().seat(id.as_str()?)).collect();
        Clues { unseen: self.unseen.0, events: events.collect(), waiting }
    }

    fn guess_secrets(&mut self, entry: &Value) -> Result<(), String> {
        if self.unseen.0.is_empty() {
            return Ok(());
        }
        let clues = self.clues(entry);
        self.position.change_play(|play| play.guess_secrets(&clues)).map_err(unreadable_event)
    }

    fn guess_order(&self, sender: Option<Seat>, entry: &Value) -> Result<Order, String> {
        let sender = sender.filter(|&seat| seat != Seat::UMPIRE).ok_or(WRONGLY_SEALED)?;
        let guess = self.position.play.guess_command(sender, &self.clues(entry)).map_err(unreadable_event)?;
        Ok(Order::Game { command: guess.ok_or(WRONGLY_SEALED)?, sealed: true })
    }

    fn guess_deferred_command(&mut self, entry: &Value) -> Result<(), String> {
        if let Some(&Deferred::Command(seat, Order::Game { ref command, .. })) = self.position.deferred()
            && seal::is_closed(command)
        {
            let guess = self.guess_order(Some(seat), entry)?;
            self.position.defer(Deferred::Command(seat, guess)).expect("the game is guarded");
        }
        Ok(())
    }

    /// A move that nobody signed must be the very one that its seat's signed orders call for.
    fn check_standing_order(&self, sender: Option<Seat>, entry: &Value) -> Result<(), String> {
        let Some(seat) = sender.filter(|_| entry["standing_order"] == true) else { return Ok(()) };
        let is_called_for = self.position.waiting().contains(seat)
            && (self.unseen.0.contains(seat) || self.position.standing_order(seat).as_ref() == Some(&entry["command"]));
        is_called_for.then_some(()).ok_or_else(|| "No standing order of that seat calls for this move.".to_owned())
    }

    fn read_order(&self, entry: &Value) -> Result<Order, String> {
        if let Ok(witnessing) = Witnessing::deserialize(&entry["command"]) {
            return Ok(Order::Witness(witnessing));
        }
        if let Ok(opening) = Opening::deserialize(&entry["command"]) {
            // A blank one stands in for one that is missing, so that comparing the events names the fault.
            let commitment = Commitment::deserialize(&entry["events"][0]).unwrap_or_default();
            return Ok(Order::Opening { opening, commitment: Some(commitment) });
        }
        let command = &entry["command"];
        let sent = if self.position.guard.is_some() { signature::as_sent(command) } else { command.clone() };
        let order = Order::read(self.position.ruleset, sent);
        order.map_err(|problems| format!("The command cannot be read. {}", summarise_problems(&problems)))
    }

    /// The state after the events as recorded, with the guessed ones in place of those that are closed.
    fn play_with_cards_drawn(&self, recorded: &[Value], due: &[Value]) -> Result<Arc<dyn Play>, String> {
        let mut position = self.position.clone();
        for (event, due) in recorded.iter().zip(due).filter(|(_, due)| is_of_the_rules(due)) {
            let mut event = if seal::is_closed(event) { due } else { event }.clone();
            event.as_object_mut().expect("it has a type").remove("visible_to");
            position.change_play(|play| play.apply(&event.to_string())).map_err(unreadable_event)?;
        }
        Ok(position.play)
    }
}

/// What every throw of one roll of `entry`, which follows `before`, would have meant.
pub fn outcome_table(before: Position, entry: Value, roll: u64) -> Result<Option<OutcomeTable>, String> {
    Ok(Followed::from(before).run_again(entry, Some(roll))?.table)
}

/// Leaves the closed ones, which are nothing but their seals.
fn take_seals_off(entry: &mut Value) -> Result<(), String> {
    let fits = |event: &Value| seal::is_closed(event) || seal::is_sealed(event) == event.get("visible_to").is_some();
    if !events_of(entry).iter().all(fits) {
        return Err(WRONGLY_SEALED.to_owned());
    }
    for part in seal::parts_of(entry).filter(|part| !seal::is_closed(part)) {
        seal::detach(part);
    }
    Ok(())
}

fn events_of(entry: &Value) -> &[Value] {
    entry["events"].as_array().expect("the verifier passes on only entries with a list of events")
}

fn is_of_the_rules(event: &Value) -> bool {
    event["type"].as_str().is_some_and(|kind| Author::of(kind) == Author::Ruleset)
}

fn unreadable_event(error: serde_json::Error) -> String {
    format!("An event cannot be read: {:.300}.", error.to_string())
}
