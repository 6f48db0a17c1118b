//! The record's arithmetic, written from its description, both to check the server and to forge.

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use hmac::{Hmac, KeyInit, Mac};
use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Json;

pub fn sha256(parts: &[&[u8]]) -> [u8; 32] {
    Sha256::digest(parts.concat()).into()
}

pub fn hmac(key: &[u8], text: &str) -> [u8; 32] {
    Hmac::<Sha256>::new_from_slice(key).unwrap().chain_update(text).finalize().into_bytes().into()
}

#[track_caller]
pub fn bytes(hex: &Value) -> [u8; 32] {
    hex::decode(hex.text()).unwrap().try_into().unwrap()
}

pub fn canonical(value: &Value) -> Vec<u8> {
    serde_json_canonicalizer::to_vec(value).unwrap()
}

/// An entry's command, and then its events.
pub fn parts(entry: &Value) -> impl Iterator<Item = &Value> {
    [&entry["command"]].into_iter().chain(entry["events"].items())
}

pub fn change_parts(entry: &mut Value, mut change: impl FnMut(&mut Value)) {
    change(&mut entry["command"]);
    entry["events"].as_array_mut().unwrap().iter_mut().for_each(change);
}

pub fn rolls(entry: &Value) -> impl Iterator<Item = &Value> {
    entry["events"].items().iter().filter(|event| event["type"] == "dice.rolled")
}

pub fn is_sealed(part: &Value) -> bool {
    part.get("seal").is_some()
}

pub fn is_closed(part: &Value) -> bool {
    part["type"] == "sealed"
}

pub fn closed_form(part: &Value) -> Value {
    json!({"type": "sealed", "seal": {"digest": part["seal"]["digest"]}})
}

/// The digest that an opened seal should have.
pub fn digest(part: &Value) -> Value {
    let mut bare = part.clone();
    let seal = bare.as_object_mut().unwrap().remove("seal").unwrap();
    hex::encode(sha256(&[&bytes(&seal["salt"]), &canonical(&bare)])).into()
}

/// The hash that an entry should have.
pub fn hash(entry: &Value) -> Value {
    let mut closed = entry.clone();
    closed.as_object_mut().unwrap().remove("hash");
    change_parts(&mut closed, |part| {
        if is_sealed(part) {
            *part = closed_form(part);
        }
    });
    hex::encode(sha256(&[&canonical(&closed)])).into()
}

/// Covers a forger's tracks: numbers the entries, and works out every digest and hash again.
pub fn rehash(entries: &mut [Value]) {
    let mut prev = json!("0".repeat(64));
    for (seq, entry) in (1..).zip(entries) {
        change_parts(entry, |part| {
            if is_sealed(part) && !is_closed(part) {
                part["seal"]["digest"] = digest(part);
            }
        });
        (entry["seq"], entry["prev"]) = (json!(seq), prev);
        entry["hash"] = hash(entry);
        prev = entry["hash"].clone();
    }
}

/// The dice that one key gives, in order.
pub struct Dice(ChaCha20Rng);

impl Dice {
    pub fn new(key: [u8; 32], mix: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(sha256(&[&key, &mix])))
    }

    pub fn face(&mut self, sides: u64) -> u64 {
        let fair = (1 << 32) - (1 << 32) % sides;
        let mut words = std::iter::repeat_with(|| u64::from(self.0.next_u32()));
        words.find(|&word| word < fair).unwrap() % sides + 1
    }

    /// The faces that a roll should show.
    pub fn faces_for(&mut self, roll: &Value) -> Value {
        roll["faces"].items().iter().map(|_| self.face(roll["sides"].number())).collect()
    }
}

fn signed_text(receipt: &Value) -> String {
    format!("orderly/1 {} {} {}", receipt["game"].text(), receipt["seq"], receipt["hash"].text())
}

pub fn is_signed_by(receipt: &Value, public_key: &Value) -> bool {
    let signature = Signature::from_slice(&hex::decode(receipt["signature"].text()).unwrap()).unwrap();
    let key = VerifyingKey::from_bytes(&bytes(public_key)).unwrap();
    key.verify_strict(signed_text(receipt).as_bytes(), &signature).is_ok()
}

/// Gives an export a receipt for what is now its last entry.
pub fn sign(export: &mut Value, seed: [u8; 32]) {
    let (key, last) = (SigningKey::from_bytes(&seed), export["entries"].items().last().unwrap());
    let mut receipt = json!({"game": export["game"], "seq": last["seq"], "hash": last["hash"]});
    receipt["signature"] = hex::encode(key.sign(signed_text(&receipt).as_bytes()).to_bytes()).into();
    (export["receipt"], export["public_key"]) = (receipt, hex::encode(key.verifying_key().as_bytes()).into());
}
