//! Holds an entry's recorded events against those that running it again gave.

use serde_json::Value;

use crate::record::seal;

/// Says how the two first differ, as far as the reader of the record can tell.
pub(super) fn compare(recorded: &[Value], due: &[Value]) -> Result<(), String> {
    let agree = |at: usize| match (recorded.get(at), due.get(at)) {
        (Some(event), Some(due)) if seal::is_closed(event) => due.get("visible_to").is_some(),
        (Some(event), Some(due)) if is_drawn_unseen(recorded, at) => {
            event["type"] == due["type"] && event["visible_to"] == due["visible_to"]
        }
        (event, due) => event == due,
    };
    let Some(at) = (0..recorded.len().max(due.len())).find(|&at| !agree(at)) else { return Ok(()) };
    let difference = contrast(recorded.get(at), due.get(at));
    Err(format!("Running the command again gives another event {}: {difference}", at + 1))
}

/// A player reads the card that he drew, but not the roll that picked it.
fn is_drawn_unseen(recorded: &[Value], at: usize) -> bool {
    recorded[at].get("visible_to").is_some() && recorded[..at].iter().any(seal::is_closed)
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
