//! Ed25519 signatures, and the texts that they are over.

use ed25519_dalek::{Signature, VerifyingKey};
use serde_json::Value;

use super::canonical;
use crate::dice::Bytes32;

/// The format of an ordinary game. Every receipt names it, whatever its game.
pub const FORMAT: &str = "orderly/1";
pub const GUARDED_FORMAT: &str = "orderly/2";

pub fn format_of(is_guarded: bool) -> &'static str {
    if is_guarded { GUARDED_FORMAT } else { FORMAT }
}

/// `signature` is in lower-case hex.
pub fn holds(key: Bytes32, text: &str, signature: &str) -> bool {
    let mut bytes = [0; 64];
    !signature.bytes().any(|digit| digit.is_ascii_uppercase())
        && hex::decode_to_slice(signature, &mut bytes).is_ok()
        && VerifyingKey::from_bytes(&key.0)
            .is_ok_and(|key| key.verify_strict(text.as_bytes(), &Signature::from_bytes(&bytes)).is_ok())
}

pub fn receipt_text(game: &str, seq: u64, hash: Bytes32) -> String {
    format!("{FORMAT} {game} {seq} {hash}")
}

/// `after` is the hash of the last entry that the sender saw. The command has no `signed` and no `seal`.
pub fn command_text(game: &str, seat: &str, after: Bytes32, command: &Value) -> String {
    format!("{GUARDED_FORMAT} command {game} {seat} {after} {}", canonical::hash(command))
}

/// `seq` and `hash` are those of the entry that made the request.
pub fn witness_text(game: &str, seq: u64, hash: Bytes32) -> String {
    format!("{GUARDED_FORMAT} witness {game} {seq} {hash}")
}

/// A command from a log, as its sender sent it.
pub fn as_sent(command: &Value) -> Value {
    let mut command = command.clone();
    if let Some(fields) = command.as_object_mut() {
        fields.retain(|field, _| field != "signed" && field != "seal");
    }
    command
}
