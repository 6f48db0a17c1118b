//! Seals, hashes and writes an entry.

use std::{fmt::Write, sync::Arc};

use serde_json::{Map, Value};

use super::{canonical, seal};
use crate::dice::Bytes32;

/// One accepted command and all that came of it, before it is sealed and hashed.
pub struct NewEntry {
    pub seq: u64,
    pub prev: Bytes32,
    pub time: String,
    pub seat: Option<&'static str>,
    /// The umpire, when he sent the command for `seat`.
    pub acted_by: Option<&'static str>,
    /// Whether a person's standing order sent it, in a guarded game.
    pub is_a_standing_order: bool,
    pub revision: u32,
    pub command: Value,
    pub command_is_sealed: bool,
    /// One that holds `visible_to` is sealed.
    pub events: Vec<Value>,
    pub link: Option<Bytes32>,
    pub waiting: Vec<&'static str>,
}

/// An entry as it is stored, with every seal open.
#[derive(Clone)]
pub struct WrittenEntry {
    pub seq: u64,
    pub text: Arc<str>,
    pub hash: Bytes32,
    pub has_seals: bool,
}

impl NewEntry {
    /// # Panics
    /// If the entry holds a number that a record may not, since no verifier would accept it.
    pub fn write(mut self) -> Result<WrittenEntry, getrandom::Error> {
        let is_whole = self.events.iter_mut().chain([&mut self.command]).all(canonical::make_numbers_whole);
        assert!(is_whole, "a record holds only whole numbers");
        let has_seals = self.attach_seals()?;

        let seq = self.seq;
        let mut entry = self.into_json();
        let mut text = canonical::text(&entry);
        let hash = if has_seals {
            seal::close_for(&mut entry, |_| false);
            canonical::hash(&entry)
        } else {
            Bytes32::sha256(&[text.as_bytes()])
        };
        // The hash goes inside the closing brace, which saves writing the entry again.
        text.pop();
        write!(text, r#","hash":"{hash}"}}"#).expect("a string takes any text");
        Ok(WrittenEntry { seq, text: text.into(), hash, has_seals })
    }

    /// Says whether any part needed one.
    fn attach_seals(&mut self) -> Result<bool, getrandom::Error> {
        let command = self.command_is_sealed.then_some(&mut self.command);
        let events = self.events.iter_mut().filter(|event| event.get("visible_to").is_some());
        let mut has_seals = false;
        for part in command.into_iter().chain(events) {
            seal::attach(part, Bytes32::random()?);
            has_seals = true;
        }
        Ok(has_seals)
    }

    fn into_json(self) -> Value {
        let mut fields = Map::new();
        let mut set = |field: &str, value: Value| drop(fields.insert(field.to_owned(), value));
        set("seq", self.seq.into());
        set("prev", self.prev.to_string().into());
        set("time", self.time.into());
        set("seat", self.seat.into());
        set("revision", self.revision.into());
        set("command", self.command);
        set("events", self.events.into());
        set("waiting", self.waiting.into());
        if let Some(umpire) = self.acted_by {
            set("acted_by", umpire.into());
        }
        if self.is_a_standing_order {
            set("standing_order", true.into());
        }
        if let Some(link) = self.link {
            set("link", link.to_string().into());
        }
        Value::Object(fields)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn entry(command: Value, event: Value) -> NewEntry {
        NewEntry {
            seq: 1,
            prev: Bytes32::ZERO,
            time: String::new(),
            seat: None,
            acted_by: None,
            is_a_standing_order: false,
            revision: 1,
            command,
            command_is_sealed: true,
            events: vec![event],
            link: None,
            waiting: Vec::new(),
        }
    }

    #[test]
    #[should_panic = "only whole numbers"]
    fn a_fraction_is_never_written() {
        entry(json!({}), json!({"loss": 0.5})).write().unwrap();
    }

    #[test]
    #[should_panic = "is an object"]
    fn a_secret_that_cannot_be_sealed_is_never_written() {
        entry(json!("attack at dawn"), json!({})).write().unwrap();
    }
}
