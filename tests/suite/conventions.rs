//! What holds on every route: errors, CORS, caching, compression and limits.

use serde_json::{Value, json};

use crate::harness::{Chooser, Json, Server};

#[test]
fn the_frameworks_own_errors_are_problems_too() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    for path in ["/v2/games", "/v1/games/nothing", "/v1/games/%ff/log", "/v1/rulesets/chess/rules", "/docs/nothing"] {
        server.get(path).problem(404, "not_found");
    }
    for route in ["/nothing", "/state?at=0", "/state?at=2", "/board?at=2", "/rolls/0", "/rolls/9999", "/rolls/x"] {
        game.get(route).problem(404, "not_found");
    }
    for route in ["/state?at=x", "/state?at=-1", "/log?after=1.5", "/log?limit=0", "/diff", "/state?seat=french"] {
        game.get(route).problem(400, "malformed");
    }
    let wrong_method = server.request("PUT", &game.path(""), &[]);
    wrong_method.problem(405, "method_not_allowed");
    assert_eq!(wrong_method.header("allow"), Some("GET, HEAD, DELETE"));
    for body in [&b"{"[..], b"[]", b"null", b"ruleset=pontiac", b"\xff\xff\xff", b"", br#"{"ruleset": "pontiac"} x"#] {
        server.request("POST", "/v1/games", body).problem(400, "malformed");
    }
}

#[test]
fn a_bad_field_is_pointed_at_and_the_nearest_name_suggested() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "seed": "fields"}));
    let (before, commands) = (game.summary(), game.path("/commands"));
    let british = |command: Value| json!({"seat": "british", "command": command});
    let end_turn = json!({"type": "pontiac.end_turn"});
    let cases = [
        ("/v1/games", json!({"ruleset": "pontiak"}), "/ruleset", "pontiac"),
        ("/v1/games", json!({"ruleset": 7}), "/ruleset", ""),
        ("/v1/games", json!({"ruleset": "pontiac", "senario": "deployed"}), "/senario", "scenario"),
        ("/v1/games", json!({"ruleset": "pontiac", "scenario": "deploid"}), "/scenario", "deployed"),
        ("/v1/games", json!({"ruleset": "pontiac", "seats": {"britsh": "me"}}), "/seats/britsh", "british"),
        ("/v1/games", json!({"ruleset": "pontiac", "seats": {"native": "bott"}}), "/seats/native", "bot"),
        ("/v1/games", json!({"ruleset": "pontiac", "options": {"battle": "auto"}}), "/options/battle", "battles"),
        (&commands, british(json!({"type": "pontiac.end_trun"})), "/command/type", "pontiac.end_turn"),
        (&commands, british(json!({"type": "game.resing"})), "/command/type", "game.resign"),
        (&commands, british(json!({"type": "pontiac.evacuate", "fort": "pitt", "x": 1})), "/command/x", ""),
        (&commands, british(json!({"type": "pontiac.march", "units": [1], "to": "pitt"})), "/command/units/0", ""),
        (&commands, json!({"seat": "brittish", "command": end_turn}), "/seat", "british"),
        (&commands, json!({"seat": "british", "command": end_turn, "expect_seq": 1}), "/expect_seq", "expected_seq"),
        (&game.path("/branches"), json!({"dice": "sane"}), "/dice", "same"),
    ];
    for (path, body, pointer, suggestion) in cases {
        let problem = game.client().post(path, &body).problem(400, "malformed");
        assert_eq!(problem["pointer"], pointer, "{problem}");
        assert!(problem["detail"].text().contains(suggestion), "{problem}");
    }
    let unknown = game.send("british", json!({"type": "pontiac.evacuate", "fort": "detriot"}));
    let problem = unknown.problem(422, "rule_violation");
    assert_eq!(problem["pointer"], "/command/fort");
    assert!(problem["detail"].text().contains("detroit"), "{problem}");
    game.post("/commands?dryrun=true", &british(end_turn)).problem(400, "malformed");
    assert_eq!(game.summary(), before, "neither the log nor the dice have moved");
}

#[test]
fn the_stated_limits_hold_on_both_sides() {
    let server = Server::start();
    let limits = server.get("/v1/server").ok()["limits"].take();
    let limit = |name: &str| limits[name].number() as usize;
    let titled = |length| json!({"ruleset": "pontiac", "title": "é".repeat(length)});
    let game = server.create(titled(limit("name_characters")));
    server.post("/v1/games", &titled(limit("name_characters") + 1)).problem(413, "too_large");
    game.get(&format!("/log?limit={}", limit("page_size"))).ok();
    game.get(&format!("/log?limit={}", limit("page_size") + 1)).problem(413, "too_large");

    let padded = |length: usize| {
        let mut body = br#"{"seat": "british", "command": {"type": "game.resign"}}"#.to_vec();
        body.resize(length, b' ');
        game.client().request("POST", &game.path("/commands?dry_run=true"), &body)
    };
    padded(limit("body_bytes")).ok();
    padded(limit("body_bytes") + 1).problem(413, "too_large");
    server.request("POST", "/v1/games", "[".repeat(limit("nesting") + 2).as_bytes()).problem(413, "too_large");
}

