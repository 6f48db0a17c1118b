//! A game by post with no umpire: agreeing, getting past the absent, and keeping track of many games.

mod absence;
mod agreement;
mod allowances;
mod clocks;
mod deletion;
mod inboxes;
mod receiver;
mod take_backs;
mod tokens;
mod webhooks;

use serde_json::{Value, json};

use crate::harness::{Client, Game, Json};

/// A game of Pontiac's War between two people: the British, who made it and are awaited, and the Native side.
fn between_two(client: &Client, more: Value) -> (Game, Game) {
    let mut request = json!({"ruleset": "pontiac", "seed": "post", "seats": {"native": "invite"}});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let british = client.create(request);
    let native = british.join("native");
    (british, native)
}

fn plain(kind: &str) -> Value {
    json!({"type": kind})
}

fn draw() -> Value {
    json!({"type": "game.propose", "proposal": {"type": "draw"}})
}

fn take_back(to: u64) -> Value {
    json!({"type": "game.propose", "proposal": {"type": "take_back", "to": to}})
}

fn leave(to: &str) -> Value {
    json!({"type": "game.leave", "to": to})
}

/// The labels of what else the token may send, of one type.
fn offered(game: &Game, kind: &str) -> Vec<String> {
    let other = game.get("/actions").ok()["other"].take();
    let of_kind = other.items().iter().filter(|offer| offer["command"]["type"] == kind);
    of_kind.map(|offer| offer["label"].text().to_owned()).collect()
}

fn story(game: &Game) -> String {
    Vec::from_iter(game.pages("/story", "lines", 5_000).iter().map(|line| line["text"].text().to_owned())).join("\n")
}

#[track_caller]
fn passed_audit(game: &Game) -> Value {
    let audit = game.get("/audit").ok();
    assert_eq!(audit["checks"], json!({"chain": "passed", "dice": "passed", "rules": "passed"}), "{audit}");
    audit
}

/// A client that sends the key of a new inbox.
fn new_inbox(client: &Client) -> Client {
    client.with_header("orderly-inbox", &new_key(client))
}

fn new_key(client: &Client) -> String {
    client.post("/v1/inboxes", &json!({})).created()["key"].text().to_owned()
}

/// Adds a game to the inbox whose key the client sends.
fn add(inbox: &Client, game: &Game, body: Value) -> crate::harness::Answer {
    let both = inbox.with_header("authorization", &format!("Bearer {}", game.token.as_ref().unwrap()));
    both.put(&format!("/v1/inbox/games/{}", game.id), &body)
}

fn rows(inbox: &Client, query: &str) -> Vec<Value> {
    inbox.get(&format!("/v1/inbox?{query}")).ok()["games"].items().to_vec()
}
