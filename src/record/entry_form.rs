//! The form that every entry has, whatever its game.

use serde::Deserialize;
use serde_json::Value;

use super::seal;
use crate::dice::Bytes32;

/// The first way in which entry `seq` departs from that form. Its revision is left to the rules check.
pub(super) fn fault_in(seq: u64, entry: &Value) -> Option<&'static str> {
    let command = &entry["command"];
    let (creates, branches) = (command["type"] == "game.create", command["type"] == "game.branch");
    let has_no_seat = creates || branches || command["type"] == "dice.witness";
    let names_its_sender = |seat: &Value| if has_no_seat { seat.is_null() } else { seat.is_string() };
    let lists_seats = |seats: &Vec<Value>| seats.iter().all(Value::is_string);
    let mut parts = [command].into_iter().chain(entry["events"].as_array().into_iter().flatten());
    let demands = [
        (entry["time"].as_str().is_some_and(is_time), "`time` is not a time of the form 2025-05-07T10:00:00.000Z."),
        (entry.get("seat").is_some_and(names_its_sender), "`seat` is not the sender, or null where there is none."),
        (entry.get("acted_by").is_none_or(|by| by == "umpire"), "`acted_by` names someone other than the umpire."),
        (entry["waiting"].as_array().is_some_and(lists_seats), "`waiting` is not a list of seats."),
        (parts.all(is_part), "A command or event has no `type`, or is closed and is not only a digest."),
        (creates == (seq == 1), "A game is created in its first entry, and only there."),
        (!branches || command["parent"]["seq"] == seq - 1, "The branch does not leave from the entry before it."),
    ];
    demands.into_iter().find_map(|(holds, fault)| (!holds).then_some(fault))
}

/// Parsers forgive different things, so only the very text that the server would write counts.
fn is_time(text: &str) -> bool {
    humantime::parse_rfc3339(text).is_ok_and(|time| humantime::format_rfc3339_millis(time).to_string() == text)
}

fn is_part(part: &Value) -> bool {
    if seal::is_closed(part) {
        return *part == seal::closed_form(part) && Bytes32::deserialize(&part["seal"]["digest"]).is_ok();
    }
    part["type"].is_string()
}
