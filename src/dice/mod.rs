//! Turns keys into faces, byte for byte as `docs/record.md` describes.

mod bytes;
mod chain;
mod secret;
mod stream;

pub use bytes::Bytes32;
pub use chain::Chain;
pub use secret::Secret;
use serde::{Deserialize, Serialize};
pub use stream::Stream;
use utoipa::ToSchema;

/// Where the faces of a roll came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = dice::Source)]
pub enum Source {
    /// From the link that its entry publishes: checkable at once.
    Open,
    /// From a key of its own: checkable when the game ends.
    Hidden,
    /// Sent with the command: never checkable.
    Supplied,
}

/// Something added to a roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = dice::Modifier)]
pub struct Modifier {
    /// What it adds to the total.
    pub value: i32,
    /// Why it applies.
    pub reason: String,
}

/// Folds a player's entropy into the mix that every stream is keyed with.
pub fn mix_in_entropy(mix: Bytes32, text: &str) -> Bytes32 {
    Bytes32::sha256(&[&mix.0, text.as_bytes()])
}
