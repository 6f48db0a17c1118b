//! One list and one stream for many games.

use serde_json::{Value, json};

use super::{add, between_two, draw, leave, new_inbox, new_key, rows};
use crate::harness::{Client, Game, Json, Server, Stream};

/// The next event's id, its name if it has one, and its data.
fn next_change(stream: &mut Stream) -> (u64, Option<String>, Value) {
    loop {
        let lines = stream.block().unwrap();
        let field = |name| lines.iter().find_map(|line| line.strip_prefix(name));
        if let Some(data) = field("data: ") {
            return (
                field("id: ").unwrap().parse().unwrap(),
                field("event: ").map(str::to_owned),
                serde_json::from_str(data).unwrap(),
            );
        }
    }
}

fn ids(rows: &[Value]) -> Vec<&str> {
    rows.iter().map(|row| row["id"].text()).collect()
}

#[test]
fn a_row_follows_its_game_for_the_seats_of_its_token() {
    let server = Server::start();
    let (british, native) = between_two(&server, json!({"title": "Club", "clock": {"seconds": 3_600}}));
    let [ours, theirs] = [(); 2].map(|()| new_inbox(&server));
    add(&ours, &british, json!({"label": "Against Ann"})).ok();
    let added = add(&theirs, &native, json!({})).ok();
    assert_eq!(rows(&theirs, ""), [added]);
    native.send("native", draw()).created();

    let summary = british.summary();
    let deadline = &summary["waiting"][0]["deadline"];
    let row = json!({
        "id": british.id, "ruleset": "pontiac", "title": "Club", "label": "Against Ann", "status": "active", "seq": 3,
        "updated": summary["updated"], "seats": ["british"], "your_move": true, "deadline": deadline,
        "waiting": [{"seat": "british", "deadline": deadline}], "proposal": summary["proposal"], "result": null,
        "request": null,
    });
    assert_eq!(rows(&ours, "your_move=true"), [row]);
    assert!(rows(&theirs, "your_move=true").is_empty());
    assert_eq!(rows(&theirs, "your_move=false")[0]["deadline"], *deadline);
    assert_eq!(add(&ours, &native, json!({})).ok()["seats"], json!(["british", "native"]));
    assert_eq!(rows(&ours, "")[0]["label"], "Against Ann");
}

#[test]
fn the_header_adds_a_game_on_creating_joining_and_branching_and_pages_load_none() {
    let mut server = Server::start();
    let key = new_key(&server);
    let inbox = server.with_header("orderly-inbox", &key);
    let made = inbox.create(json!({"ruleset": "skirmish"}));
    let host = server.create(json!({"ruleset": "pontiac", "seats": {"native": "invite"}}));
    host.with_header("orderly-inbox", &key).join("native");
    let branch = made.branch(json!({}));
    server.restart();

    let first = inbox.get("/v1/inbox?limit=2").ok();
    let second = inbox.get(&format!("/v1/inbox?limit=2&after={}", first["next"])).ok();
    assert_eq!(ids(first["games"].items()), [&made.id, &host.id]);
    assert_eq!((ids(second["games"].items()), &second["next"]), (vec![&*branch.id], &Value::Null));
    assert!(server.get("/metrics").text().contains("orderly_games_in_memory 0\n"));
    let stored = ["", "-wal"].map(|suffix| std::fs::read(server.database_file() + suffix).unwrap()).concat();
    assert!(!String::from_utf8_lossy(&stored).contains(&key[4..]));
}

#[test]
fn a_key_is_no_token_and_a_bad_one_makes_nothing() {
    let server = Server::start();
    let (key, game) = (new_key(&server), server.create(json!({"ruleset": "pontiac"})));
    game.with_token(&key).get("/state").problem(401, "unauthorized");
    server.get("/v1/inbox").problem(401, "unauthorized");
    let tokenless = server.with_header("orderly-inbox", &key).put(&format!("/v1/inbox/games/{}", game.id), &json!({}));
    tokenless.problem(401, "unauthorized");
    for bad in ["inb_", "inb_zz", &key[..key.len() - 2], &new_key(&Server::start()), game.token.as_ref().unwrap()] {
        let client = server.with_header("orderly-inbox", bad);
        client.get("/v1/inbox").problem(401, "unauthorized");
        client.post("/v1/games", &json!({"ruleset": "pontiac"})).problem(401, "unauthorized");
    }
}

#[test]
fn a_game_leaves_with_its_token() {
    let server = Server::start();
    let key = new_key(&server);
    let inbox = server.with_header("orderly-inbox", &key);
    let remove = |inbox: &Client, id: &str| inbox.request("DELETE", &format!("/v1/inbox/games/{id}"), &[]).status;
    let ways: [&dyn Fn(&Game); 3] = [
        &|game| assert_eq!(remove(&inbox, &game.id), 204),
        &|game| drop(game.send("native", leave("bot")).created()),
        &|game| drop(game.post("/token", &json!({})).created()),
    ];
    for way_out in ways {
        let (_, native) = between_two(&server, json!({}));
        add(&inbox, &native, json!({})).ok();
        assert_eq!((remove(&new_inbox(&server), &native.id), rows(&inbox, "").len()), (204, 1));
        way_out(&native);
        assert!(rows(&inbox, "").is_empty());
    }
    assert_eq!(remove(&inbox, "unknown"), 204);

    let both = server.create(json!({"ruleset": "pontiac"}));
    add(&inbox, &both, json!({"label": "Kept"})).ok();
    both.send("native", leave("bot")).created();
    both.with_header("orderly-inbox", &key).post("/token", &json!({})).created();
    let row = &rows(&inbox, "")[0];
    assert_eq!((&row["label"], &row["seats"]), (&json!("Kept"), &json!(["british"])));
}

#[test]
fn each_player_has_only_so_many_inboxes_for_a_game() {
    let server = Server::start();
    let (british, native) = between_two(&server, json!({}));
    let link = native.with_token(native.post("/tokens", &json!({"access": "read"})).created()["token"].text());
    for _ in 0..server.get("/v1/server").ok()["limits"]["inboxes_per_player"].number() {
        add(&new_inbox(&server), &link, json!({})).ok();
        add(&new_inbox(&server), &native, json!({})).ok();
    }
    add(&new_inbox(&server), &native, json!({})).problem(413, "too_large");
    add(&new_inbox(&server), &british, json!({})).ok();
}

#[test]
fn the_stream_gives_each_change_and_resumes_across_a_restart() {
    let mut server = Server::start();
    let key = new_key(&server);
    let inbox = server.with_header("orderly-inbox", &key);
    let [first, second] = [(); 2].map(|()| inbox.create(json!({"ruleset": "pontiac"})));
    let mut stream = Stream::at(&server, &format!("/v1/inbox/stream?access_token={key}"), None);
    assert_eq!([(); 2].map(|()| next_change(&mut stream).2), rows(&inbox, "")[..]);
    first.roll("british", 1, 6);
    let (last_seen, _, row) = next_change(&mut stream);
    assert_eq!((row["id"].text(), row["seq"].number()), (&*first.id, 2));
    assert_eq!(inbox.get("/v1/inbox").ok()["change"], last_seen);

    (0..3).for_each(|_| drop(second.roll("british", 1, 6)));
    server.restart();
    let mut stream = Stream::at(&inbox, "/v1/inbox/stream", Some(last_seen));
    assert_eq!(next_change(&mut stream).2["seq"], 4);
    first.delete();
    let (_, name, data) = next_change(&mut stream);
    assert_eq!((name.as_deref(), data), (Some("removed"), json!({"id": first.id, "removed": true})));
}
