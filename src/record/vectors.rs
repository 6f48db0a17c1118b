//! The format's published test values, which any other verifier can use too.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{seal, verifier::Verifier};
use crate::dice::{self, Bytes32, Chain, Secret, Stream};

fn vectors(section: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("vectors.json")).unwrap()[section].take()
}

fn bytes(value: &Value) -> Bytes32 {
    Bytes32::deserialize(value).unwrap()
}

fn assert_rolls(key: Bytes32, mix: Bytes32, rolls: &Value) {
    let mut stream = Stream::new(key, mix);
    for roll in rolls.as_array().unwrap() {
        let sides = u32::deserialize(&roll["sides"]).unwrap();
        let faces: Vec<u32> = roll["faces"].as_array().unwrap().iter().map(|_| stream.face(sides)).collect();
        assert_eq!(json!(faces), roll["faces"]);
    }
}

#[test]
fn a_seed_gives_the_published_chain() {
    let dice = vectors("dice");
    let secret = Secret::from_seed(dice["seed"].as_str().unwrap());
    assert_eq!((secret.0, secret.hash()), (bytes(&dice["secret"]), bytes(&dice["secret_hash"])));
    let chain = Chain::new(&secret, u32::deserialize(&dice["links"]).unwrap());
    assert_eq!(chain.anchor(), bytes(&dice["anchor"]));
    for number in 1..=3 {
        assert_eq!(chain.link(number), Some(bytes(&dice[format!("link_{number}")])));
    }
    assert_eq!((chain.link(16_384), chain.link(16_385)), (Some(secret.last_link()), None));
    assert_eq!(Chain::new(&secret, 16_381).anchor(), bytes(&dice["link_3"]), "a branch with the same dice carries on");
}

#[test]
fn keys_give_the_published_faces() {
    let dice = vectors("dice");
    let mix = dice["entropy"]
        .as_array()
        .unwrap()
        .iter()
        .fold(Bytes32::ZERO, |mix, text| dice::mix_in_entropy(mix, text.as_str().unwrap()));
    assert_eq!(mix, bytes(&dice["mix"]));
    // The largest die shows each word plus one.
    let mut stream = Stream::new(bytes(&dice["link_1"]), mix);
    assert_eq!(json!([(); 4].map(|()| stream.face(u32::MAX) - 1)), dice["first_words_from_link_1"]);
    assert_rolls(bytes(&dice["link_1"]), mix, &dice["rolls_from_link_1"]);
    assert_rolls(bytes(&dice["link_2"]), mix, &dice["rolls_from_link_2"]);
    assert_rolls(bytes(&dice["link_3"]), mix, &dice["rolls_from_link_3_with_discarded_words"]);
    let key = Secret(bytes(&dice["secret"])).hidden_key(7);
    assert_eq!(key, bytes(&dice["hidden_roll_7"]["key"]));
    assert_rolls(key, mix, &json!([dice["hidden_roll_7"]]));
}

#[test]
fn the_published_entry_matches_its_hash_open_and_closed_but_not_altered() {
    // It is no first entry of any game, so the verifier has other things to say of it.
    let problems = |entry: &Value| {
        let mut verifier = Verifier::default();
        verifier.read(&entry.to_string());
        verifier.findings.problems.iter().filter(|problem| problem.detail.ends_with("it was altered.")).count()
    };
    let open = vectors("entry");
    assert_eq!(problems(&open), 0);

    let mut resealed = open["events"][1].clone();
    assert!(seal::detach(&mut resealed));
    seal::attach(&mut resealed, Bytes32([0x11; 32]));
    assert_eq!(resealed, open["events"][1]);

    let mut closed = open.clone();
    seal::close_for(&mut closed, |seat| seat == "british");
    assert_eq!(closed, open);
    seal::close_for(&mut closed, |seat| seat == "us");
    assert_eq!(closed["events"][1], json!({"type": "sealed", "seal": {"digest": open["events"][1]["seal"]["digest"]}}));
    assert_eq!(problems(&closed), 0);

    for pointer in ["/events/0/loss", "/events/1/card"] {
        let mut altered = open.clone();
        *altered.pointer_mut(pointer).unwrap() = json!(0);
        assert_eq!(problems(&altered), 1, "{pointer}");
    }
}

#[cfg(feature = "service")]
#[test]
fn the_published_receipt_is_signed_the_same() {
    let published = vectors("receipt");
    let signer = super::signer::Signer::new(bytes(&published["example_signing_seed"])).unwrap();
    assert_eq!(signer.public_key(), bytes(&published["public_key"]));
    let mut receipt = signer.sign("example", 1, bytes(&vectors("entry")["hash"]));
    assert_eq!(receipt.signature, published["signature"]);
    assert!(receipt.is_signed_by(signer.public_key()));
    receipt.seq = 2;
    assert!(!receipt.is_signed_by(signer.public_key()));
}
