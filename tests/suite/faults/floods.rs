//! One client who takes all that he can, from a server whose memory is capped.

use std::{
    fs,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use serde_json::{Value, json};

use super::{QUICK_RULESET, capped_server, ending, short_export, socket::Socket, table_roll, umpired_game};
use crate::harness::{Client, Game, Json, Server, Stream, eventually};

const MIB: u64 = 1 << 20;
const GREEDY: &str = "192.0.2.1";

/// It believes `X-Forwarded-For`, so that one test can be many addresses.
fn server_with(flags: &[&str]) -> Server {
    capped_server(&[&["--rate-limit", "100000", "--trusted-proxy", "127.0.0.1"], flags].concat())
}

fn from(client: &Client, address: &str) -> Client {
    client.with_header("x-forwarded-for", address)
}

/// Asks, reads only the status, and keeps the connection.
fn ask(server: &Server, method: &str, path: &str, address: &str) -> (u16, Socket) {
    let mut socket = Socket::begin(server, method, path, &format!("X-Forwarded-For: {address}"));
    (socket.status(), socket)
}

fn share(server: &Server, name: &str) -> u64 {
    server.get("/v1/server").ok()["limits"]["per_address"][name].number()
}

#[test]
fn unread_answers_keep_to_their_budget_and_one_address_to_half_of_it() {
    let server = server_with(&["--unread-mib", "16"]);
    let game = umpired_game(&server, QUICK_RULESET);
    server.pad_log(&game, &json!({"command": {"type": "game.roll", "purpose": "x".repeat(100_000)}}), 20);
    let routes = ["/log", "/export"].map(|route| game.path(route));
    let size = game.get("/export").bytes.len() as u64;

    let greedy = Vec::from_iter(routes.iter().cycle().take(100).map(|path| ask(&server, "GET", path, GREEDY)));
    assert_eq!((greedy[0].0, greedy[99].0), (200, 429));
    assert!((8 * MIB..8 * MIB + size).contains(&server.metric("unread_bytes")));
    game.get("/log").ok();

    let many = Vec::from_iter((2..22).map(|host| ask(&server, "GET", &routes[0], &format!("192.0.2.{host}"))));
    assert_eq!((many[0].0, many[19].0), (200, 429));
    assert!((16 * MIB..16 * MIB + size).contains(&server.metric("unread_bytes")));
    let other = umpired_game(&server, QUICK_RULESET);
    other.take(&table_roll("commands and small answers go on"));
    other.get("/log").ok();

    drop((greedy, many));
    eventually("the budget is given back", || (server.metric("unread_bytes") == 0).then_some(()));
    from(&server, GREEDY).get(&routes[0]).ok();
}

/// Sends all of a body but its last byte.
fn stall(server: &Server, path: &str, bytes: u64) -> Socket {
    let mut socket =
        Socket::begin(server, "POST", path, &format!("X-Forwarded-For: {GREEDY}\r\nContent-Length: {bytes}"));
    socket.send_unless_refused(&" ".repeat(bytes as usize - 1));
    socket
}

fn status_of_padded(client: &Client, path: &str, body: &Value, padding: usize) -> Option<u16> {
    let body = format!("{body}{}", " ".repeat(padding));
    client.try_request("POST", path, body.as_bytes()).map(|answer| answer.status).ok()
}

#[test]
fn bodies_that_never_finish_are_refused_past_one_address_s_share() {
    let server = server_with(&[]);
    let (greedy, other) = (from(&server, GREEDY), from(&server, "192.0.2.2"));
    let odds = umpired_game(&server, QUICK_RULESET).path("/odds");
    let routes = [
        (odds.as_str(), json!({"playouts": 10}), 40, 64 << 10, 200),
        ("/v1/games", json!({"ruleset": "pontiac"}), 5, 2 * MIB, 201),
    ];
    for (path, body, connections, bytes, success) in routes {
        let stalled = Vec::from_iter((0..connections).map(|_| stall(&server, path, bytes)));
        let mut more = Vec::new();
        eventually("his room is taken", || {
            more.push(stall(&server, path, 60_000));
            (status_of_padded(&greedy, path, &body, 5_000) == Some(429)).then_some(())
        });
        assert_eq!(status_of_padded(&other, path, &body, 60_000), Some(success));
        assert_eq!(status_of_padded(&greedy, path, &body, 4_000), Some(success));
        drop((stalled, more));
        eventually("it is given back", || (status_of_padded(&greedy, path, &body, 5_000)? == success).then_some(()));
    }
}

#[test]
fn imports_that_never_arrive_hold_up_no_other_upload() {
    let server = server_with(&["--slow-client-seconds", "3600"]);
    let head = format!("X-Forwarded-For: {GREEDY}\r\nContent-Length: {}", 64 * MIB);
    let stalled = [(); 4].map(|()| Socket::begin(&server, "POST", "/v1/imports", &head));
    assert_eq!(status_of_padded(&server, "/v1/imports", &short_export(&server), 0), Some(201));
    assert_eq!(status_of_padded(&server, "/v1/games", &json!({"ruleset": "pontiac"}), 70_000), Some(201));
    drop(stalled);
}

#[test]
fn one_address_gets_a_quarter_of_the_streams_and_asking_for_a_head_takes_none() {
    let server = server_with(&["--max-streams", "8"]);
    let path = umpired_game(&server, QUICK_RULESET).path("/stream");
    let open = |method, address| ask(&server, method, &path, address);
    let asked = [open("HEAD", GREEDY), open("GET", GREEDY), open("GET", GREEDY), open("GET", GREEDY)];
    let other = open("GET", "192.0.2.2");
    assert_eq!((asked.each_ref().map(|it| it.0), other.0), ([200, 200, 200, 429], 200));
    assert_eq!((server.metric("streams"), share(&server, "streams")), (3, 2));
}

#[test]
fn one_address_cannot_take_every_place_for_odds() {
    let server = server_with(&[]);
    let (path, most) = (umpired_game(&server, "war1812").path("/odds"), share(&server, "odds"));
    let body = json!({"playouts": 10_000}).to_string();
    let head = format!("X-Forwarded-For: {GREEDY}\r\nContent-Length: {}", body.len());
    let greedy = Vec::from_iter((0..most).map(|_| {
        let mut socket = Socket::begin(&server, "POST", &path, &head);
        socket.send(&body);
        socket
    }));
    // A body that is wrong is refused only once its sender has a place.
    let status_from = |address| from(&server, address).post(&path, &json!({"playouts": "many"})).status;
    eventually("his places are taken", || (status_from(GREEDY) == 429).then_some(()));
    assert_eq!(status_from("192.0.2.2"), 400);
    drop(greedy);
}

#[test]
fn games_between_bots_are_bounded_for_each_address_and_keep_no_person_waiting() {
    let server = server_with(&[]);
    let (greedy, most) = (from(&server, GREEDY), share(&server, "bot_games"));
    let between_bots = json!({"ruleset": "montcalm", "seats": {"french": "bot", "british": "bot", "umpire": "me"}});
    let games = Vec::from_iter((0..most).map(|_| greedy.create(between_bots.clone())));
    greedy.post("/v1/games", &between_bots).problem(429, "rate_limited");
    let branch = json!({"at": 1, "seats": {"french": "bot", "british": "bot"}});
    games[0].post("/branches", &branch).problem(429, "rate_limited");
    server.create(between_bots.clone());

    let only_watched = json!({"ruleset": "pontiac", "seats": {"british": "bot", "native": "me"}});
    greedy.post("/v1/games", &only_watched).problem(429, "rate_limited");

    let own = greedy.create(json!({"ruleset": "madison", "seats": {"british": "bot"}}));
    own.send("us", json!({"type": "game.propose", "proposal": {"type": "draw"}})).created();
    eventually("a person's bot answers", || own.log().iter().any(|entry| entry["seat"] == "british").then_some(()));
    let left = greedy.create(json!({"ruleset": "pontiac"}));
    for seat in ["native", "british"] {
        left.send(seat, json!({"type": "game.leave", "to": "bot"})).created();
    }
    let (unplaced, placed) =
        (left.spectator(), server.create(json!({"ruleset": "pontiac", "seats": {"british": "bot", "native": "bot"}})));
    eventually("another address's bots move", || (placed.seq() > 2).then_some(()));
    assert_eq!(unplaced.seq(), 3);
    games[1].take(&ending("That frees a place for it"));
    eventually("the game that was left goes on", || (unplaced.seq() > 3).then_some(()));
    games[0].take(&ending("That frees a place"));
    eventually("the place is free", || (greedy.post("/v1/games", &between_bots).status == 201).then_some(()));
}

#[test]
fn a_game_that_an_umpire_starts_by_joining_waits_for_a_place_too() {
    let server = server_with(&[]);
    let greedy = from(&server, GREEDY);
    let seated =
        |umpire| json!({"ruleset": "montcalm", "seats": {"french": "bot", "british": "bot", "umpire": umpire}});
    let games = Vec::from_iter((0..share(&server, "bot_games")).map(|_| greedy.create(seated("me"))));
    let (unplaced, placed) = (greedy.create(seated("invite")).join("umpire"), server.create(seated("me")));
    eventually("another address's bots move", || (placed.seq() > 3).then_some(()));
    assert_eq!(unplaced.seq(), 2);
    games[0].take(&ending("That frees a place for it"));
    eventually("its bots move", || (unplaced.seq() > 2).then_some(()));
}

#[test]
fn a_stream_lets_its_game_leave_memory_and_misses_nothing() {
    let server = server_with(&["--cached-games", "2"]);
    let games = [(); 8].map(|()| umpired_game(&server, QUICK_RULESET));
    let mut streams = games.each_ref().map(|game| Stream::open(game, "", None));
    streams.iter_mut().for_each(|stream| assert_eq!(stream.next().unwrap()["seq"], 1));
    umpired_game(&server, QUICK_RULESET);
    assert_eq!((server.metric("streams"), server.metric("games_in_memory")), (8, 2));
    let entries = games.each_ref().map(|game| game.take(&table_roll("while it was away"))["entry"].take());
    assert_eq!(streams.map(|mut stream| stream.next().unwrap()), entries);
}

#[test]
fn the_cache_keeps_to_its_bytes_and_games_with_the_same_components_share_them() {
    let server = server_with(&["--cache-mib", "4"]);
    let usual = umpired_game(&server, QUICK_RULESET).get("/components").ok();
    let create = |name: String| {
        let mut components: Value = usual.clone();
        components["name"] = json!(name);
        server.create(json!({"ruleset": QUICK_RULESET, "components": components}))
    };
    let alike: Vec<Game> = (0..40).map(|_| create("The same".to_owned())).collect();
    assert_eq!(server.metric("games_in_memory"), 41);
    (0..40).for_each(|number| drop(create(format!("Number {number}"))));
    assert!(server.metric("games_in_memory") < 20 && server.metric("game_bytes") <= 4 * MIB);
    assert!(alike.iter().all(|game| game.seq() == 1));
}

#[test]
fn the_wal_file_stops_growing_under_constant_readers() {
    let server = server_with(&[]);
    let (is_over, wal) = (AtomicBool::new(false), server.file("orderly.db-wal"));
    let read_on_and_on = || {
        let database = server.database();
        while !is_over.load(Relaxed) {
            let reading = database.unchecked_transaction().unwrap();
            reading.query_row("SELECT count(*) FROM heads", [], |row| row.get::<_, i64>(0)).unwrap();
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
    };
    let longest = std::thread::scope(|scope| {
        (0..4).for_each(|_| drop(scope.spawn(read_on_and_on)));
        let writing = scope.spawn(|| {
            let (game, ballast) = (umpired_game(&server, QUICK_RULESET), server.database());
            ballast.execute_batch("PRAGMA wal_autocheckpoint = 0; CREATE TABLE ballast (bytes)").unwrap();
            // It stands for the thousands of commands that would take a test too long.
            let lengths = (0..120).map(|_| {
                ballast.execute("REPLACE INTO ballast (rowid, bytes) VALUES (1, randomblob(1 << 20))", []).unwrap();
                game.take(&table_roll("one more"));
                fs::metadata(&wal).unwrap().len()
            });
            lengths.max().unwrap()
        });
        let longest = writing.join();
        is_over.store(true, Relaxed);
        longest.unwrap()
    });
    assert!((64 * MIB..80 * MIB).contains(&longest), "{longest}");
}
