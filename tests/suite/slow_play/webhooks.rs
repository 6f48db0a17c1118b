//! Delivery, against receivers on loopback. `scripts/ci/checks/test_webhooks.py` adds a stock verifier, and TLS.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{add, between_two, draw, leave, new_inbox, plain, receiver::Receiver, rows, take_back};
use crate::harness::{Client, Game, Json, Server, eventually, record::hmac};

const HOOK: &str = "/v1/inbox/webhook";
const OK: &str = "200 OK";

fn server_for(receivers: &[&Receiver], flags: &[&str]) -> Server {
    let hosts = Vec::from_iter(receivers.iter().map(|receiver| receiver.host())).join(",");
    Server::start_with(&[&["--webhook-host", &hosts], flags].concat())
}

/// An inbox with a webhook, and its secret.
fn hooked(server: &Server, receiver: &Receiver) -> (Client, String) {
    let inbox = new_inbox(server);
    let secret = inbox.put(HOOK, &json!({"url": receiver.url()})).ok()["secret"].text().to_owned();
    (inbox, secret)
}

/// Its maker is awaited at once.
fn new_game(inbox: &Client) -> Game {
    inbox.create(json!({"ruleset": "pontiac", "seed": "post"}))
}

fn status_when(inbox: &Client, holds: impl Fn(&Value) -> bool) -> Value {
    eventually("the webhook's status changes", || Some(inbox.get(HOOK).ok()).filter(&holds))
}

#[test]
fn a_player_is_told_of_his_move_a_proposal_and_the_end_and_of_nothing_else() {
    let receiver = Receiver::start();
    let server = server_for(&[&receiver], &[]);
    let (inbox, secret) = hooked(&server, &receiver);
    let british = server.create(json!({"ruleset": "pontiac", "seed": "post", "seats": {"native": "invite"}}));
    add(&inbox, &british, json!({})).ok();
    let native = british.join("native");
    let first = receiver.receive().answer(OK);
    assert_eq!((first.body["type"].text(), &first.body["data"]), ("game.your_move", &rows(&inbox, "")[0]));
    let key = BASE64_STANDARD.decode(secret.strip_prefix("whsec_").unwrap()).unwrap();
    let signed = format!("{}.{}.{}", first.headers["webhook-id"], first.headers["webhook-timestamp"], first.text);
    assert_eq!(first.headers["webhook-signature"], format!("v1,{}", BASE64_STANDARD.encode(hmac(&key, &signed))));

    british.take(&british.actions()[0]);
    british.send("british", draw()).created();
    native.send("native", plain("game.decline")).created();
    native.send("native", draw()).created();
    british.send("british", plain("game.accept")).created();
    let told =
        [(); 2].map(|()| receiver.receive().answer(OK).body).map(|body| json!([body["type"], body["data"]["seq"]]));
    assert_eq!(told, [json!(["game.proposal", 6]), json!(["game.finished", 7])]);
    assert_eq!(status_when(&inbox, |status| status["pending"] == 0)["status"], "working");
}

#[test]
fn a_server_with_a_create_key_keeps_no_webhook_for_a_stranger_s_empty_inbox() {
    let receiver = Receiver::start();
    let server = server_for(&[&receiver], &["--create-key", "members"]);
    let (inbox, hook) = (new_inbox(&server), json!({"url": receiver.url()}));
    inbox.put(HOOK, &hook).problem(403, "forbidden");
    add(&inbox, &new_game(&server.with_header("orderly-key", "members")), json!({})).ok();
    inbox.put(HOOK, &hook).ok();
    new_inbox(&server).with_header("orderly-key", "members").put(HOOK, &hook).ok();
}

