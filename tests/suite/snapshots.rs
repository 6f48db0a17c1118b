//! What is kept beside the database changes no answer, and can be lost or damaged at any time.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Answer, Chooser, Game, Json, Server, for_every_ruleset, guarding::Table, record, run};

const SNAPSHOTS: &str = "orderly.db-snapshots";

/// Reads that start from a snapshot, with a spread of proofs.
fn readings(game: &Game) -> Vec<(String, Value)> {
    let rolls = game.pages("/rolls", "rolls", 7);
    let proofs = rolls.iter().step_by(rolls.len().div_ceil(6).max(1)).map(|roll| format!("/rolls/{}", roll["roll"]));
    let routes = ["", "/state", "/actions", "/sheets", "/state?at=32", "/state?at=33", "/story?after=35&limit=5"];
    let read = |route: String| (route.clone(), game.get(&route).ok());
    routes
        .map(str::to_owned)
        .into_iter()
        .chain(proofs)
        .map(read)
        .chain([("rolls".into(), rolls.clone().into())])
        .collect()
}

/// A server that trusts no snapshot, and so folds and audits from entry 1.
fn distrustful_copy(server: &Server) -> Server {
    let mut copy = server.copy();
    copy.unguarded_database();
    copy.restart();
    copy
}

#[track_caller]
fn assert_same_on(other: &Server, views: &[Game]) {
    for game in views {
        readings(game).into_iter().zip(readings(&game.at(other))).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
    }
}

fn kept(server: &Server) -> i64 {
    let file = rusqlite::Connection::open(server.file(SNAPSHOTS)).unwrap();
    file.query_row("SELECT count(*) FROM snapshots", [], |row| row.get(0)).unwrap()
}

#[test]
fn every_game_reads_the_same_from_snapshots_as_from_its_first_entry() {
    for_every_ruleset(|_, setup| {
        let mut server = Server::start();
        let guest = &setup.sides[1];
        let request = json!({"ruleset": setup.ruleset, "entropy": "salt", "clock": {"seconds": 9_999}, "seats": {guest: "invite"}});
        let maker = server.create(request);
        let (players, mut chooser) = ([maker.join(guest), maker], Chooser::new(3));
        while players[0].seq() < 70 {
            if players.iter().filter_map(|player| player.step(&mut chooser)).count() == 0 {
                break;
            }
        }
        let branch = players[0].branch(json!({"at": 40}));
        branch.roll(guest, 2, 6);
        server.stop();
        assert!(kept(&server) >= 3);
        server.restart();
        assert_same_on(&distrustful_copy(&server), &[players[0].clone(), players[0].spectator(), branch]);
    });
}

#[test]
fn a_guarded_roll_has_the_same_proof_with_and_without_an_audit() {
    let server = Server::start();
    let table = Table::seat(&server, json!({"ruleset": "madison"}), &["us", "british"]);
    table.play(&mut Chooser::new(1), 36);
    assert_same_on(&distrustful_copy(&server), &[table.game.clone(), table.players["us"].game.clone()]);
}

fn roll_with_key(game: &Game, key: usize, purpose: &str) -> Answer {
    let roll = json!({"type": "game.roll", "count": 1, "sides": 6, "purpose": purpose});
    game.with_header("idempotency-key", &format!("key {key}")).send("british", roll)
}

#[test]
fn a_game_goes_on_and_knows_its_old_requests_whatever_becomes_of_its_snapshots() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    let first = Vec::from_iter((0..70).map(|key| roll_with_key(&game, key, "first").created()));
    let path = server.file(SNAPSHOTS);
    let flip_many = || {
        let mut bytes = fs::read(&path).unwrap();
        bytes.iter_mut().skip(3 * 4_096).step_by(97).for_each(|byte| *byte ^= 1);
        fs::write(&path, bytes).unwrap();
    };
    let mishaps: [&dyn Fn(); 4] =
        [&|| (), &flip_many, &|| fs::write(&path, "not a database").unwrap(), &|| fs::remove_file(&path).unwrap()];
    for (round, mishap) in mishaps.into_iter().enumerate() {
        server.stop();
        mishap();
        server.restart();
        for key in [0, 31, 69] {
            assert_eq!(roll_with_key(&game, key, "first").created(), first[key]);
        }
        roll_with_key(&game, 5, "another").problem(422, "idempotency_key_reused");
        assert_eq!(roll_with_key(&game, 100 + round, "new").created()["entry"]["seq"], 72 + round);
        assert_eq!(game.get("/audit").ok()["ok"], true);
    }
}

#[test]
fn snapshots_of_a_future_that_a_restored_backup_never_had_are_not_used() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    run(&["backup", "--db", &server.database_file(), &server.file("early.db")]).exits(0);
    let mut play_from_the_start = |first_key, sides| {
        server.stop();
        fs::copy(server.file("early.db"), server.database_file()).unwrap();
        server.restart();
        roll_with_key(&game, first_key, "once").created();
        (0..40).for_each(|_| drop(game.roll("british", 1, sides)));
        server.stop();
        let snapshots = fs::read(server.file(SNAPSHOTS)).unwrap();
        server.restart();
        snapshots
    };
    let (stale, _) = (play_from_the_start(1, 6), play_from_the_start(2, 8));
    server.stop();
    server.save(SNAPSHOTS, stale);
    server.restart();
    assert_eq!(roll_with_key(&game, 2, "once").created()["entry"]["seq"], 2);
    game.roll("british", 1, 6);
    assert_eq!(game.get("/audit").ok()["ok"], true);
}

#[test]
fn a_late_proof_still_fails_when_an_early_entry_is_changed_behind_the_snapshots() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    let last = Vec::from_iter((0..70).map(|_| game.roll("british", 1, 6))).pop().unwrap();
    let proof = format!("/rolls/{}", last["roll"]);
    assert_eq!(game.get(&proof).ok()["verdict"], "verified");
    let mut log = game.log();
    log[2]["events"][0]["purpose"] = json!("something else");
    log[2]["hash"] = record::hash(&log[2]);
    server.rewrite_log(&game, &log);
    assert_eq!(game.get(&proof).ok()["verdict"], "failed");
    server.restart();
    assert_eq!(game.get(&proof).ok()["verdict"], "failed");
}

#[test]
fn a_deleted_game_leaves_no_snapshots() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    (0..40).for_each(|_| drop(game.roll("british", 1, 6)));
    let branch = game.branch(json!({}));
    server.stop();
    assert!(kept(&server) > 0);
    server.restart();
    assert_eq!(game.delete().status, 204);
    assert!(branch.state_at(33).is_object() && branch.summary()["id"].text() == branch.id);
    assert_eq!(branch.delete().status, 204);
    server.stop();
    assert_eq!(kept(&server), 0);
}
