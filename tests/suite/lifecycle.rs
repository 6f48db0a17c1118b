//! Starting, stopping and the database file.

use std::path::Path;

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Chooser, Json, Server, Stream, orderly, run};

fn refusal_to_serve(file: &str) -> String {
    run(&["serve", "--bind", "127.0.0.1:0", "--db", file]).exits(2).err
}

#[test]
fn a_killed_server_comes_back_with_its_games_tokens_and_key() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "seed": "killed"}));
    game.play(&mut Chooser::new(1), 10);
    let before = (game.summary(), game.log(), game.actions(), server.get("/v1/server").ok());
    server.restart();
    assert_eq!((game.summary(), game.log(), game.actions(), server.get("/v1/server").ok()), before);
    assert!(game.step(&mut Chooser::new(2)).is_some());
}

#[test]
fn a_clean_shutdown_ends_the_streams_and_leaves_one_whole_file() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    game.roll("british", 1, 6);
    let (log, stream) = (game.log(), Stream::open(&game, "after=2", None));
    assert!(server.stop().success());
    assert_eq!(stream.count(), 0);
    assert!(!Path::new(&server.file("orderly.db-wal")).exists());
    server.restart();
    assert_eq!(game.log(), log);
}

#[test]
fn a_second_server_on_the_same_file_is_refused_by_any_name() {
    let server = Server::start();
    std::os::unix::fs::symlink(server.database_file(), server.file("alias.db")).unwrap();
    for file in [server.database_file(), server.file("alias.db")] {
        assert!(refusal_to_serve(&file).contains("in use by another"));
    }
    server.create(json!({"ruleset": "pontiac"}));
}

#[test]
fn a_newer_or_foreign_file_is_refused_and_left_as_it_was() {
    let mut server = Server::start();
    server.stop();
    server.database().pragma_update(None, "user_version", 1_000).unwrap();
    rusqlite::Connection::open(server.file("other.db")).unwrap().execute_batch("CREATE TABLE t (x)").unwrap();
    let cases = [
        (server.database_file(), "newer release"),
        (server.file("other.db"), "not an Orderly database"),
        (server.save("letter.txt", "Dear Sir, ".repeat(100)), "not an Orderly database"),
    ];
    for (file, cause) in cases {
        let before = std::fs::read(&file).unwrap();
        let refusal = refusal_to_serve(&file);
        assert!(refusal.contains(cause) && refusal.contains(&file), "{refusal}");
        assert!(std::fs::read(&file).unwrap() == before, "{file} was changed");
    }
}

#[test]
fn the_database_itself_keeps_the_log_append_only() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    let (database, before) = (server.database(), game.get("/export").ok());
    for statement in [
        "UPDATE entries SET entry = '{}'",
        "DELETE FROM entries",
        "REPLACE INTO entries (game, seq, entry) SELECT game, seq, '{}' FROM entries",
        "REPLACE INTO entries (rowid, game, seq, entry) SELECT rowid, game, seq + 1, '{}' FROM entries",
        "UPDATE games SET secret = zeroblob(32)",
        "REPLACE INTO games SELECT * FROM games",
        "UPDATE components SET document = '{}'",
    ] {
        let refusal = database.execute(statement, []).map_err(|error| error.to_string());
        assert!(refusal.is_err_and(|why| why.contains("append-only") || why.contains("never")), "{statement}");
    }
    assert_eq!(game.get("/export").ok(), before);
}

#[test]
fn a_cache_of_one_game_changes_no_answer() {
    let (cramped, roomy) = (Server::start_with(&["--cached-games", "1"]), Server::start());
    let play = |server: &Server| {
        let games = ["pontiac", "skirmish"].map(|ruleset| server.create(json!({"ruleset": ruleset, "seed": "cache"})));
        let mut chooser = Chooser::new(1);
        games.iter().cycle().take(30).for_each(|game| game.play(&mut chooser, 1));
        games.map(|game| (game.state(), game.get("/actions").ok()))
    };
    assert!(play(&cramped) == play(&roomy));
}

#[test]
fn every_flag_of_serve_has_a_variable() {
    let help = run(&["serve", "--help"]).exits(0).out;
    let flags: Vec<_> = help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next()).collect();
    assert!(flags.contains(&"bind"), "{help}");
    for flag in flags {
        assert!(help.contains(&format!("ORDERLY_{}", flag.to_uppercase().replace('-', "_"))), "{flag}");
    }
    let mut command = orderly();
    command.env("ORDERLY_MAX_STREAMS", "7");
    let server = Server::start_in(TempDir::new().unwrap(), &[], command);
    assert_eq!(server.get("/v1/server").ok()["limits"]["streams"].number(), 7);
}
