//! A database and exports of each released format.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::{
    carrying_on::assert_can_be_carried_on,
    comparison::{KnownFields, assert_no_difference},
    fixtures,
    recording::Recording,
    serve,
};
use crate::harness::{Game, Json, Server, run};

#[test]
fn old_databases_get_the_released_answers() {
    for folder in fixtures("format-") {
        let server = serve(&fs::read(folder.join("database.sqlite")).unwrap());
        Recording::read(&folder.join("answers.jsonl.xz")).assert_is_answered_alike(&server);
    }
}

#[test]
fn games_in_old_databases_can_be_exported_continued_and_branched() {
    for folder in fixtures("format-") {
        let server = serve(&fs::read(folder.join("database.sqlite")).unwrap());
        let mut in_play = Vec::new();
        for (kept, file) in games_in(&folder) {
            let (name, game, export) = (file.display().to_string(), Game::made(&server, &kept), read(&file));
            let exported = game.get("/export").ok();
            assert_no_difference(&name, "export", &export, &exported, &KnownFields::default());
            assert!(exported["entries"] == export["entries"], "{name}: a stored entry has gained a field");
            assert_eq!(game.summary()["status"], kept["status"], "{name}");
            in_play.push(branch_before_the_end(&name, &game));
            if kept["status"] == "active" {
                in_play.push((name, game));
            }
        }
        assert_can_be_carried_on(&in_play);
    }
}

#[test]
fn a_migrated_database_has_inboxes_devices_agreement_and_deletion() {
    for folder in fixtures("format-") {
        let server = serve(&fs::read(folder.join("database.sqlite")).unwrap());
        let key = server.post("/v1/inboxes", &json!({})).created();
        let inbox = server.with_header("orderly-inbox", key["key"].text());
        let games = games_in(&folder);
        for (kept, _) in games.iter().filter(|(kept, _)| kept["status"] == "active") {
            let game = Game::made(&inbox, kept);
            let phone = game.with_token(game.post("/tokens", &json!({"access": "full"})).created()["token"].text());
            assert_eq!(phone.state_at(1), game.state_at(1));
            let row = phone.client().put(&format!("/v1/inbox/games/{}", game.id), &json!({})).ok();
            phone.send(row["seats"][0].text(), json!({"type": "game.propose", "proposal": {"type": "draw"}})).created();
            assert_eq!(game.get("/audit").ok()["ok"], true);
        }
        assert!(!inbox.get("/v1/inbox").ok()["games"].items().is_empty());

        let (first, file) = (games[0].0["id"].text(), server.database_file());
        run(&["games", "delete", "--db", &file, first]).exits(0);
        assert!(!run(&["games", "list", "--db", &file]).exits(0).out.contains(first));
    }
}

#[test]
fn an_old_database_keeps_its_inboxes_proposals_tokens_and_deletions() {
    let folders = fixtures("format-").into_iter().filter(|folder| !folder.ends_with("format-1"));
    let folders = Vec::from_iter(folders);
    assert!(!folders.is_empty());
    for folder in folders {
        let (server, kept) =
            (serve(&fs::read(folder.join("database.sqlite")).unwrap()), read(&folder.join("by-post.json")));
        let (inbox, game) =
            (server.with_header("orderly-inbox", kept["inbox"].text()), Game::made(&server, &kept["game"]));
        assert_no_difference(
            "the inbox",
            "inbox",
            &kept["page"],
            &inbox.get("/v1/inbox").ok(),
            &KnownFields::default(),
        );
        assert_eq!(inbox.get("/v1/inbox/webhook").ok()["url"], "http://127.0.0.1/hook");
        assert_eq!(inbox.request("DELETE", "/v1/inbox/webhook", &[]).status, 204);
        let retried = server.with_header("idempotency-key", kept["key"].text()).post("/v1/games", &kept["request"]);
        assert_eq!(retried.created()["token"], kept["game"]["token"]);

        game.with_token(kept["guest"]["token"].text()).send("native", json!({"type": "game.accept"})).created();
        assert_eq!(game.with_token(kept["phone"]["token"].text()).summary()["status"], "finished");
        assert_eq!(game.get("/audit").ok()["checks"], json!({"chain": "passed", "dice": "passed", "rules": "passed"}));
        server.get(&format!("/v1/games/{}", kept["deleted"].text())).problem(404, "not_found");
        assert_can_be_carried_on(&[("a deleted game's branch".to_owned(), Game::made(&server, &kept["branch"]))]);
    }
}

#[test]
fn an_old_database_can_be_listed_exported_and_backed_up_without_being_changed() {
    for folder in fixtures("format-") {
        let (copy, released) = (tempfile::tempdir().unwrap(), fs::read(folder.join("database.sqlite")).unwrap());
        let [file, backup] = ["old.db", "backup.db"].map(|name| copy.path().join(name).to_str().unwrap().to_owned());
        fs::write(&file, &released).unwrap();
        let listed = run(&["games", "list", "--db", &file]).exits(0).out;
        for (kept, _) in games_in(&folder) {
            assert!(listed.contains(kept["id"].text()));
            run(&["games", "export", "--db", &file, kept["id"].text()]).exits(0);
        }
        run(&["backup", "--db", &file, &backup]).exits(0);
        assert!(fs::read(&file).unwrap() == released);
    }
}

#[test]
fn old_exports_verify_and_finished_ones_can_be_imported() {
    let server = Server::start();
    for (kept, file) in fixtures("format-").iter().flat_map(|folder| games_in(folder)) {
        let (name, export) = (file.to_str().unwrap(), read(&file));
        let report = run(&["verify", name, "--json", "--public-key", export["public_key"].text()]).exits(0).json();
        assert_eq!(report["checks"], checks_possible_on(&export), "{name}: {report}");
        if kept["status"] == "finished" {
            let imported = Game::made(&server, &server.post("/v1/imports", &export).created());
            assert_eq!(imported.log(), export["entries"].items(), "{name}");
            assert_can_be_carried_on(&[branch_before_the_end(name, &imported)]);
        }
    }
}

/// The maker's export has no closed seals but those of hidden rolls, which wait for the end of the game.
fn checks_possible_on(export: &Value) -> Value {
    let mut events = export["entries"].items().iter().flat_map(|entry| entry["events"].items());
    let verdict = if events.any(|event| event["type"] == "sealed") { "partial" } else { "passed" };
    json!({"chain": "passed", "dice": verdict, "rules": verdict})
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

fn branch_before_the_end(name: &str, game: &Game) -> (String, Game) {
    (format!("a branch of {name}"), game.branch(json!({"at": game.seq() - 1})))
}
