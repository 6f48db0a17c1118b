//! Seals on commands and events: a salted digest that stands for the part until it opens.

use serde_json::{Value, json};

use super::canonical;
use crate::dice::Bytes32;

pub fn attach(part: &mut Value, salt: Bytes32) {
    let seal = json!({"salt": salt, "digest": digest(part, salt)});
    let fields = part.as_object_mut().expect("a command or event is an object");
    fields.insert("seal".to_owned(), seal);
}

fn digest(without_seal: &Value, salt: Bytes32) -> Bytes32 {
    Bytes32::sha256(&[&salt.0, canonical::text(without_seal).as_bytes()])
}

pub fn is_sealed(part: &Value) -> bool {
    part.get("seal").is_some()
}

pub fn is_closed(part: &Value) -> bool {
    part["type"] == "sealed"
}

/// What stands for a sealed part in the hash, and before anyone who may not read it.
pub fn closed_form(part: &Value) -> Value {
    json!({"type": "sealed", "seal": {"digest": part["seal"]["digest"]}})
}

/// Takes the seal off an opened part, and says whether it matched.
pub fn detach(part: &mut Value) -> bool {
    let Some(seal) = part.as_object_mut().and_then(|fields| fields.remove("seal")) else { return true };
    let salt = seal["salt"].as_str().and_then(|salt| salt.parse().ok());
    salt.is_some_and(|salt| seal == json!({"salt": salt, "digest": digest(part, salt)}))
}

/// Puts an entry in the form that is hashed, and says whether each opened part matched its digest.
pub fn close_all(entry: &mut Value) -> bool {
    let mut all_match = true;
    for part in parts_of(entry).filter(|part| is_sealed(part) && !is_closed(part)) {
        let closed = closed_form(part);
        all_match &= detach(part);
        *part = closed;
    }
    all_match
}

/// An entry's command and events.
pub fn parts_of(entry: &mut Value) -> impl Iterator<Item = &mut Value> {
    entry.as_object_mut().into_iter().flatten().flat_map(|(field, value)| match (field.as_str(), value) {
        ("events", Value::Array(events)) => events.as_mut_slice(),
        ("command", command) => std::slice::from_mut(command),
        _ => &mut [],
    })
}

/// Closes each sealed part of an entry, unless it is visible to a seat that the viewer `holds`.
pub fn close_for(entry: &mut Value, holds: impl Fn(&str) -> bool) {
    let holds_sender = entry["seat"].as_str().is_some_and(&holds);
    if let Some(command) = entry.get_mut("command").filter(|command| is_sealed(command) && !holds_sender) {
        *command = closed_form(command);
    }
    for event in entry.get_mut("events").and_then(Value::as_array_mut).into_iter().flatten() {
        let mut readers = event["visible_to"].as_array().into_iter().flatten().filter_map(Value::as_str);
        if is_sealed(event) && !readers.any(&holds) {
            *event = closed_form(event);
        }
    }
}
