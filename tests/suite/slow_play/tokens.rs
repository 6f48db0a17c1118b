//! Devices, leaks, lost invitations and retried creations.

use serde_json::{Value, json};

use super::{between_two, plain};
use crate::harness::{Game, Json, Server, Stream};

fn another(game: &Game, access: &str) -> Game {
    game.with_token(game.post("/tokens", &json!({"access": access})).created()["token"].text())
}

#[test]
fn a_second_device_plays_and_sees_the_same_what_ifs() {
    let mut server = Server::start();
    let us = server.create(json!({"ruleset": "madison", "seats": {"british": "bot"}}));
    let (branch, phone) = (us.branch(json!({})), another(&us, "full"));
    server.restart();
    assert_eq!(phone.get("/branches").ok()["branches"][0]["id"], branch.id);
    assert_eq!(another(&branch, "full").state_at(1), branch.state_at(1));
    assert_ne!(branch.state_at(1), us.spectator().state_at(1));
    phone.resign("us");
}

#[test]
fn a_token_for_reading_sees_the_secrets_and_changes_nothing() {
    let server = Server::start();
    let us = server.create(json!({"ruleset": "madison", "seats": {"british": "me"}}));
    let link = another(&us, "read");
    assert_eq!(link.state(), us.state());
    assert_eq!(Stream::open(&link, "", None).next(), us.log().pop());
    let refusals = [
        link.send("us", plain("game.resign")),
        link.post("/tokens", &json!({"access": "read"})),
        link.post("/token", &json!({})),
        link.post("/branches", &json!({})),
        link.post("/invitations", &json!({"seat": "british"})),
        link.delete(),
    ];
    refusals.iter().for_each(|refusal| drop(refusal.problem(403, "forbidden")));
    assert_eq!(us.seq(), 1);
}

#[test]
fn replacing_a_token_ends_all_its_players_others_and_frees_their_places() {
    let server = Server::start();
    let (british, native) = between_two(&server, json!({}));
    let most = server.get("/v1/server").ok()["limits"]["tokens_per_player"].number();
    let others = Vec::from_iter((1..most).map(|number| another(&native, ["full", "read"][number as usize % 2])));
    native.post("/tokens", &json!({"access": "read"})).problem(413, "too_large");
    let mut stream = Stream::open(&others[0], "after=2", None);

    let kept = native.with_token(others[1].post("/token", &json!({})).created()["token"].text());
    assert_eq!(stream.next(), None);
    others.iter().chain([&native]).for_each(|old| drop(old.get("/state").problem(401, "unauthorized")));
    let count = || server.database().query_row("SELECT count(*) FROM credentials", [], |row| row.get::<_, i64>(0));
    let before = count();
    another(&kept, "full").roll("native", 1, 6);
    assert_eq!(count(), before);
    british.resign("british");
}

#[test]
fn a_retry_gets_the_same_further_token() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"})).with_header("idempotency-key", "twice");
    assert_eq!(another(&game, "read").token, another(&game, "read").token);
    assert_ne!(another(&game, "read").token, another(&game, "full").token);
}

#[test]
fn only_the_maker_replaces_an_invitation_and_only_an_unused_one_of_his_own() {
    let server = Server::start();
    let seats = json!({"umpire": "invite", "british": "invite", "native": "invite", "80th": "invite"});
    let maker = server.create(json!({"ruleset": "pontiac", "seats": seats}));
    let (umpire, replace) =
        (maker.join("umpire"), |game: &Game, seat| game.post("/invitations", &json!({"seat": seat})));
    replace(&umpire, "native").problem(403, "forbidden");
    replace(&maker, "french").problem(400, "malformed");
    umpire
        .send("umpire", json!({"type": "game.hand_over", "seat": "80th", "to": "invite", "reason": "Lost"}))
        .created();
    for seat in ["umpire", "80th", "42nd"] {
        assert_eq!(replace(&maker, seat).violation(), "game.status");
    }

    let new = replace(&maker, "native").created();
    maker.spectator().post("/seats", &json!({"invitation": maker.invitations["native"]})).problem(403, "forbidden");
    assert_eq!(maker.spectator().post("/seats", &new).created()["seat"], "native");
}

#[test]
fn retries_of_a_creation_make_one_game_even_at_once_or_after_a_restart() {
    let mut server = Server::start();
    let request = json!({"ruleset": "pontiac", "seats": {"native": "invite"}});
    let retrying = server.with_header("idempotency-key", "0f8fad5bd9cb469fa16570867728950e");
    let create = || retrying.post("/v1/games", &request).created();
    let answers: Vec<Value> =
        std::thread::scope(|scope| [(); 6].map(|()| scope.spawn(create)).map(|it| it.join().unwrap()).into());
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    Game::made(&server, &answers[0]).join("native");
    server.restart();
    assert_eq!(create(), answers[0]);
    retrying.post("/v1/games", &json!({"ruleset": "madison"})).problem(422, "idempotency_key_reused");
    assert_eq!(server.database().query_row("SELECT count(*) FROM games", [], |row| row.get(0)), Ok(1));
}

#[test]
fn a_key_that_could_be_guessed_gives_away_no_game() {
    let server = Server::start();
    let ids = |length| {
        let client = server.with_header("idempotency-key", &"k".repeat(length));
        [(); 2].map(|()| client.create(json!({"ruleset": "pontiac"})).id)
    };
    let ([short, other], [long, same]) = (ids(21), ids(22));
    assert!(short != other && long == same);
    assert_ne!(ids(0)[0], ids(300)[0]);
}
