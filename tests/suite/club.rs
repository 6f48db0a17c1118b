//! A club campaign: an umpire, and several players on a side.

use serde_json::{Value, json};

use crate::harness::{Answer, Chooser, Game, Json, Server, eventually, for_every_ruleset};

/// The umpire, and the British and Native players.
fn club(server: &Server, options: Value) -> [Game; 3] {
    let seats = json!({"umpire": "me", "british": "invite", "native": "invite"});
    let umpire = server.create(json!({"ruleset": "pontiac", "seed": "a", "seats": seats, "options": options}));
    [umpire.clone(), umpire.join("british"), umpire.join("native")]
}

fn correct(umpire: &Game, change: Value) -> Answer {
    umpire.send("umpire", json!({"type": "game.correct", "change": change, "reason": "Misreported", "corrects": 1}))
}

fn hand_over(seat: &str, to: &str) -> Value {
    json!({"seat": "umpire", "command": {"type": "game.hand_over", "seat": seat, "to": to, "reason": "Moved away"}})
}

#[test]
fn every_listed_override_is_the_umpires_alone_and_is_listed_by_the_audit() {
    for_every_ruleset(|server, setup| {
        let [side, _] = &setup.sides;
        let umpire = setup.create(server, json!({"umpire": "me", side: "invite"}));
        let player = umpire.join(side);
        assert_eq!(player.get("/actions").ok()["umpire"], json!([]));
        let mut sent = Vec::new();
        for kind in ["game.correct", "game.hand_over", "game.end"] {
            let listed = umpire.get("/actions").ok()["umpire"].take();
            let offers: Vec<_> = listed.items().iter().filter(|offer| offer["command"]["type"] == kind).collect();
            for offer in &offers {
                umpire.dry_run(offer).ok();
                player.post("/commands", offer).problem(403, "forbidden");
                player.send(side, offer["command"].clone()).problem(403, "forbidden");
                let mut unexplained = offer["command"].clone();
                unexplained["reason"] = json!(" ");
                assert_eq!(umpire.send("umpire", unexplained).problem(400, "malformed")["pointer"], "/command/reason");
            }
            // A seat that goes to a bot would start to play, and the player is still needed.
            if kind != "game.hand_over" {
                sent.push(json!([umpire.take(offers[0])["entry"]["seq"], kind]));
            }
        }
        let audit = player.spectator().get("/audit").ok();
        assert_eq!(audit["checks"]["rules"], "passed", "{audit}");
        assert_eq!(Vec::from_iter(audit["overrides"].items().iter().map(|it| json!([it["seq"], it["command"]]))), sent);
    });
}

#[test]
fn a_game_with_no_umpire_takes_no_override() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    for seat in ["umpire", "british"] {
        game.send(seat, json!({"type": "game.end", "reason": "I say so"})).problem(403, "forbidden");
    }
    server.post("/v1/games", &json!({"ruleset": "pontiac", "seats": {"umpire": "bot"}})).problem(400, "malformed");
}

#[test]
fn the_log_says_when_the_umpire_acts_for_an_absent_seat() {
    let server = Server::start();
    let [umpire, british, native] = club(&server, json!({}));
    assert!(native.summary()["seats"].items().iter().any(|seat| seat["seat"] == "umpire"));
    let listed = umpire.get("/actions?seat=british").ok()["actions"].take();
    assert_eq!(listed.items(), british.actions());
    let entry = umpire.take(&listed[0])["entry"].take();
    assert_eq!((entry["seat"].text(), entry["acted_by"].text()), ("british", "umpire"));
    assert!(native.get("/story?after=3").ok()["lines"][0]["text"].text().contains("umpire acts for"));
    assert_eq!(british.step(&mut Chooser::new(1)).unwrap()["entry"].get("acted_by"), None);
    let overrides = native.get("/audit").ok()["overrides"].take();
    assert_eq!((overrides.items().len(), overrides[0]["acted_for"].text()), (1, "british"));
}

#[test]
fn a_seat_is_handed_to_a_new_player_and_then_to_a_bot() {
    let mut server = Server::start();
    let [umpire, old, _] = club(&server, json!({}));
    let keyed = umpire.with_header("idempotency-key", "hand-over");
    let lost = keyed.take(&hand_over("british", "invite"));
    assert_eq!(keyed.take(&hand_over("british", "invite")), lost);
    let join = |accepted: &Value| {
        umpire.spectator().post("/seats", &json!({"invitation": accepted["invitation"], "entropy": "late"}))
    };
    let replacement = umpire.take(&hand_over("british", "invite"));
    server.restart();
    old.get("/state").problem(401, "unauthorized");
    join(&lost).problem(403, "forbidden");
    let new = umpire.with_token(join(&replacement).created()["token"].text());
    assert!(new.step(&mut Chooser::new(1)).is_some());
    let told = umpire.get("/export").text();
    assert!(!told.contains(replacement["invitation"].text()) && !told.contains("dice.entropy_added"));

    umpire.take(&hand_over("british", "bot"));
    new.get("/state").problem(401, "unauthorized");
    eventually("the bot finishes the campaign", || (umpire.summary()["status"] == "finished").then_some(()));
    assert_eq!(umpire.get("/audit").ok()["checks"]["rules"], "passed");
}

