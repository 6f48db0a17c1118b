//! Setting a field of a draft. The members of a command are plain words, so no step needs escaping.

use serde_json::{Value, json};

/// Sees that a pointer can be set, by adding the empty list that a command left out. False if it cannot be.
pub fn make_room(command: &mut Value, pointer: &str) -> bool {
    let Some((parent, last)) = pointer.rsplit_once('/') else { return false };
    if last == "0" && command.pointer(parent).is_none_or(Value::is_null) {
        return set(command, parent, json!([]));
    }
    match command.pointer(parent) {
        Some(Value::Array(items)) => last.parse().is_ok_and(|index: usize| index <= items.len()),
        Some(Value::Object(_)) => true,
        _ => false,
    }
}

/// Sets a member, or an item of a list or the one after its last. `null` removes the member, or cuts the list there.
/// False if there is no such place.
pub fn set(command: &mut Value, pointer: &str, value: Value) -> bool {
    let Some((parent, last)) = pointer.rsplit_once('/') else { return false };
    match (command.pointer_mut(parent), last.parse::<usize>()) {
        (Some(Value::Object(members)), _) if value.is_null() => drop(members.remove(last)),
        (Some(Value::Object(members)), _) => drop(members.insert(last.to_owned(), value)),
        (Some(Value::Array(items)), Ok(index)) if value.is_null() => items.truncate(index),
        (Some(Value::Array(items)), Ok(index)) if index < items.len() => items[index] = value,
        (Some(Value::Array(items)), Ok(index)) if index == items.len() => items.push(value),
        _ => return false,
    }
    true
}
