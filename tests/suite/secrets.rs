//! Who sees a seal, and what a player's branch of a live game holds. The twin test shows that nothing else leaks.

use serde_json::{Value, json};

use crate::harness::{
    Game, Json, Server,
    record::{closed_form, hash, is_sealed, parts},
    run,
};

/// The umpire and the American player of a game in which both sides hold a hand.
fn dealt(server: &Server) -> (Game, Game) {
    let seats = json!({"us": "invite", "umpire": "me"});
    let umpire = server.create(json!({"ruleset": "madison", "scenario": "1813", "seats": seats}));
    let us = umpire.join("us");
    (umpire, us)
}

fn hand(state: &Value, side: &str) -> Value {
    state["hands"].items().iter().find(|hand| hand["id"] == side).unwrap()["cards"].clone()
}

#[test]
fn a_seal_is_open_only_to_its_readers_and_every_viewer_checks_the_same_hash() {
    let server = Server::start();
    let (umpire, us) = dealt(&server);
    let standing = json!({"type": "madison.set_standing_pass", "reactions": true, "battle_cards": false});
    for side in ["us", "british"] {
        umpire.send(side, standing.clone()).created();
    }
    for (viewer, seat) in [(&us, json!("us")), (&us.spectator(), json!("nobody"))] {
        for (whole, seen) in umpire.log().iter().zip(viewer.log()) {
            assert_eq!(hash(&seen), whole["hash"]);
            for (part, shown) in parts(whole).zip(parts(&seen)) {
                let readers = part.get("visible_to").map_or(std::slice::from_ref(&whole["seat"]), Json::items);
                let is_closed = is_sealed(part) && !readers.contains(&seat);
                assert_eq!(*shown, if is_closed { closed_form(part) } else { part.clone() });
                assert!(shown["source"] != "hidden", "a draw is closed even to the player who draws");
            }
        }
    }
    assert!(hand(&us.state(), "us").is_array() && hand(&us.state(), "british").is_null());
    assert_eq!(umpire.get("/state?seat=us").ok(), us.get("/state").ok());
}

#[test]
fn the_maker_of_a_game_sees_neither_a_guests_hand_nor_a_bots() {
    let server = Server::start();
    let seats = json!({"us": "invite", "british": "bot"});
    let maker = server.create(json!({"ruleset": "madison", "scenario": "1813", "seats": seats}));
    maker.join("us");
    let state = maker.state();
    assert_eq!((hand(&state, "us"), hand(&state, "british")), (Value::Null, Value::Null));
    maker.get("/state?seat=british").problem(403, "forbidden");
}

#[test]
fn a_players_branch_keeps_his_hand_and_deals_the_other_again() {
    let server = Server::start();
    let (umpire, us) = dealt(&server);
    let real = umpire.state();
    let once = us.branch(json!({}));
    let lines = [once.branch(json!({"at": 2})), us.branch(json!({"seats": {"umpire": "me"}})), once];
    let mut hands = vec![hand(&real, "british")];
    for line in lines {
        let (state, dealt) = (line.state(), hand(&line.state(), "british"));
        assert_eq!(hand(&state, "us"), hand(&real, "us"));
        assert!(dealt.items().len() == hands[0].items().len() && !hands.contains(&dealt), "{dealt} in {hands:?}");
        hands.push(dealt);
        assert_eq!(line.state_at(2), us.state());
    }
    let watched = us.spectator().branch(json!({})).state();
    assert!(["us", "british"].iter().all(|side| hand(&watched, side) != hand(&real, side)));
    assert_eq!(umpire.branch(json!({})).state(), real, "an umpire's branch deals nothing again");
}

#[test]
fn a_branch_cannot_take_back_its_way_to_the_real_secret() {
    let server = Server::start();
    let colonial = server.create(json!({"ruleset": "skirmish", "seats": {"native": "invite"}}));
    let native = colonial.join("native");
    for order in ["move", "delay"] {
        let orders = json!([{"man": native.state()["men"].items().last().unwrap()["id"], "order": order}]);
        native.send("native", json!({"type": "skirmish.write_orders", "orders": orders})).created();
    }
    assert_eq!(colonial.branch(json!({})).send("native", json!({"type": "game.undo"})).violation(), "game.undo");
}

#[test]
fn a_branch_that_holds_its_makers_secrets_answers_to_nobody_else() {
    let server = Server::start();
    let (umpire, us) = dealt(&server);
    let inviting = json!({"seats": {"british": "invite"}});
    let branch = us.branch(json!({}));
    for line in [&us, &umpire, &branch] {
        assert_eq!(line.post("/branches", &inviting).violation(), "game.private_branch");
    }
    let hand_over = json!({"type": "game.hand_over", "seat": "us", "to": "invite", "reason": "To share it"});
    assert_eq!(branch.send("umpire", hand_over).violation(), "game.private_branch");
    branch.resign("us");
    assert_eq!(branch.post("/branches", &inviting).violation(), "game.private_branch");

    let missing = server.get("/v1/games/nothing").problem(404, "not_found");
    for stranger in [branch.spectator(), branch.with_token(umpire.token.as_ref().unwrap())] {
        for route in ["", "/state", "/log", "/export", "/stream", "/board.svg", "/components"] {
            assert_eq!(stranger.get(route).problem(404, "not_found"), missing, "{route}");
        }
        stranger.post("/branches", &json!({})).problem(404, "not_found");
    }
    umpire.get(&format!("/diff?other={}", branch.id)).problem(404, "not_found");
    assert_eq!(umpire.get("/branches").ok()["branches"], json!([]));
    us.branch(json!({"at": 1, "seats": {"british": "invite"}})).join("british");
}

#[test]
fn a_live_audit_says_what_is_sealed_and_the_end_opens_it_in_every_branch() {
    let server = Server::start();
    let (umpire, us) = dealt(&server);
    let branch = us.branch(json!({}));
    branch.resign("british");
    let partial = json!({"chain": "passed", "dice": "partial", "rules": "partial"});
    for line in [&us, &us.spectator(), &branch] {
        let audit = line.get("/audit").ok();
        assert!(audit["ok"] == true && audit["checks"] == partial && !audit["unchecked"].items().is_empty(), "{audit}");
        let file = server.save("live.json", line.get("/export").bytes);
        assert_eq!(run(&["verify", &file, "--json"]).exits(0).json()["checks"], partial);
    }
    let closed = us.get("/rolls").ok()["rolls"].items().iter().find(|roll| is_sealed(roll)).unwrap()["roll"].number();
    let report = || us.get(&format!("/rolls/{closed}")).ok();
    assert_eq!((report()["verdict"].text(), report()["roll"]["type"].text()), ("pending", "sealed"));

    let real = umpire.state();
    us.resign("us");
    assert_eq!((report()["verdict"].text(), report()["roll"]["source"].text()), ("verified", "hidden"));
    assert_eq!(us.spectator().state_at(2), real);
    assert_eq!(branch.get("/audit").ok()["checks"], json!({"chain": "passed", "dice": "passed", "rules": "passed"}));
    server.request("POST", "/v1/imports", &branch.get("/export").bytes).created();
}
