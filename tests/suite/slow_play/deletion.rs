//! Deleting a whole game.

use serde_json::json;

use super::{add, between_two, new_inbox, passed_audit, rows};
use crate::harness::{Chooser, Game, Json, Server, Stream, eventually, run};

fn stored_rows(server: &Server) -> i64 {
    let tables = ["games", "heads", "entries", "credentials", "components", "creations", "deletions"];
    let count =
        |table| server.database().query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, i64>(0));
    tables.into_iter().map(|table| count(table).unwrap()).sum()
}

#[track_caller]
fn assert_is_gone(game: &Game) {
    for route in ["", "/log", "/export", "/stream"] {
        game.get(route).problem(404, "not_found");
    }
    game.post("/branches", &json!({})).problem(404, "not_found");
    game.delete().problem(404, "not_found");
}

#[test]
fn a_deleted_game_leaves_no_row_no_stream_and_no_place_in_an_inbox() {
    let mut server = Server::start();
    let inbox = new_inbox(&server);
    let maker = inbox.with_header("idempotency-key", "0f8fad5bd9cb469fa16570867728950e");
    let made = maker.post("/v1/games", &json!({"ruleset": "madison", "seats": {"us": "bot", "british": "invite"}}));
    let game = Game::made(&server, &made.created());
    let mut stream = Stream::open(&game, "after=1", None);
    game.spectator().delete().problem(401, "unauthorized");
    assert_eq!(game.delete().status, 204);
    assert_eq!((stream.next(), stored_rows(&server), rows(&inbox, "").len()), (None, 0, 0));
    assert_is_gone(&game);
    server.restart();
    assert_is_gone(&game);
}

#[test]
fn bots_stop_with_their_game() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "montcalm", "seats": {"british": "bot", "french": "strong_bot"}}));
    assert_eq!(game.delete().status, 204);
    assert!(server.stop().success());
    assert_eq!(stored_rows(&server), 0);
    assert!(!server.logged().contains("ERROR"), "{}", server.logged());
}

#[test]
fn a_game_that_another_person_has_sat_in_is_for_the_operator_to_delete() {
    let mut server = Server::start();
    let [(served, guest), (stopped, _)] = [(); 2].map(|()| between_two(&server, json!({})));
    let inbox = new_inbox(&server);
    add(&inbox, &guest, json!({})).ok();
    served.delete().problem(403, "forbidden");
    guest.delete().problem(403, "forbidden");
    assert_eq!(guest.branch(json!({})).delete().status, 204);

    let file = server.database_file();
    let delete = |game: &Game| run(&["games", "delete", "--db", &file, &game.id]);
    delete(&served).exits(0);
    assert!(delete(&served).exits(2).err.contains("no such game"));
    eventually("the server has forgotten it", || (served.get("").status == 404).then_some(()));
    assert!(rows(&inbox, "").is_empty());
    server.stop();
    delete(&stopped).exits(0);
    server.restart();
    assert_is_gone(&stopped);
    assert_eq!(stored_rows(&server), 0);
}

#[test]
fn a_branch_keeps_the_rows_that_it_needs_until_it_goes_too() {
    let mut server = Server::start();
    let root = server.create(json!({"ruleset": "pontiac"}));
    root.play(&mut Chooser::new(1), 3);
    let middle = root.branch(json!({}));
    let leaves = [middle.branch(json!({})), middle.branch(json!({"at": 2}))];
    assert_eq!(middle.delete().status, 204);
    assert_eq!(root.get("/branches").ok()["branches"].items().len(), 2);
    assert_eq!(root.delete().status, 204);
    server.restart();
    assert_is_gone(&root);
    assert_eq!(run(&["games", "list", "--db", &server.database_file()]).out.lines().count(), 2);

    for statement in [
        "DELETE FROM entries WHERE game = 1 AND seq = 4",
        "DELETE FROM games WHERE number = 1",
        "DELETE FROM components",
    ] {
        let unchecked = server.database();
        unchecked.pragma_update(None, "foreign_keys", false).unwrap();
        assert!(unchecked.execute(statement, []).is_err(), "{statement}");
    }
    for leaf in leaves {
        leaf.resign("british");
        passed_audit(&leaf);
        assert_eq!(leaf.delete().status, 204);
    }
    assert_eq!(stored_rows(&server), 0);
}

#[test]
fn a_maker_who_has_left_his_seats_to_bots_can_still_delete_but_not_by_a_link() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "seats": {"native": "bot"}}));
    let link = game.with_token(game.post("/tokens", &json!({"access": "read"})).created()["token"].text());
    game.send("british", super::leave("bot")).created();
    link.delete().problem(401, "unauthorized");
    assert_eq!(game.delete().status, 204);
}

#[test]
fn a_branch_that_races_its_parents_deletion_is_made_or_not_found() {
    let server = Server::start();
    for _ in 0..5 {
        let game = server.create(json!({"ruleset": "pontiac"}));
        std::thread::scope(|scope| {
            scope.spawn(|| assert_eq!(game.delete().status, 204));
            let answer = game.post("/branches", &json!({}));
            assert!([201, 404].contains(&answer.status), "{}", answer.text());
        });
    }
}
