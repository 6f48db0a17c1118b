//! What proxies, caches and browsers rely on.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::json;

use crate::harness::{Client, Game, Json, Server, run};

#[test]
fn what_is_created_says_where_it_is() {
    let server = Server::start();
    let answer = server.post("/v1/games", &json!({"ruleset": "pontiac"}));
    let game = Game::made(&server, &answer.created());
    assert_eq!(answer.header("location"), Some(game.path("").as_str()));
    let sent = game.post("/commands", &game.actions()[0]);
    let found = game.client().get(sent.header("location").unwrap()).ok();
    assert_eq!(found["entries"], json!([sent.created()["entry"]]));
    let branched = game.post("/branches", &json!({}));
    assert!(branched.header("location").unwrap().ends_with(branched.created()["id"].text()));
}

#[test]
fn codings_are_agreed_and_named_in_vary_whatever_the_origin() {
    let server = Server::start_with(&["--cors-origin", "https://club.example"]);
    let game = server.create(json!({"ruleset": "pontiac"})).with_header("origin", "https://club.example");
    for route in ["/board.svg", "/state"] {
        let answer = game.with_header("accept-encoding", "br, gzip").get(route);
        let vary = answer.header("vary").unwrap();
        assert!(["Accept-Encoding", "Authorization", "Origin"].iter().all(|name| vary.contains(name)), "{vary}");
        assert_eq!((answer.header("content-encoding"), &answer.bytes[..2]), (Some("gzip"), &[0x1f, 0x8b][..]));
    }
    let fussy = game.with_header("accept-encoding", "br, identity;q=0");
    fussy.post("/commands", &game.actions()[0]).problem(406, "not_acceptable");
    let compressed = game.with_header("content-encoding", "gzip").post("/commands", &json!({}));
    assert!(compressed.problem(400, "malformed")["detail"].text().contains("cannot be compressed"));
    assert_eq!(game.seq(), 1);
}

#[test]
fn only_a_named_origin_or_our_own_page_can_write() {
    let server = Server::start_with(&["--cors-origin", "https://club.example"]);
    let status_from = |client: Client| client.post("/v1/games", &json!({"ruleset": "pontiac"})).status;
    let page = |origin: &str| server.with_header("origin", origin);
    assert_eq!([status_from(page("https://other.example")), status_from(page("null"))], [403, 403]);
    assert_eq!(status_from(page("https://club.example")), 201);
    assert_eq!(status_from(page(&format!("http://{}", server.address()))), 201);
    assert_eq!(status_from(page("https://proxied.example").with_header("sec-fetch-site", "same-origin")), 201);
}

#[test]
fn a_forwarded_address_has_one_allowance_however_it_is_written() {
    let server = Server::start_with(&["--rate-limit", "1", "--trusted-proxy", "127.0.0.1"]);
    let is_admitted = |hops: &str| {
        let (mut socket, mut status) = (TcpStream::connect(server.address()).unwrap(), [0; 12]);
        write!(socket, "GET /v1/server HTTP/1.1\r\nHost: orderly\r\nX-Forwarded-For: {hops}\r\n\r\n").unwrap();
        socket.read_exact(&mut status).unwrap();
        status.ends_with(b"200")
    };
    while is_admitted("192.0.2.1") {}
    for hops in ["é, 192.0.2.1", "192.0.2.1:5000", "[::ffff:192.0.2.1]:5000"] {
        // One request a second is let through.
        assert!((0..5).any(|_| !is_admitted(hops)), "{hops}");
    }
    assert!((0..10).all(|_| is_admitted("192.0.2.2:5000")));
}

#[test]
fn a_picture_keeps_its_tag_until_the_game_moves_and_no_viewer_gets_another_s() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "madison", "seats": {"british": "invite"}}));
    let (guest, watcher) = (game.join("british"), game.spectator());
    let [own, guests, watched] = [&game, &guest, &watcher].map(|viewer| viewer.get("/sheets"));
    assert!(own.bytes != guests.bytes && own.bytes != watched.bytes && guests.bytes != watched.bytes);

    let tag = watcher.get("/board.svg").header("etag").unwrap().to_owned();
    let again = watcher.with_header("if-none-match", &tag);
    server.restart();
    assert_eq!([again.get("/board.svg").status, again.get("/board.svg?at=1").status], [304, 200]);
    assert_eq!(game.with_header("if-none-match", &tag).get("/board.svg").status, 200);
    watcher.with_header("if-none-match", "*").get("/board.svg?at=99").problem(404, "not_found");
    game.roll("us", 1, 6);
    assert_eq!(again.get("/board.svg").status, 200);
}

#[test]
fn a_branch_s_tags_change_when_its_parent_ends_and_opens_its_seals() {
    let server = Server::start();
    let parent = server.create(json!({"ruleset": "madison", "seats": {"british": "invite"}}));
    parent.join("british");
    let branch = parent.branch(json!({}));
    let before = branch.get("/story");
    let again = branch.with_header("if-none-match", before.header("etag").unwrap());
    assert_eq!(again.get("/story").status, 304);
    parent.resign("us");
    assert_ne!(again.get("/story").ok(), before.ok());
}

#[test]
fn branches_come_in_pages_if_asked() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    let ids = [(); 3].map(|()| game.branch(json!({})).id);
    let first = game.get("/branches?limit=2").ok();
    assert_eq!((first["branches"].items().len(), first["next"].text()), (2, ids[1].as_str()));
    let last = game.get(&format!("/branches?limit=2&after={}", ids[1])).ok();
    assert_eq!((last["branches"][0]["id"].text(), last.get("next")), (ids[2].as_str(), None));
    game.get("/branches?after=nothing").problem(400, "malformed");
}

#[test]
fn a_pasted_scenario_is_told_what_to_remove_and_quoted_numbers_are_one_problem() {
    let server = Server::start();
    let pasted = [
        ("```json\n{}\n```", "Remove the ``` lines"),
        ("{\n  // the map\n}", "JSON has no comments"),
        ("{“name”: 1}", "Use plain double quotes"),
        ("{\"é\": “a”}", "Use plain double quotes"),
    ];
    for (text, advice) in pasted {
        let problem = server.request("POST", "/v1/games", text.as_bytes()).problem(400, "malformed");
        assert!(problem["detail"].text().contains(advice), "{problem}");
        let checked = run(&["scenario", "check", "pontiac", &server.save("pasted.json", text)]);
        assert!(format!("{}{}", checked.out, checked.err).contains(advice), "{checked:?}");
    }

    fn quote_numbers(value: &mut serde_json::Value) {
        match value {
            serde_json::Value::Number(number) => *value = json!(number.to_string()),
            serde_json::Value::Array(items) => items.iter_mut().for_each(quote_numbers),
            serde_json::Value::Object(fields) => fields.values_mut().for_each(quote_numbers),
            _ => {}
        }
    }
    let mut components = server.create(json!({"ruleset": "pontiac"})).get("/components").ok();
    quote_numbers(&mut components);
    let problem = server.post("/v1/games", &json!({"ruleset": "pontiac", "components": components})).json(400);
    assert_eq!(problem["problems"].items().len(), 1, "{problem}");
    assert!(problem["detail"].text().contains("Take the quotes off"));
}