#[test]
fn an_heir_to_a_seat_is_told_what_awaits_it_and_a_take_back_is_news() {
    let receiver = Receiver::start();
    let server = server_for(&[&receiver], &[]);
    let (british, native) = between_two(&server, json!({}));
    british.take(&british.actions()[0]);
    let invitation = british.send("british", leave("invite")).created()["invitation"].take();
    native.send("native", take_back(2)).created();
    let joined =
        hooked(&server, &receiver).0.post(&native.path("/seats"), &json!({"invitation": invitation})).created();
    native.with_token(joined["token"].text()).send("british", plain("game.accept")).created();
    let told = [(); 3].map(|()| receiver.receive().answer(OK).body["type"].take());
    assert_eq!(told, ["game.your_move", "game.proposal", "game.your_move"]);
}

#[test]
fn it_goes_only_to_named_hosts_and_follows_no_redirect() {
    let (named, unnamed) = (Receiver::start(), Receiver::start());
    new_inbox(&Server::start()).put(HOOK, &json!({"url": named.url()})).problem(403, "forbidden");
    let server = server_for(&[&named], &[]);
    let (inbox, _) = hooked(&server, &named);
    inbox.put(HOOK, &json!({"url": unnamed.url()})).problem(403, "forbidden");
    for url in ["", "hook", &format!("ftp://{}", named.host()), &format!("http://{}@{}", named.host(), unnamed.host())]
    {
        inbox.put(HOOK, &json!({"url": url})).problem(400, "malformed");
    }

    new_game(&inbox);
    named.receive().answer(&format!("307 Temporary Redirect\r\nlocation: {}", unnamed.url()));
    assert!(status_when(&inbox, |status| status["status"] == "failing")["last_error"].text().contains("307"));
    assert!(!unnamed.has_a_caller());
}

#[test]
fn a_notice_keeps_its_id_through_failures_and_a_kill() {
    let receiver = Receiver::start();
    let mut server = server_for(&[&receiver], &[]);
    let (inbox, _) = hooked(&server, &receiver);
    new_game(&inbox);
    let refused = receiver.receive().answer("500 Internal Server Error");
    let unanswered = receiver.receive();
    server.restart();
    let taken = receiver.receive().answer("204 No Content");
    for again in [unanswered, taken] {
        assert_eq!((&again.headers["webhook-id"], &again.text), (&refused.headers["webhook-id"], &refused.text));
    }
    assert_eq!(status_when(&inbox, |status| status["pending"] == 0)["last_error"], Value::Null);
}

#[test]
fn a_receiver_that_hangs_delays_no_game_and_no_other_inbox() {
    let receiver = Receiver::start();
    let server = server_for(&[&receiver], &[]);
    let [(dead, _), (live, _)] = [(); 2].map(|()| hooked(&server, &receiver));
    let stuck = new_game(&dead);
    let _unanswered = receiver.receive();
    stuck.resign("british");
    let game = new_game(&live);
    assert_eq!(receiver.receive().answer(OK).body["data"]["id"], game.id);
    assert_eq!(dead.get(HOOK).ok()["pending"], 2);
}

#[test]
fn giving_up_is_visible_and_setting_it_again_starts_it() {
    for (answer, flags) in [("410 Gone", &[][..]), ("503 Service Unavailable", &["--webhook-retry-seconds", "0"])] {
        let receiver = Receiver::start();
        let mut server = server_for(&[&receiver], flags);
        let (inbox, old_secret) = hooked(&server, &receiver);
        let (british, _) = between_two(&inbox, json!({}));
        receiver.receive().answer(answer);
        status_when(&inbox, |status| status["status"] == "given_up");
        british.resign("british");
        let shown = inbox.get("/v1/inbox").ok()["webhook"].take();
        assert_eq!([&shown["pending"], &shown["abandoned"]], [0, 1]);

        assert_ne!(inbox.put(HOOK, &json!({"url": receiver.url()})).ok()["secret"], old_secret);
        let game = new_game(&inbox);
        assert_eq!(receiver.receive().answer(OK).body["data"]["id"], game.id);
        assert_eq!(inbox.request("DELETE", HOOK, &[]).status, 204);
        inbox.get(HOOK).problem(404, "not_found");
        server.stop();
        assert!(server.logged().contains("a webhook was given up") && !server.logged().contains(&old_secret));
    }
}
