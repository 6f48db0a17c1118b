//! The one type for reading a stored entry.

use std::time::SystemTime;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::error::Category;

use super::part::{Part, Text};
use crate::dice::Bytes32;

/// An entry of our own log, read in one pass over its text.
///
/// It takes the entry at its word. The [`Verifier`](super::Verifier) reads plain JSON instead,
/// since it must hash fields that it does not know and say what is wrong with any shape.
#[derive(Deserialize)]
pub struct StoredEntry<'a> {
    pub seq: u64,
    pub hash: Bytes32,
    pub revision: u64,
    #[serde(borrow)]
    time: Text<'a>,
    #[serde(borrow)]
    seat: Option<Text<'a>>,
    acted_by: Option<IgnoredAny>,
    #[serde(borrow)]
    pub command: Part<'a>,
    #[serde(borrow)]
    pub events: Vec<Part<'a>>,
    pub link: Option<Bytes32>,
}

impl<'a> StoredEntry<'a> {
    /// Reads the text that is stored as entry `seq`.
    pub fn read(seq: u64, text: &'a str) -> Result<Self, Damage> {
        serde_json::from_str(text).map_err(Damage::unreadable(seq))
    }

    pub fn time(&self) -> Result<SystemTime, Damage> {
        humantime::parse_rfc3339(&self.time.0)
            .map_err(|_| Damage::Unreadable { seq: self.seq, category: Category::Data })
    }

    /// The id of the seat that sent it. Creating, branching and a witness's answer come from none.
    pub fn seat(&self) -> Option<&str> {
        let opens_a_game = matches!(self.command.kind(), "game.create" | "game.branch");
        self.seat.as_ref().filter(|_| !opens_a_game).map(|seat| &*seat.0)
    }

    /// Whether the umpire sent it for that seat.
    pub fn is_sent_by_umpire(&self) -> bool {
        self.acted_by.is_some()
    }

    /// The first of the entries that it takes back, by an undo or by agreement.
    pub fn undoes(&self) -> Result<Option<u64>, Damage> {
        let first_undone = |event: &Part<'_>| match event.kind() {
            "game.undone" => event.field("seq").transpose(),
            "game.taken_back" => event.field("to").transpose().map(|to| to.map(|to: u64| to.saturating_add(1))),
            _ => None,
        };
        self.events.iter().find_map(first_undone).transpose().map_err(Damage::unreadable(self.seq))
    }

    pub fn has_seals(&self) -> bool {
        self.command.is_sealed() || self.events.iter().any(Part::is_sealed)
    }
}

/// What is wrong with a stored entry. It never quotes one, since that could show a secret.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("entry {seq} cannot be read ({category:?}).")]
    Unreadable { seq: u64, category: Category },
    #[cfg(feature = "service")]
    #[error("entry {seq} does not match its hash.")]
    Altered { seq: u64 },
    #[error("entry {seq} is missing.")]
    Missing { seq: u64 },
    #[error("entry {seq} is missing or out of order.")]
    OutOfOrder { seq: u64 },
    #[error("entry {seq} is of revision {revision} of the rules, which is not its game's or needs a newer release.")]
    OtherRevision { seq: u64, revision: u64 },
    #[error("entry {seq} names a seat that the game does not have.")]
    UnknownSeat { seq: u64 },
    #[error("entry {seq} takes back a command that cannot be taken back.")]
    NothingToUndo { seq: u64 },
    #[error("entry {seq} answers a proposal or a request that is not open.")]
    NothingToAnswer { seq: u64 },
}

impl Damage {
    pub fn unreadable(seq: u64) -> impl Fn(serde_json::Error) -> Self + Copy {
        move |error| Self::Unreadable { seq, category: error.classify() }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn entry_with(event: &str) -> String {
        let hash = Bytes32::ZERO;
        let command = r#"{"type": "game.roll"}"#;
        format!(
            r#"{{"seq": 1, "hash": "{hash}", "revision": 1, "time": "", "command": {command}, "events": [{event}]}}"#
        )
    }

    #[test]
    fn a_seal_is_found_however_it_is_spelt_and_only_where_it_counts() {
        let has_seals = |event| StoredEntry::read(1, &entry_with(event)).unwrap().has_seals();
        assert!(has_seals(r#"{"type": "a.b", "se\u0061l" : {}}"#));
        assert!(!has_seals(r#"{"type": "a.b", "name": "seal", "unit": {"seal": 1}}"#));
    }

    #[test]
    fn an_event_is_read_as_its_author_wrote_it() {
        let event = r#"{"seal": {}, "type": "a.b", "unit": {"type": "dice.rolled"}, "visible_to": [], "\"": 1}"#;
        let text = entry_with(event);
        let event = &StoredEntry::read(1, &text).unwrap().events[0];
        assert_eq!(event.roll_number().unwrap(), None);
        let written = json!({"type": "a.b", "unit": {"type": "dice.rolled"}, "\"": 1});
        assert_eq!(event.read::<Value>().unwrap(), written);
    }
}
