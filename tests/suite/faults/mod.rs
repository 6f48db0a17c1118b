//! What the server does when its machine fails it, or a client asks too much.

mod backups;
mod clients;
mod contention;
mod crashes;
mod crashes_by_post;
mod damage;
#[cfg(target_os = "linux")]
mod failed_sync;
mod floods;
mod fuzz;
mod lengths;
mod load;
#[cfg(target_os = "linux")]
mod memory;
mod observing;
mod sizes;
mod socket;
mod storage;

use serde_json::{Value, json};

use crate::harness::{Client, Game, Json, Server, orderly};

/// For tests that any ruleset would do for. Its components are the smallest.
const QUICK_RULESET: &str = "skirmish";

/// A seeded game whose maker holds every seat, the umpire's too.
#[track_caller]
fn umpired_game(client: &Client, ruleset: &str) -> Game {
    client.create(json!({"ruleset": ruleset, "seed": "faults", "seats": {"umpire": "me"}}))
}

fn table_roll(purpose: &str) -> Value {
    json!({"seat": "umpire", "command": {"type": "game.roll", "count": 2, "sides": 6, "purpose": purpose}})
}

fn ending(reason: &str) -> Value {
    json!({"seat": "umpire", "command": {"type": "game.end", "reason": reason}})
}

/// The export of a game that ended as soon as it began.
fn short_export(client: &Client) -> Value {
    let game = umpired_game(client, QUICK_RULESET);
    game.take(&ending("Time is up"));
    game.get("/export").ok()
}

#[track_caller]
fn assert_audit_passes(game: &Game) {
    let audit = game.get("/audit").ok();
    assert_eq!((&audit["ok"], audit["checks"]["chain"].text()), (&json!(true), "passed"), "{audit}");
}

/// A limit as the server states it.
#[track_caller]
fn limit(client: &Client, name: &str) -> usize {
    client.get("/v1/server").ok()["limits"][name].number() as usize
}

/// A number that whoever runs the tests may set, to run one for longer.
fn setting(variable: &str, default: u64) -> u64 {
    std::env::var(variable).map_or(default, |text| text.parse().expect(variable))
}

/// A server that cannot take much more memory than it starts with, where the system can see to that.
fn capped_server(flags: &[&str]) -> Server {
    let mut command = orderly();
    // Otherwise mimalloc reserves a gibibyte at once, and no cap would be felt until that was used.
    command.env("MIMALLOC_ARENA_RESERVE", "32MiB");
    let server = Server::start_in(tempfile::TempDir::new().unwrap(), flags, command);
    #[cfg(target_os = "linux")]
    memory::cap(&server);
    server
}
