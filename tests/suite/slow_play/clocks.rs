//! Deadlines, and claims on time.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use super::{between_two, draw, leave, offered, passed_audit, plain};
use crate::harness::{
    Game, Json, Server, eventually,
    record::{rehash, sign},
    run,
};

const HOUR: Duration = Duration::from_secs(3_600);

fn time(text: &Value) -> SystemTime {
    humantime::parse_rfc3339(text.text()).unwrap()
}

fn deadline(game: &Game) -> SystemTime {
    time(&game.summary()["waiting"][0]["deadline"])
}

fn claim(seat: &str, then: &str) -> Value {
    json!({"type": "game.claim_time", "seat": seat, "then": then})
}

fn with_the_british_late(server: &Server) -> (Game, Game) {
    let (british, native) = between_two(server, json!({"clock": {"seconds": 1}}));
    eventually("a claim is offered", || offered(&native, "game.claim_time").pop());
    (british, native)
}

#[test]
fn only_a_new_move_wins_time() {
    let mut server = Server::start();
    let (british, native) = between_two(&server, json!({"clock": {"seconds": HOUR.as_secs()}}));
    let first = deadline(&british);
    assert_eq!(first, time(&british.summary()["updated"]) + HOUR);
    assert_eq!(native.send("native", claim("british", "win")).violation(), "game.clock");

    let other = british.get("/actions").ok()["other"].take();
    let pick = other.items().iter().find(|offer| offer["command"]["type"] == "pontiac.pick").unwrap();
    british.take(pick);
    british.send("british", plain("game.undo")).created();
    british.roll("british", 1, 6);
    british.send("british", draw()).created();
    british.send("british", plain("game.decline")).created();
    assert_eq!(deadline(&british), first);

    let safe_move = british.actions().into_iter().find(|action| action["rolls_dice"] == false).unwrap();
    let second = time(&british.take(&safe_move)["entry"]["time"]) + HOUR;
    assert!(second > first && deadline(&british) == second);
    british.send("british", plain("game.undo")).created();
    british.take(&safe_move);
    let invitation = british.send("british", leave("invite")).created()["invitation"].take();
    british.spectator().post("/seats", &json!({"invitation": invitation})).created();
    server.restart();
    assert_eq!(deadline(&native), second);
    assert_eq!(native.branch(json!({})).summary()["clock"], Value::Null);
}

#[test]
fn a_game_with_no_clock_has_no_deadline_and_no_claim() {
    let server = Server::start();
    let (british, native) = between_two(&server, json!({}));
    assert_eq!(british.summary()["waiting"][0]["deadline"], Value::Null);
    assert_eq!(native.send("native", claim("british", "bot")).violation(), "game.clock");
    for seconds in [json!(0), json!(-1), json!(40_000_000), json!("60")] {
        server
            .post("/v1/games", &json!({"ruleset": "pontiac", "clock": {"seconds": seconds}}))
            .problem(400, "malformed");
    }
}

#[test]
fn a_late_seat_can_be_given_to_a_bot_and_can_move_until_then() {
    let server = Server::start();
    let (british, native) = with_the_british_late(&server);
    assert_eq!(british.send("british", claim("british", "bot")).violation(), "game.clock");
    assert_eq!(british.send("british", claim("native", "win")).violation(), "game.clock");
    british.dry_run(&british.actions()[0]).ok();
    native.send("native", claim("british", "bot")).created();
    british.get("/state").problem(401, "unauthorized");
    eventually("the bot plays it out", || (native.summary()["status"] == "finished").then_some(()));
    let absence = json!({"seq": 3, "command": "game.claim_time", "seat": "british", "by": "native"});
    assert_eq!(passed_audit(&native)["absences"], json!([absence]));
}

#[test]
fn a_claimant_who_is_late_too_cannot_take_the_win() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "skirmish", "clock": {"seconds": 1}}));
    assert_eq!(game.summary()["waiting"].items().len(), 2);
    eventually("a claim is offered", || offered(&game, "game.claim_time").pop());
    assert_eq!(game.send("native", claim("colonial", "win")).violation(), "game.clock");
    game.take(game.actions().iter().find(|it| it["seat"] == "native" && it["command"]["commit"] != false).unwrap());
    game.send("native", claim("colonial", "win")).created();
    passed_audit(&game);
}

#[test]
fn the_audit_holds_a_claim_to_the_entries_times() {
    let server = Server::start();
    let (british, native) = with_the_british_late(&server);
    let due = british.summary()["waiting"][0]["deadline"].take();
    native.roll("native", 1, 6);
    native.send("native", claim("british", "win")).created();
    assert_eq!(british.summary()["result"]["winner"], "native");
    passed_audit(&british);

    let complaint_with = |times: &[(usize, &Value)]| {
        let mut export = british.get("/export").ok();
        times.iter().for_each(|&(at, time)| export["entries"][at]["time"] = time.clone());
        rehash(export["entries"].as_array_mut().unwrap());
        sign(&mut export, server.signing_seed());
        run(&["verify", &server.save("forged.json", export.to_string())]).exits(1).out
    };
    assert!(complaint_with(&[(2, &due), (3, &due)]).contains("has until"));
    assert!(complaint_with(&[(2, &json!("2001-01-01T00:00:00.000Z"))]).contains("dated before"));
}

#[test]
fn entry_times_stand_still_while_the_systems_clock_is_behind() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    let (mut log, future) = (game.log(), "2999-01-01T00:00:00.000Z");
    log[0]["time"] = json!(future);
    rehash(&mut log);
    server.rewrite_log(&game, &log);
    server.restart();
    assert_eq!(game.take(&game.actions()[0])["entry"]["time"], future);
}

#[test]
fn taking_over_wins_time_only_once_for_a_decision() {
    let server = Server::start();
    let game = server
        .create(json!({"ruleset": "pontiac", "seed": "post", "seats": {"80th": "me"}, "clock": {"seconds": 3_600}}));
    let leave_and_take_over = || {
        game.send("80th", leave("invite")).created();
        let time =
            game.send("british", json!({"type": "game.take_over", "seat": "80th"})).created()["entry"]["time"].take();
        (time, game.summary()["waiting"][1]["deadline"].take())
    };
    let (taken, renewed) = leave_and_take_over();
    assert_eq!(time(&renewed), time(&taken) + HOUR);
    assert_eq!(leave_and_take_over().1, renewed);
}