#[test]
fn a_token_keeps_the_seats_that_are_not_handed_over() {
    let server = Server::start();
    let seats = json!({"umpire": "invite"});
    let maker = server.create(json!({"ruleset": "madison", "scenario": "1813", "seats": seats}));
    maker.join("umpire").take(&hand_over("british", "invite"));
    maker.get("/state?seat=british").problem(403, "forbidden");
    assert_eq!(maker.get("/state").ok(), maker.get("/state?seat=us").ok());
}

#[test]
fn a_correction_is_a_new_entry_and_cannot_make_an_invalid_position() {
    let server = Server::start();
    let [umpire, british, _] = club(&server, json!({}));
    let (before, log) = (umpire.state(), umpire.log());
    correct(&umpire, json!({"type": "pontiac.move_unit", "unit": "huron", "to": "bushy_run"})).violation();
    correct(&umpire, json!({"type": "pontiac.move_unit", "unit": "80th_1", "to": "erie_west"})).violation();
    correct(&umpire, json!({"type": "pontiac.set_score", "side": "british", "points": -1})).problem(400, "malformed");
    correct(&umpire, json!({"type": "pontiac.set_score", "side": "british", "points": 7})).created();
    assert_eq!(british.state()["score"]["british"], 7);
    assert_eq!((umpire.state_at(3), &umpire.log()[..3]), (before, &log[..]));
    assert_eq!(umpire.send("umpire", json!({"type": "game.undo"})).violation(), "game.undo");
}

#[test]
fn the_umpire_rules_on_a_disputed_battle_report() {
    let server = Server::start();
    let [umpire, british, native] = club(&server, json!({"battles": "tabletop"}));
    let mut chooser = Chooser::new(1);
    let report = loop {
        let actions = british.actions();
        match actions.iter().find(|action| action["command"]["type"] == "pontiac.report_battle") {
            Some(report) => break report.clone(),
            None => british.take(chooser.pick(&actions).unwrap()),
        };
    };
    let battle = &report["command"]["battle"];
    british.take(&report);
    assert_eq!(
        british.send("british", json!({"type": "pontiac.confirm_battle", "battle": battle})).violation(),
        "game.battle_report"
    );
    native.send("native", json!({"type": "pontiac.dispute_battle", "battle": battle})).created();
    let ruling = json!({"type": "pontiac.rule_on_battle", "battle": battle});
    native.send("native", ruling.clone()).problem(403, "forbidden");
    correct(&umpire, ruling.clone()).created();
    assert_eq!(correct(&umpire, ruling).violation(), "pontiac.battles", "the battle is no longer pending");
}

#[test]
fn a_regiments_player_orders_only_that_regiment() {
    let server = Server::start();
    let commander = server.create(json!({"ruleset": "pontiac", "seed": "a", "seats": {"80th": "invite"}}));
    let colonel = commander.join("80th");
    let moves = |player: &Game| -> Vec<Value> {
        let moves_troops = |action: &Value| action["command"]["units"].get(0).is_some();
        player.actions().into_iter().filter(moves_troops).map(|mut action| action["command"].take()).collect()
    };
    let is_his = |unit: &Value| unit.text().starts_with("80th");
    let (his, others) = (moves(&colonel), moves(&commander));
    assert!(his.iter().all(|command| command["units"].items().iter().all(is_his)));
    assert!(!others.iter().any(|command| command["units"].items().iter().any(is_his)));
    assert_eq!(commander.send("british", his[0].clone()).violation(), "pontiac.command");
    assert_eq!(colonel.send("80th", others[0].clone()).violation(), "pontiac.command");
    colonel.send("british", others[0].clone()).problem(403, "forbidden");
    assert_eq!(colonel.send("80th", json!({"type": "game.resign"})).violation(), "game.resign");

    let turn = commander.state()["turn"].number();
    commander.send("british", json!({"type": "pontiac.end_turn"})).created();
    assert_eq!(commander.state()["turn"], turn);
    colonel.send("80th", json!({"type": "pontiac.end_turn"})).created();
    assert_eq!(commander.state()["turn"], turn + 1);
}
