use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    receipt::Receipt,
    signature::{FORMAT, GUARDED_FORMAT},
    strict::{self, Refusal},
    text,
};
use crate::dice::Bytes32;

/// A whole game in one file. Entries stay as text, so that only one at a time is ever parsed.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "an export: an object with `format`, `game`, `public_key`, `components`, `entries` and `receipt`")]
pub struct Export<Entry = Box<RawValue>> {
    pub format: String,
    pub game: String,
    pub public_key: Bytes32,
    pub components: Box<RawValue>,
    pub entries: Vec<Entry>,
    pub receipt: Receipt,
    /// The secrets of the finished games that a branch inherits from, to check their hidden rolls.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub secrets: Vec<Bytes32>,
}

impl Export {
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        let json = text::decode(bytes).map_err(Refusal::Malformed)?;
        strict::check(&json, usize::MAX)?;
        parse(&json).map_err(Refusal::Malformed)
    }

    /// How many entries [`Self::read`] would keep.
    #[cfg(feature = "service")]
    pub fn count_entries(bytes: &[u8]) -> Result<usize, String> {
        parse::<serde::de::IgnoredAny>(&text::decode(bytes)?).map(|export| export.entries.len())
    }
}

fn parse<'a, Entry: Deserialize<'a>>(json: &'a str) -> Result<Export<Entry>, String> {
    #[derive(Deserialize)]
    struct Heading<'a> {
        format: String,
        #[serde(borrow)]
        receipt: Option<&'a RawValue>,
    }
    // serde would take a list for a struct's fields in order, as no other verifier does.
    let is_list = |json: &str| json.trim_start().starts_with('[');
    match serde_json::from_str(json) {
        _ if is_list(json) => Err("The JSON is a list, but an export is an object.".to_owned()),
        Ok(Heading { format, .. }) if format != FORMAT && format != GUARDED_FORMAT => {
            Err(format!("The format is `{format:.40}`, but this release reads `{FORMAT}` and `{GUARDED_FORMAT}`."))
        }
        Ok(Heading { receipt: Some(receipt), .. }) if is_list(receipt.get()) => {
            Err("The `receipt` is a list, but should be an object.".to_owned())
        }
        _ => serde_json::from_str(json).map_err(|error| strict::explain(json, &error)),
    }
}
