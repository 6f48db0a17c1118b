use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{
    receipt::{FORMAT, Receipt},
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

impl<Entry: DeserializeOwned> Export<Entry> {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Heading {
            format: String,
        }
        let text = text::decode(bytes)?;
        match text::parse::<Heading>(&text) {
            Ok(Heading { format }) if format != FORMAT => {
                Err(format!("The format is `{format:.40}`, but this release reads `{FORMAT}`."))
            }
            _ => text::parse(&text),
        }
    }
}
