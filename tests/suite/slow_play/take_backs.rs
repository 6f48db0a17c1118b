//! Going back by agreement, and undoing past a pass.

use serde_json::{Value, json};

use super::{between_two, offered, passed_audit, plain, take_back};
use crate::harness::{Chooser, Game, Json, Server, eventually, for_every_ruleset};

fn agree_to_go_back(game: &Game, sides: &[String], to: u64) {
    game.send(&sides[0], take_back(to)).created();
    game.send(&sides[1], plain("game.accept")).created();
}

/// What a take-back must leave alone.
fn counts(game: &Game) -> Value {
    let summary = game.summary();
    json!([summary["dice"], summary["seats"]])
}

#[test]
fn a_take_back_restores_the_position_and_nothing_else_in_every_game() {
    for_every_ruleset(|server, setup| {
        let game = server.create(json!({"ruleset": setup.ruleset, "seed": "back"}));
        let (mut chooser, mut targets) = (Chooser::new(3), Vec::new());
        game.play(&mut chooser, 45);
        // Across snapshots, into a line that was taken back, and to a take-back itself.
        for to in [9, 40, 47, 1] {
            let before = counts(&game);
            agree_to_go_back(&game, &setup.sides, to);
            assert_eq!((game.state(), counts(&game)), (game.state_at(to), before));
            targets.push(game.seq());
            game.play(&mut chooser, 5);
        }
        assert_eq!(game.spectator().get("/audit").ok()["problems"], json!([]));
        assert_eq!(game.get(&format!("/audit?seat={}", setup.sides[0])).ok()["problems"], json!([]));
        game.pages("/story", "lines", 48);
        if setup.ruleset == "pontiac" {
            assert_eq!(game.get("/review").ok()["curve"].items().len() as u64, game.seq());
        }
        game.get(&format!("/rolls/{}", game.summary()["dice"]["rolls"])).ok();

        game.resign(&setup.sides[0]);
        assert_eq!(passed_audit(&game)["agreements"].items().len(), 4);
        let export = game.get("/export").ok();
        // An import has no snapshots, so each of these is rebuilt from the log.
        let imported = Game::made(server, &server.post("/v1/imports", &export).created());
        for seq in targets.into_iter().rev() {
            assert_eq!(imported.state_at(seq), game.state_at(seq));
        }
    });
}

#[test]
fn a_take_back_opens_no_seal_and_survives_a_restart_between_its_two_entries() {
    let mut server = Server::start();
    let us = server.create(json!({"ruleset": "madison", "seats": {"british": "invite"}}));
    let british = us.join("british");
    let (start, mut chooser) = (us.seq(), Chooser::new(1));
    for _ in 0..10 {
        [&us, &british].into_iter().for_each(|player| player.play(&mut chooser, 2));
    }
    let seen = us.log();
    us.send("us", take_back(start)).created();
    server.restart();
    british.send("british", plain("game.accept")).created();
    server.restart();
    assert_eq!(us.log()[..seen.len()], seen);
    for viewer in [&us, &british, &us.spectator()] {
        assert_eq!(viewer.state(), viewer.state_at(start));
    }
    assert_ne!(us.state(), british.state());
}

#[test]
fn it_goes_no_earlier_than_the_start_of_play_in_this_line() {
    let server = Server::start();
    let (british, _) = between_two(&server, json!({}));
    let verdict = |game: &Game, to| game.dry_run(&json!({"seat": "british", "command": take_back(to)})).status;
    assert_eq!(british.send("british", take_back(2)).violation(), "game.take_back");
    british.play(&mut Chooser::new(1), 2);
    assert_eq!([1, 2, 3, 4].map(|to| verdict(&british, to)), [422, 200, 200, 422]);

    let branch = british.branch(json!({}));
    branch.play(&mut Chooser::new(1), 1);
    assert_eq!([4, 5].map(|to| verdict(&branch, to)), [422, 200]);
}

#[test]
fn a_seat_proposes_only_so_many() {
    let server = Server::start();
    let (british, native) = between_two(&server, json!({}));
    british.take(&british.actions()[0]);
    for _ in 0..250 {
        british.send("british", take_back(2)).created();
        british.send("british", plain("game.decline")).created();
    }
    assert_eq!(british.send("british", take_back(2)).violation(), "game.take_back");
    native.send("native", take_back(2)).created();
}

fn is_a_plain_pass(entry: &Value) -> bool {
    entry["command"]["type"] == "madison.pass" && entry["link"].is_null()
}

#[test]
fn a_bots_plain_pass_does_not_bar_an_undo_and_its_move_does() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "madison", "seed": "misclick", "seats": {"british": "bot"}}));
    let own_turn = || eventually("it is our turn", || Some(game.actions()).filter(|actions| !actions.is_empty()));
    let mut chooser = Chooser::new(1);
    let sent = loop {
        let sent = game.take(chooser.pick(&own_turn()).unwrap())["receipt"]["seq"].number();
        own_turn();
        let replies = game.get(&format!("/log?after={sent}")).ok()["entries"].take();
        let can_undo = !offered(&game, "game.undo").is_empty();
        assert!(!can_undo || replies.items().iter().all(is_a_plain_pass), "{replies}");
        if can_undo && !replies.items().is_empty() {
            break sent;
        }
    };
    assert_eq!(game.send("us", plain("game.undo")).created()["entry"]["events"][0]["seq"], sent);
    server.restart();
    assert_eq!(game.state(), game.state_at(sent - 1));
    game.resign("us");
    passed_audit(&game);
}

#[test]
fn taking_back_an_automatic_pass_leaves_the_player_with_the_decision() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "madison", "seed": "automatic"}));
    game.send("british", json!({"type": "madison.set_standing_pass", "reactions": true, "battle_cards": true}))
        .created();
    // A commit shows in the file a moment before it does in an answer.
    let is_at_rest = || {
        let head = server.database().query_row("SELECT due, seq FROM heads", [], |row| <(bool, i64)>::try_from(row));
        head == Ok((false, game.seq() as i64))
    };
    let mut chooser = Chooser::new(1);
    let pass = loop {
        let sent = game.step(&mut chooser).unwrap()["receipt"]["seq"].number();
        eventually("the standing order is carried out", || is_at_rest().then_some(()));
        if game.seq() > sent && game.dry_run(&json!({"seat": "british", "command": plain("game.undo")})).status == 200 {
            break game.seq();
        }
    };
    game.send("british", plain("game.undo")).created();
    assert!(is_at_rest());
    server.restart();
    assert_eq!((game.seq(), game.state()), (pass + 1, game.state_at(pass - 1)));
    game.send("british", plain("madison.pass")).created();
}
