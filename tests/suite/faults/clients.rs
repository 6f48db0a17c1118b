//! The limits on who may ask, how often, and for how long.

use serde_json::json;

use super::{QUICK_RULESET, capped_server, limit, short_export, socket::Socket, table_roll, umpired_game};
use crate::harness::{Client, Game, Server, Stream, eventually};

#[test]
fn streams_are_limited_and_one_that_is_abandoned_gives_up_its_place() {
    let server = capped_server(&["--max-streams", "3", "--heartbeat-seconds", "1"]);
    let game = umpired_game(&server, QUICK_RULESET);
    let mut streams: Vec<_> = (0..limit(&server, "streams")).map(|_| Stream::open(&game, "after=1", None)).collect();
    assert_eq!(streams.len(), 3);
    game.get("/stream").problem(429, "rate_limited");
    let entry = game.take(&table_roll("for the gallery"))["entry"].take();
    streams.iter_mut().for_each(|stream| assert_eq!(stream.next().as_ref(), Some(&entry)));

    streams.pop();
    let another = || Socket::begin(&server, "GET", &game.path("/stream"), "Accept: text/event-stream").status();
    eventually("its place is free", || (another() == 200).then_some(()));
}

#[test]
fn a_client_that_stalls_is_dropped_while_others_are_served() {
    let server = capped_server(&["--slow-client-seconds", "1"]);
    assert_eq!(limit(&server, "slow_client_seconds"), 1);
    let (silent, mut in_its_head) = (Socket::connect(&server), Socket::connect(&server));
    in_its_head.send("POST /v1/games HT");
    let in_their_bodies = ["/v1/games", "/v1/imports"].map(|path| {
        let mut socket = Socket::begin(&server, "POST", path, "Content-Length: 100");
        socket.send("{");
        socket
    });
    server.get("/v1/rulesets").ok();

    for mut socket in in_their_bodies {
        assert_eq!(socket.status(), 408);
        assert!(socket.rest().contains("too_slow"));
    }
    assert_eq!(in_its_head.status(), 408);
    assert!(silent.rest().starts_with("HTTP/1.1 408"));
}

#[test]
fn a_body_that_is_cut_off_is_not_applied() {
    let server = capped_server(&[]);
    let (game, body) = (umpired_game(&server, QUICK_RULESET), table_roll("whole, but for its length").to_string());
    let headers =
        format!("Authorization: Bearer {}\r\nContent-Length: {}", game.token.as_ref().unwrap(), body.len() + 1);
    Socket::begin(&server, "POST", &game.path("/commands"), &headers).send(&body);
    assert_eq!(game.take(&table_roll("the next"))["receipt"]["seq"], 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_stream_that_is_never_read_holds_up_no_writer_and_is_dropped() {
    let server = capped_server(&["--slow-client-seconds", "1", "--heartbeat-seconds", "1", "--max-streams", "1"]);
    let game = umpired_game(&server, QUICK_RULESET);
    let _unread = Stream::open(&game, "", None);
    let roll = json!({"type": "game.roll", "count": 100, "sides": 1_000, "purpose": "𝄞".repeat(200)});
    // About 2 KB each, which together overfill the socket's buffer.
    (0..200).for_each(|_| drop(game.send("umpire", roll.clone()).created()));
    eventually("it is dropped", || server.get("/metrics").text().contains("\norderly_streams 0\n").then_some(()));
}

/// How many requests are answered before one is refused. `client` is given each one's number.
#[track_caller]
fn requests_until_refused(client: impl Fn(usize) -> Client) -> usize {
    let mut answers = (0..200).map(|number| (number, client(number).get("/v1/server")));
    let (number, refusal) = answers.find(|(_, answer)| answer.status != 200).expect("no request was refused");
    refusal.problem(429, "rate_limited");
    assert!(refusal.header("retry-after").is_some());
    number
}

/// What `--rate-limit 1` allows at once.
const BURST: usize = 20;

fn forwarded(server: &Server, addresses: &str) -> Client {
    server.with_header("x-forwarded-for", addresses)
}

#[test]
fn an_address_gets_a_burst_and_then_has_to_wait() {
    let server = capped_server(&["--rate-limit", "1"]);
    assert!(requests_until_refused(|_| Client::clone(&server)) >= BURST);
    (0..BURST).for_each(|_| drop(server.get("/healthz").ok()));
    let stated =
        eventually("it is served again", || Some(server.get("/v1/server")).filter(|answer| answer.status == 200));
    let limits = stated.ok()["limits"].take();
    assert_eq!((&limits["requests_per_second"], &limits["request_burst"]), (&json!(1), &json!(BURST)));
}

#[test]
fn a_forwarded_address_counts_for_nothing_unless_its_sender_is_the_trusted_proxy() {
    for proxy in [&[][..], &["--trusted-proxy", "192.0.2.1"]] {
        let server = capped_server(&[&["--rate-limit", "1"], proxy].concat());
        assert!(requests_until_refused(|number| forwarded(&server, &format!("198.51.100.{number}"))) >= BURST);
    }
}

#[test]
fn behind_a_trusted_proxy_each_client_has_an_allowance_that_it_cannot_forge() {
    let server = capped_server(&["--rate-limit", "1", "--trusted-proxy", "127.0.0.1,192.0.2.1"]);
    let clients: [fn(usize) -> String; 4] = [
        |_| "203.0.113.1".to_owned(),
        |claim| format!("198.51.100.{claim}, 203.0.113.2"),
        |claim| format!("198.51.100.{claim}, 203.0.113.3, 192.0.2.1"),
        |host| format!("2001:db8::{host}"),
    ];
    for addresses in clients {
        assert!(requests_until_refused(|number| forwarded(&server, &addresses(number))) >= BURST, "{}", addresses(0));
    }
}

#[test]
fn an_operators_key_is_needed_to_make_a_game_but_not_to_play_one() {
    let server = capped_server(&["--create-key", "open sesame"]);
    assert_eq!(server.get("/v1/server").ok()["key_required"], true);
    let operator = server.with_header("orderly-key", "open sesame");
    let made = operator.post("/v1/games", &json!({"ruleset": QUICK_RULESET, "seats": {"umpire": "invite"}})).created();
    let game = Game::made(&server, &made);
    game.join("umpire").take(&table_roll("with no key"));

    for (path, body) in [
        ("/v1/games".to_owned(), json!({"ruleset": QUICK_RULESET})),
        (game.path("/branches"), json!({})),
        ("/v1/imports".to_owned(), short_export(&operator)),
    ] {
        game.client().post(&path, &body).problem(401, "unauthorized");
        for wrong in ["", "open", "open sesame!"] {
            server.with_header("orderly-key", wrong).post(&path, &body).problem(401, "unauthorized");
        }
        operator.post(&path, &body).created();
    }
}
