//! Leaving a seat, and taking one over.

use serde_json::json;

use super::{between_two, leave, offered, passed_audit, plain, story};
use crate::harness::{Json, Server, eventually};

#[test]
fn a_leaver_loses_his_seat_but_can_ask_for_his_invitation_again() {
    let server = Server::start();
    let (british, native) = between_two(&server, json!({}));
    let retrying = native.with_header("idempotency-key", "farewell");
    let left = retrying.send("native", leave("invite")).created();
    assert_eq!(retrying.send("native", leave("invite")).created(), left);
    retrying.send("native", plain("game.resign")).problem(422, "idempotency_key_reused");
    native.with_header("idempotency-key", "new").send("native", plain("game.resign")).problem(401, "unauthorized");
    native.get("/state").problem(401, "unauthorized");
    assert_eq!(british.post("/invitations", &json!({"seat": "native"})).violation(), "game.status");

    let heir = british.spectator().post("/seats", &json!({"invitation": left["invitation"]})).created();
    british.with_token(heir["token"].text()).resign("native");
    assert_eq!(passed_audit(&british)["absences"][0]["command"], "game.leave");
    assert!(story(&british).contains("leaves the seat to a new player."));
}

#[test]
fn a_bot_plays_on_for_a_leaver() {
    let server = Server::start();
    let (british, native) = between_two(&server, json!({}));
    british.send("british", leave("bot")).created();
    eventually("the bot plays it out", || (native.summary()["status"] == "finished").then_some(()));
    passed_audit(&native);
}

#[test]
fn nobody_is_invited_to_a_private_branch_and_no_bot_umpires() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "madison", "seats": {"umpire": "me"}}));
    assert_eq!(game.send("umpire", leave("bot")).violation(), "game.leave");
    assert_eq!(game.branch(json!({})).send("us", leave("invite")).violation(), "game.private_branch");
}

#[test]
fn a_commander_takes_over_a_regiment_on_all_his_devices() {
    let server = Server::start();
    let seats = json!({"native": "invite", "80th": "invite", "42nd": "invite"});
    let (british, native) = between_two(&server, json!({"seats": seats}));
    let colonel = british.join("80th");
    let phone = british.with_token(british.post("/tokens", &json!({"access": "full"})).created()["token"].text());
    let take_over = |seat| json!({"type": "game.take_over", "seat": seat});
    assert_eq!(offered(&british, "game.take_over").len(), 2);
    for (player, seat, taken) in
        [(&native, "native", "80th"), (&colonel, "80th", "british"), (&british, "british", "native")]
    {
        assert_eq!(player.send(seat, take_over(taken)).violation(), "game.take_over");
    }

    british.send("british", take_over("42nd")).created();
    assert_eq!(british.summary()["status"], "active");
    british.spectator().post("/seats", &json!({"invitation": british.invitations["42nd"]})).problem(403, "forbidden");
    british.send("british", take_over("80th")).created();
    assert_eq!(british.send("british", take_over("80th")).violation(), "game.take_over");
    colonel.get("/state").problem(401, "unauthorized");
    assert_eq!(phone.get("/actions").ok()["seats"], json!(["british", "80th", "42nd"]));
    phone.resign("british");
    assert_eq!(passed_audit(&british)["absences"].items().len(), 2);
}

#[test]
fn with_a_clock_he_must_wait_until_its_player_is_late() {
    let server = Server::start();
    let in_time = |seconds| {
        let request =
            json!({"ruleset": "pontiac", "seed": "post", "seats": {"80th": "invite"}, "clock": {"seconds": seconds}});
        let british = server.create(request);
        british.join("80th");
        british
    };
    let take_over = json!({"type": "game.take_over", "seat": "80th"});
    assert_eq!(in_time(3_600).send("british", take_over.clone()).violation(), "game.take_over");
    let british = in_time(1);
    eventually("it is offered", || offered(&british, "game.take_over").pop());
    british.send("british", take_over).created();
}
