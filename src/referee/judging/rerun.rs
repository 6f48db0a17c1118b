//! Runs one recorded command again with its recorded faces, and compares the events.

use serde::Deserialize;
use serde_json::Value;

use super::{
    command::Opening,
    decision::decide,
    dice::ReplayedDice,
    draft::Decision,
    order::{Order, summarise_problems},
    position::Position,
};
use crate::{
    engine::Seat,
    record::{Commitment, seal},
};

/// The position after `entry`, or how the entry departs from the rules. It takes the seals off.
pub(super) fn run_again(before: &Position, entry: &mut Value) -> Result<Position, String> {
    let info = before.info();
    let seal_fits = |event: &Value| seal::is_sealed(event) == event.get("visible_to").is_some();
    let seals_fit = events_of(entry).iter().all(seal_fits);
    let command_was_sealed = seal::is_sealed(&entry["command"]);
    for part in seal::parts_of(entry) {
        seal::detach(part);
    }

    let order = read_order(before, entry)?;
    if !seals_fit || order.is_sealed() != command_was_sealed {
        return Err("The entry does not seal what the rules seal.".to_owned());
    }
    if entry.get("acted_by").is_some() && !before.seats().contains(Seat::UMPIRE) {
        return Err("An umpire acts in a game that has none.".to_owned());
    }
    let sender = entry["seat"].as_str().and_then(|id| info.seat(id));
    let decided = decide(before, sender, &order, &mut ReplayedDice::of(entry));
    let Decision { position, events, .. } = decided
        .map_err(|violation| format!("The command breaks the rule {}. {}", violation.rule.id, violation.detail))?;

    let recorded = match events_of(entry) {
        all if position.result.is_none() => all,
        [earlier @ .., last] if last["type"] == "dice.revealed" => earlier,
        _ => return Err("The game ends here, but its secret is not revealed.".to_owned()),
    };
    compare(recorded, &events)?;
    if entry["waiting"] != Value::from(info.seat_ids(position.waiting())) {
        return Err("The entry does not name the seats that the rules await.".to_owned());
    }
    Ok(position)
}

fn events_of(entry: &Value) -> &[Value] {
    entry["events"].as_array().expect("the verifier passes on only entries with a list of events")
}

fn read_order(before: &Position, entry: &Value) -> Result<Order, String> {
    if let Ok(opening) = Opening::deserialize(&entry["command"]) {
        // A blank one stands in for one that is missing, so that comparing the events names the fault.
        let commitment = Commitment::deserialize(&entry["events"][0]).unwrap_or_default();
        return Ok(Order::Opening { opening, commitment: Some(commitment) });
    }
    let order = Order::read(before.ruleset, entry["command"].clone());
    order.map_err(|problems| format!("The command cannot be read. {}", summarise_problems(&problems)))
}

fn compare(recorded: &[Value], due: &[Value]) -> Result<(), String> {
    let mut places = 0..recorded.len().max(due.len());
    let Some(at) = places.find(|&at| recorded.get(at) != due.get(at)) else { return Ok(()) };
    let difference = contrast(recorded.get(at), due.get(at));
    Err(format!("Running the command again gives another event {}: {difference}", at + 1))
}

fn contrast(recorded: Option<&Value>, due: Option<&Value>) -> String {
    if let (Some(recorded), Some(Value::Object(due))) = (recorded, due)
        && recorded["type"] == due["type"]
        && let Some((field, value)) = due.iter().find(|&(field, value)| recorded[field] != *value)
    {
        let (recorded, due) = (briefly(recorded.get(field)), briefly(Some(value)));
        return format!("its `{field}` is recorded as {recorded}, but the rules give {due}.");
    }
    format!("the record has {}, but the rules give {}.", briefly(recorded), briefly(due))
}

fn briefly(value: Option<&Value>) -> String {
    match value {
        Some(value) => format!("{:.300}", value.to_string()),
        None => "nothing".to_owned(),
    }
}