#[test]
fn a_caller_past_the_rate_limit_is_told_when_to_come_back() {
    let server = Server::start_with(&["--rate-limit", "1"]);
    let refused = (0..500).map(|_| server.get("/v1/server")).find(|answer| answer.status != 200).unwrap();
    refused.problem(429, "rate_limited");
    assert!(refused.header("retry-after").is_some());
    server.get("/healthz").ok();
}

#[test]
fn any_origin_may_call_and_read_errors_unless_the_operator_narrows_it() {
    let (open, narrow) = (Server::start(), Server::start_with(&["--cors-origin", "https://club.example"]));
    let allowed = |server: &Server, origin, path| {
        server.with_header("origin", origin).get(path).header("access-control-allow-origin").map(str::to_owned)
    };
    for path in ["/v1/server", "/nothing", "/v1/games/nothing", "/v1/games"] {
        assert_eq!(allowed(&open, "https://other.example", path).as_deref(), Some("*"), "{path}");
        assert_eq!(allowed(&narrow, "https://club.example", path).as_deref(), Some("https://club.example"), "{path}");
        assert_eq!(allowed(&narrow, "https://other.example", path), None, "{path}");
    }
    let preflight = open
        .with_header("origin", "https://other.example")
        .with_header("access-control-request-method", "POST")
        .with_header("access-control-request-headers", "authorization, idempotency-key")
        .request("OPTIONS", "/v1/games/any/commands", &[]);
    assert_eq!(preflight.status, 200);
    assert!(preflight.header("access-control-allow-headers").unwrap().contains("idempotency-key"));
}

#[test]
fn a_read_is_not_sent_again_until_it_changes_or_the_viewer_does() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "madison"}));
    for route in ["", "/state", "/log", "/story", "/board.svg", "/export"] {
        let tag = game.get(route).header("etag").unwrap().to_owned();
        let again = game.with_header("if-none-match", &tag).get(route);
        assert_eq!((again.status, again.bytes.len()), (304, 0), "{route}");
    }
    let knowing = game.with_header("if-none-match", game.get("/state").header("etag").unwrap());
    assert_eq!(knowing.spectator().get("/state").status, 200);
    assert!(game.get("/state").header("cache-control").unwrap().contains("private"));
    game.step(&mut Chooser::new(1));
    assert_eq!(knowing.get("/state").status, 200);
}

#[test]
fn large_answers_are_compressed_for_those_who_ask() {
    let server = Server::start();
    let (asking, path) = (server.with_header("accept-encoding", "gzip"), "/v1/rulesets/pontiac/scenarios/deployed");
    let (plain, packed) = (server.get(path), asking.get(path));
    assert_eq!((plain.header("content-encoding"), packed.header("content-encoding")), (None, Some("gzip")));
    // A gzip file starts with its mark, and ends with the length of what it holds.
    assert!(packed.bytes.starts_with(&[0x1f, 0x8b]) && packed.bytes.len() < plain.bytes.len() / 2);
    assert!(packed.bytes.ends_with(&(plain.bytes.len() as u32).to_le_bytes()));
    assert_eq!(asking.get("/healthz").header("content-encoding"), None);
}

#[test]
fn pages_of_any_size_add_up_to_the_whole() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "seed": "pages"}));
    game.play(&mut Chooser::new(1), 11);
    for (route, field) in [("/log", "entries"), ("/story", "lines"), ("/rolls", "rolls")] {
        let whole = game.pages(route, field, 5_000);
        assert!(whole.len() >= 12, "{route}");
        for size in [1, 4, 5] {
            assert_eq!(game.pages(route, field, size), whole, "{route} by {size}");
        }
        assert_eq!(game.get(&format!("{route}?after={}", u64::MAX)).ok(), json!({field: [], "next": null}));
    }
}

#[test]
fn the_docs_load_nothing_from_elsewhere_and_the_metrics_name_no_game() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    game.summary();
    for (path, script) in [("/docs", r#"src="./docs/main.js""#), ("/docs/", r#"src="../docs/main.js""#)] {
        let page = server.get(path).text();
        assert!(page.contains(script) && !page.contains("://"), "{page}");
    }
    assert!(server.get("/docs/main.js").text().contains("/openapi.json"));
    assert!(server.get("/openapi.json").ok()["openapi"].text().starts_with("3.1"));
    let metrics = server.get("/metrics").text();
    assert!(metrics.contains("/v1/games/{id}") && !metrics.contains(&game.id), "{metrics}");
}

#[test]
fn an_operators_key_guards_every_way_to_make_a_game() {
    let server = Server::start_with(&["--create-key", "open sesame"]);
    let game = server.with_header("orderly-key", "open sesame").create(json!({"ruleset": "pontiac"}));
    game.branch(json!({}));
    for path in ["/v1/games", "/v1/imports", &game.path("/branches")] {
        server.post(path, &json!({})).problem(401, "unauthorized");
        server.with_header("orderly-key", "open barley").post(path, &json!({})).problem(401, "unauthorized");
    }
}
