//! The published test values of `orderly/2`, which another implementation made.

use serde::Deserialize;
use serde_json::Value;

use super::{Answer, Panel, WITNESS_LINKS, WitnessKeys, is_usable};
use crate::{
    dice::Bytes32,
    record::{Signer, canonical, signature},
};

fn vector(name: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("../guarded_vectors.json")).unwrap()[name].take()
}

fn bytes(value: &Value) -> Bytes32 {
    Bytes32::deserialize(value).unwrap()
}

fn assert_signs(vector: &Value, text: &str) {
    let signer = Signer::new(bytes(&vector["seed"])).unwrap();
    assert_eq!(vector["text"], text);
    assert_eq!(bytes(&vector["key"]), signer.public_key());
    assert_eq!(vector["signature"], signer.sign_text(text));
}

#[test]
fn a_command_is_signed_as_published() {
    let it = vector("command");
    let [game, seat] = ["game", "seat"].map(|field| it[field].as_str().unwrap());
    assert_eq!(canonical::hash(&it["command"]), bytes(&it["digest"]));
    assert_signs(&it, &signature::command_text(game, seat, bytes(&it["after_hash"]), &it["command"]));
}

#[test]
fn a_witness_answers_as_published_and_only_with_the_link_that_is_due() {
    let it = vector("witness");
    let (game, seq, hash) = (it["game"].as_str().unwrap(), it["seq"].as_u64().unwrap(), bytes(&it["hash"]));
    assert_signs(&it, &signature::witness_text(game, seq, hash));

    let holds = |request: u32, link: &str| {
        let mut panel = Panel::default();
        panel.add(WitnessKeys { key: bytes(&it["key"]), anchor: bytes(&it["anchor"]) });
        (panel.requests, panel.open) = (request, Some(seq));
        let signature = it["signature"].as_str().unwrap().to_owned();
        let answer = Answer { key: bytes(&it["key"]), request, link: bytes(&it[link]), signature };
        panel.fault_in(&answer, game, hash).is_none()
    };
    assert!(holds(1, "link_1") && holds(2, "link_2") && holds(WITNESS_LINKS, "last_link"));
    assert!(!holds(1, "link_2") && !holds(2, "link_1") && !holds(WITNESS_LINKS + 1, "last_link"));
}

#[test]
fn links_are_mixed_in_the_order_of_their_keys() {
    let (it, mut panel) = (vector("mix"), Panel::default());
    for answer in it["answers"].as_array().unwrap() {
        panel.add(WitnessKeys { key: bytes(&answer["key"]), anchor: bytes(&answer["link"]) });
    }
    assert_eq!(panel.resolve(bytes(&it["before"])), bytes(&it["after"]));
}

#[test]
fn a_key_with_another_spelling_or_of_small_order_is_refused() {
    assert!(is_usable(bytes(&vector("command")["key"])));
    for bad in vector("bad_keys").as_array().unwrap() {
        assert!(!is_usable(bytes(&bad["key"])), "{bad}");
    }
}
