use aws_lc_rs::{
    error::KeyRejected,
    signature::{Ed25519KeyPair, KeyPair},
};

use super::{receipt::Receipt, signature::receipt_text};
use crate::dice::Bytes32;

/// Signing is the dearest part of a command, and AWS-LC takes half the time of dalek. It has no
/// strict check, so dalek verifies.
pub struct Signer(Ed25519KeyPair);

impl Signer {
    pub fn new(seed: Bytes32) -> Result<Self, KeyRejected> {
        Ed25519KeyPair::from_seed_unchecked(&seed.0).map(Self)
    }

    pub fn public_key(&self) -> Bytes32 {
        let key = self.0.public_key().as_ref();
        Bytes32(key.try_into().expect("an Ed25519 public key is 32 bytes"))
    }

    pub fn sign(&self, game: &str, seq: u64, hash: Bytes32) -> Receipt {
        Receipt { game: game.to_owned(), seq, hash, signature: self.sign_text(&receipt_text(game, seq, hash)) }
    }

    /// In hex.
    pub fn sign_text(&self, text: &str) -> String {
        hex::encode(self.0.sign(text.as_bytes()))
    }
}
