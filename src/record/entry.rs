use std::fmt::Write;

use serde_json::{Map, Value};

use super::{canonical, seal};
use crate::dice::Bytes32;

/// One accepted command and all that came of it, before it is sealed and hashed.
pub struct Entry {
    pub seq: u64,
    pub prev: Bytes32,
    pub time: String,
    pub seat: Option<&'static str>,
    /// The umpire, when he sent the command for `seat`.
    pub acted_by: Option<&'static str>,
    pub revision: u32,
    pub command: Value,
    pub command_is_sealed: bool,
    /// One that holds `visible_to` is sealed.
    pub events: Vec<Value>,
    pub link: Option<Bytes32>,
    pub waiting: Vec<&'static str>,
}

/// An entry as it is stored, with every seal open.
pub struct Written {
    pub text: String,
    pub hash: Bytes32,
}

impl Entry {
    pub fn write(mut self) -> Result<Written, getrandom::Error> {
        let sealed_events = self.events.iter_mut().filter(|event| event.get("visible_to").is_some());
        let mut has_seals = false;
        for part in self.command_is_sealed.then_some(&mut self.command).into_iter().chain(sealed_events) {
            seal::attach(part, Bytes32::random()?);
            has_seals = true;
        }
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
        self.acted_by.into_iter().for_each(|umpire| set("acted_by", umpire.into()));
        self.link.into_iter().for_each(|link| set("link", link.to_string().into()));

        let mut entry = Value::Object(fields);
        let mut text = canonical::text(&entry);
        let hash = if has_seals {
            seal::close_for(&mut entry, |_| false);
            canonical::hash(&entry)
        } else {
            Bytes32::sha256(&[text.as_bytes()])
        };
        text.pop();
        let _infallible = write!(text, r#","hash":"{hash}"}}"#);
        Ok(Written { text, hash })
    }
}
