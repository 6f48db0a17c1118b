//! Proposals, their answers, and draws.

use serde_json::{Value, json};

use super::{between_two, draw, leave, offered, passed_audit, plain, story, take_back};
use crate::harness::{Json, Server, eventually, run};

#[test]
fn a_draw_needs_both_sides_and_is_listed_by_the_audit() {
    let server = Server::start();
    let (british, native) = between_two(&server, json!({}));
    assert_eq!(native.send("native", plain("game.accept")).violation(), "game.agreement");
    let offer = json!({"type": "game.propose", "proposal": {"type": "draw"}, "reason": "<b>Late</b>"});
    british.send("british", offer).created();
    let open = json!({"type": "draw", "seq": 3, "seat": "british", "reason": "<b>Late</b>", "awaited": ["native"]});
    assert_eq!(british.spectator().summary()["proposal"], open);
    assert_eq!(british.send("british", plain("game.accept")).violation(), "game.agreement");
    assert_eq!(native.send("native", draw()).violation(), "game.agreement");
    assert_eq!(offered(&british, "game.decline"), ["Withdraw the proposal of a draw"]);
    assert_eq!(offered(&native, "game.accept"), ["Accept a draw"]);

    native.send("native", plain("game.accept")).created();
    let summary = native.summary();
    assert_eq!([&summary["result"]["winner"], &summary["proposal"]], [&Value::Null; 2]);
    assert_eq!(summary["status"], "finished");
    assert_eq!(passed_audit(&native)["agreements"], json!([{"seq": 4, "proposal": {"type": "draw"}}]));
    assert!(story(&native).contains("The game is drawn. The sides agreed to it."));
    let file = server.save("drawn.json", native.get("/export").bytes);
    assert!(run(&["verify", &file]).exits(0).out.contains("Agreed     entry 4: a draw"));
}

#[test]
fn a_proposal_lapses_with_a_move_or_a_player_but_not_with_a_table_roll() {
    let server = Server::start();
    let (british, native) = between_two(&server, json!({}));
    let ways_to_end_it: [&dyn Fn(); 4] = [
        &|| drop(native.send("native", plain("game.decline")).created()),
        &|| drop(british.send("british", plain("game.decline")).created()),
        &|| drop(british.take(&british.actions()[0])),
        &|| drop(native.send("native", leave("invite")).created()),
    ];
    for end_it in ways_to_end_it {
        british.send("british", draw()).created();
        british.roll("british", 1, 6);
        assert_eq!(british.summary()["proposal"]["type"], "draw");
        end_it();
        assert_eq!(british.summary()["proposal"], Value::Null);
    }
    assert_eq!(british.summary()["status"], "active");
}

#[test]
fn a_regiment_can_propose_but_only_the_sides_decide() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "seats": {"80th": "me", "42nd": "me", "umpire": "me"}}));
    assert_eq!(game.send("umpire", draw()).violation(), "game.agreement");
    game.send("80th", draw()).created();
    assert_eq!(game.summary()["proposal"]["awaited"], json!(["british", "native"]));
    for (seat, answer) in [("42nd", "game.accept"), ("42nd", "game.decline"), ("umpire", "game.accept")] {
        assert_eq!(game.send(seat, plain(answer)).violation(), "game.agreement");
    }
    game.send("native", plain("game.accept")).created();
    assert_eq!(game.summary()["status"], "active");
    game.send("british", plain("game.accept")).created();
    assert_eq!(game.summary()["status"], "finished");
}

#[test]
fn a_bot_declines_a_draw_and_accepts_a_take_back() {
    let server = Server::start();
    for bot in ["bot", "strong_bot"] {
        let game = server.create(json!({"ruleset": "pontiac", "seed": "post", "seats": {"native": bot}}));
        game.take(&game.actions()[0]);
        for (proposal, answer) in [(draw(), "game.decline"), (take_back(1), "game.accept")] {
            let seq = game.send("british", proposal).created()["receipt"]["seq"].number();
            let entry = eventually("the bot answers", || game.log().get(seq as usize).cloned());
            assert_eq!((entry["seat"].text(), entry["command"]["type"].text()), ("native", answer));
        }
        assert_eq!(game.state(), game.state_at(1));
    }
}

#[test]
fn a_proposal_can_be_composed() {
    let server = Server::start();
    let (british, _) = between_two(&server, json!({}));
    british.take(&british.actions()[0]);
    british.roll("british", 1, 6);
    assert_eq!(offered(&british, "game.propose"), ["Propose a draw", "Propose a take-back to entry 2"]);
    let draft = json!({"seat": "british", "command": take_back(2), "changed": "/proposal/to", "value": 99});
    let composed = british.post("/compose", &draft).ok();
    assert_eq!((&composed["ok"], &composed["command"]), (&json!(true), &take_back(3)));
}
