use borsh::{BorshDeserialize, BorshSerialize};
use ed25519_dalek::VerifyingKey;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::dice::Bytes32;

/// What a person brings to a guarded game: the Ed25519 public key that he signs commands with, and any witness.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(deny_unknown_fields)]
#[schema(as = record::Keys)]
pub struct Keys {
    pub signing: Bytes32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub witness: Option<WitnessKeys>,
}

/// A witness's Ed25519 public key, and link 0 of its chain. `orderly witness new` prints them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(deny_unknown_fields)]
#[schema(as = record::WitnessKeys)]
pub struct WitnessKeys {
    pub key: Bytes32,
    pub anchor: Bytes32,
}

impl Keys {
    pub fn each(self) -> impl Iterator<Item = Bytes32> {
        [self.signing].into_iter().chain(self.witness.map(|witness| witness.key))
    }

    /// Why these cannot be registered, if they cannot.
    pub fn fault(self, is_registered: impl Fn(Bytes32) -> bool) -> Option<&'static str> {
        if !self.each().all(is_usable) {
            return Some("A key is not an Ed25519 public key, or is one that anyone could sign for.");
        }
        let serves_twice = self.witness.is_some_and(|witness| witness.key == self.signing);
        (serves_twice || self.each().any(is_registered)).then_some("A key is registered twice. Each has one use.")
    }
}

/// Whether it is the one spelling of a point that is not of small order.
pub fn is_usable(key: Bytes32) -> bool {
    VerifyingKey::from_bytes(&key.0).is_ok_and(|read| !read.is_weak() && read.to_edwards().compress().0 == key.0)
}
