//! What earlier releases wrote still works. Each folder of `tests/fixtures` was made by `scripts/make-fixtures`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Chooser, Game, Json, Server, orderly, run};

#[test]
fn old_databases_open_and_their_games_can_be_audited_continued_and_branched() {
    for folder in fixtures() {
        let copy = TempDir::new().unwrap();
        fs::copy(folder.join("database.sqlite"), copy.path().join("orderly.db")).unwrap();
        let server = Server::start_in(copy, &[], orderly());
        for (kept, file) in games_in(&folder) {
            let (game, export) = (Game::made(&server, &kept), read(&file));
            assert!(game.get("/export").ok() == export, "{} is exported differently", file.display());
            assert_eq!(game.summary()["status"], kept["status"]);
            assert_can_be_branched(&game);
            if kept["status"] == "active" {
                assert_can_be_played(&game);
            } else {
                assert_audit_passes(&game);
            }
        }
    }
}

#[test]
fn old_exports_verify_and_finished_ones_can_be_imported() {
    let server = Server::start();
    for (kept, file) in fixtures().iter().flat_map(|folder| games_in(folder)) {
        let export = read(&file);
        run(&["verify", file.to_str().unwrap(), "--public-key", export["public_key"].text()]).exits(0);
        if kept["status"] == "finished" {
            let imported = Game::made(&server, &server.post("/v1/imports", &export).created());
            assert_eq!(imported.log(), export["entries"].items());
            assert_can_be_branched(&imported);
        }
    }
}

fn fixtures() -> Vec<PathBuf> {
    let all = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")).unwrap();
    let folders: Vec<_> = all.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    folders
}

/// Each game's id, token and status, and the path of its export.
fn games_in(folder: &Path) -> Vec<(Value, PathBuf)> {
    let games: serde_json::Map<_, _> = serde_json::from_value(read(&folder.join("games.json"))).unwrap();
    assert!(!games.is_empty());
    games.into_iter().map(|(name, game)| (game, folder.join(format!("exports/{name}.json")))).collect()
}

fn read(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

#[track_caller]
fn assert_can_be_branched(game: &Game) {
    assert_can_be_played(&game.branch(json!({"at": game.seq() - 1})));
}

#[track_caller]
fn assert_can_be_played(game: &Game) {
    let before = game.seq();
    game.play(&mut Chooser::new(1), 2);
    assert!(game.seq() > before, "{}", game.summary());
    assert_audit_passes(game);
}

#[track_caller]
fn assert_audit_passes(game: &Game) {
    let audit = game.get("/audit").ok();
    assert_eq!(audit["ok"], true, "{audit}");
}
