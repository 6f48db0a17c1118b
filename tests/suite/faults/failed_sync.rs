//! A disk that takes a commit and then fails to sync it.

use std::{fs, process::Command};

use serde_json::json;

use super::{QUICK_RULESET, assert_audit_passes, table_roll, umpired_game};
use crate::harness::{Answer, Game, Json, Server, orderly};

/// Sends a request while syncs fail, and again once they work, with or without a crash between.
fn retried(crashes: bool, send: impl Fn(&Game) -> Answer) -> (Server, Game, Answer) {
    let mut server = Server::start();
    let (source, library) = (server.save("shim.c", include_str!("failed_sync.c")), server.file("shim.so"));
    assert!(Command::new("cc").args(["-shared", "-fPIC", "-o", &library, &source]).status().unwrap().success());
    let mut failing = orderly();
    failing.env("LD_PRELOAD", library).env("FAIL_SYNC_WHILE", server.file("failing"));
    server.restart_through(failing);
    let game = umpired_game(&server, QUICK_RULESET);
    let keyed = game.with_header("idempotency-key", "the same for both tries");

    server.save("failing", "");
    let problem = send(&keyed).problem(503, "unavailable");
    assert!(problem["detail"].text().contains("is unknown. Send the request again with the same"), "{problem}");
    assert_eq!(game.seq(), 1, "reads go on, and show nothing that was not confirmed");
    if crashes {
        server.restart();
    }
    fs::remove_file(server.file("failing")).unwrap();
    let answer = send(&keyed);
    (server, game, answer)
}

#[test]
fn a_command_whose_sync_failed_is_applied_once_by_a_retry() {
    for crashes in [false, true] {
        let (mut server, game, answer) = retried(crashes, |game| game.post("/commands", &table_roll("in doubt")));
        server.restart();
        assert_eq!(game.log()[1..], [answer.created()["entry"].take()]);
        assert_audit_passes(&game);
    }
}

#[test]
fn a_seat_is_not_lost_when_the_sync_of_its_new_token_fails() {
    for crashes in [false, true] {
        let (_server, game, answer) = retried(crashes, |game| game.post("/token", &json!({})));
        game.with_token(answer.created()["token"].text()).take(&table_roll("still mine"));
    }
}
