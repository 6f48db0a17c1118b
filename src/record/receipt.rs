use serde::{Deserialize, Deserializer, Serialize, de};
use utoipa::ToSchema;

use super::signature;
use crate::dice::Bytes32;

/// The server's signed word that a game's entry had this hash. Keep it to prove a later rewrite.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = record::Receipt)]
pub struct Receipt {
    /// The game's id.
    pub game: String,
    /// The entry.
    #[serde(deserialize_with = "whole_number")]
    pub seq: u64,
    pub hash: Bytes32,
    /// Ed25519, over the text `orderly/1 <game> <seq> <hash>`, in hex.
    pub signature: String,
}

impl Receipt {
    pub fn is_signed_by(&self, public_key: Bytes32) -> bool {
        signature::holds(public_key, &signature::receipt_text(&self.game, self.seq, self.hash), &self.signature)
    }
}

/// Canonical JSON makes `2.0` the same as `2`.
fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let number = f64::deserialize(deserializer)?;
    let is_whole = number.fract() == 0.0 && (0.0..2f64.powi(53)).contains(&number);
    is_whole.then_some(number as u64).ok_or_else(|| de::Error::custom("a receipt's `seq` is a whole number"))
}
