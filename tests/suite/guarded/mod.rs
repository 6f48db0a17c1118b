//! Guarded games on an honest server. `scripts/ci/checks` has the dishonest one.

mod keys;
mod releases;
mod requests;
mod signatures;
mod whole_games;

use serde_json::{Value, json};

use crate::harness::{Game, Json, Server, guarding::Table, run};

/// Pontiac's War between two people, with the opening dice witnessed.
fn table(server: &Server, others: &[&str]) -> Table {
    let table = Table::seat(server, json!({"ruleset": "pontiac"}), &[&["british", "native"], others].concat());
    table.witness();
    table
}

fn roll() -> Value {
    json!({"type": "game.roll", "count": 20, "sides": 1000, "purpose": "A volley"})
}

fn propose(proposal: Value) -> Value {
    json!({"type": "game.propose", "proposal": proposal})
}

fn plain(kind: &str) -> Value {
    json!({"type": format!("game.{kind}")})
}

fn kinds(entry: &Value) -> Vec<&str> {
    entry["events"].items().iter().map(|event| event["type"].text()).collect()
}

/// The server's audit, once it and `orderly verify` have both found nothing wrong.
#[track_caller]
fn audited(server: &Server, game: &Game) -> Value {
    let audit = game.get("/audit").ok();
    assert_eq!(audit["problems"], json!([]));
    let export = server.save("export.json", game.get("/export").bytes);
    assert_eq!(run(&["verify", &export, "--json"]).exits(0).json()["guard"], audit["guard"]);
    audit
}
