use serde_json::Value;

use crate::{dice::Bytes32, record::seal};

/// An entry that nobody vouches for, and where it stands.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub game: &'a str,
    pub json: &'a Value,
    /// Those of the entries up to and including this one.
    pub hashes: &'a [Bytes32],
}

impl<'a> Entry<'a> {
    pub fn seq(self) -> u64 {
        self.hashes.len() as u64
    }

    pub fn hash_of(self, seq: u64) -> Option<Bytes32> {
        self.hashes.get(usize::try_from(seq.checked_sub(1)?).ok()?).copied()
    }

    pub fn seat(self) -> Option<&'a str> {
        self.json["seat"].as_str()
    }

    pub fn command(self) -> &'a Value {
        &self.json["command"]
    }

    pub fn is(self, command: &str) -> bool {
        kind_of(self.command()) == command
    }

    pub fn events(self) -> &'a [Value] {
        self.json["events"].as_array().expect("the verifier passes on only entries with a list of events")
    }

    /// The type of the event at a place, or nothing.
    pub fn kind_at(self, place: Option<usize>) -> &'a str {
        place.and_then(|place| self.events().get(place)).map_or("", kind_of)
    }

    pub fn is_wholly_sealed(self) -> bool {
        self.events().iter().chain([self.command()]).all(seal::is_sealed)
    }
}

/// A part with no type has already failed the check of the entry's form.
pub(super) fn kind_of(part: &Value) -> &str {
    part["type"].as_str().unwrap_or_default()
}
