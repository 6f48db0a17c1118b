//! Following a game live.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::{Value, json};

use crate::harness::{
    Chooser, Json, PATIENCE, Server, Stream, eventually,
    record::{is_closed, parts},
};

fn seqs(entries: impl Iterator<Item = Value>) -> Vec<u64> {
    entries.map(|entry| entry["seq"].number()).collect()
}

#[test]
fn each_viewer_is_sent_the_log_as_they_may_see_it_and_who_is_awaited() {
    let server = Server::start();
    let seats = json!({"us": "invite", "british": "invite", "umpire": "me"});
    let umpire = server.create(json!({"ruleset": "madison", "scenario": "1813", "seed": "streams", "seats": seats}));
    let viewers = [umpire.join("us"), umpire.join("british"), umpire.spectator(), umpire.clone()];
    let mut streams = viewers.each_ref().map(|viewer| Stream::open(viewer, "", None));
    let narrowed = Stream::open(&umpire, "seat=us", None);
    for player in viewers[..2].iter().cycle().take(4) {
        player.play(&mut Chooser::new(1), 3);
    }
    let mut closed = Vec::new();
    for (viewer, stream) in viewers.iter().zip(&mut streams) {
        let log = viewer.log();
        assert!(log.len() > 6 && stream.take(log.len()).eq(log.iter().cloned()));
        let awaited: Value = viewer.summary()["waiting"].items().iter().map(|wait| wait["seat"].clone()).collect();
        assert_eq!(log.last().unwrap()["waiting"], awaited);
        closed.push(log.iter().flat_map(parts).filter(|part| is_closed(part)).count());
    }
    assert!(closed[3] == 0 && closed[..2].iter().all(|count| (1..closed[2]).contains(count)), "{closed:?}");
    assert!(narrowed.take(umpire.seq() as usize).eq(viewers[0].log()));
}

#[test]
fn an_idle_stream_has_heartbeats() {
    let server = Server::start_with(&["--heartbeat-seconds", "1"]);
    let mut stream = Stream::open(&server.create(json!({"ruleset": "pontiac"})), "after=1", None);
    for _ in 0..3 {
        assert!(stream.block().unwrap().iter().any(|line| line.starts_with(':')));
    }
}

/// That is what nginx speaks to the server behind it, unless told otherwise.
#[test]
fn an_http_1_0_client_is_sent_no_chunks() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "skirmish"}));
    game.resign("native");
    let (mut socket, mut answer) = (TcpStream::connect(server.address()).unwrap(), String::new());
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.write_all(format!("GET {} HTTP/1.0\r\n\r\n", game.path("/stream")).as_bytes()).unwrap();
    socket.read_to_string(&mut answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    assert!(!head.contains("chunked") && !body.contains('\r'), "{head}");
    assert_eq!(body.matches("\ndata: ").count(), 2);
}

#[test]
fn a_stream_resumes_across_a_restart_with_no_gap_or_repeat_and_ends_with_the_game() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac"}));
    let roll = |times| (0..times).for_each(|_| drop(game.roll("british", 1, 6)));
    roll(4);
    assert_eq!(seqs(Stream::open(&game, "after=1", None).take(3)), [2, 3, 4]);
    server.restart();
    roll(40);
    // A browser reconnects to the same address, and adds the header.
    let resumed = Stream::open(&game, "after=1", Some(4));
    roll(40);
    game.resign("british");
    assert_eq!(seqs(resumed), Vec::from_iter(5..=86));
    assert_eq!(game.get("/stream?after=86").status, 204, "which tells a browser not to reconnect");
    game.get("/stream?after=87").problem(404, "not_found");
    game.with_header("last-event-id", "latest").get("/stream").problem(400, "malformed");
    game.spectator().get("/stream?access_token=guess").problem(401, "unauthorized");
}

#[test]
fn a_stream_ends_when_its_seat_is_handed_over() {
    let server = Server::start();
    let umpire = server.create(json!({"ruleset": "skirmish", "seats": {"native": "invite", "umpire": "me"}}));
    let [dismissed, watching] =
        [umpire.join("native"), umpire.spectator()].map(|it| Stream::open(&it, "after=2", None));
    umpire.send("umpire", json!({"type": "game.hand_over", "seat": "native", "to": "bot", "reason": "Away"})).created();
    assert_eq!(seqs(watching.take(2)), [3, 4]);
    assert!(seqs(dismissed).iter().all(|&seq| seq == 3), "the bot's orders are not for the old player");
}

#[test]
fn a_reader_who_stops_reading_holds_nobody_up_and_is_dropped() {
    let server = Server::start_with(&["--slow-client-seconds", "1", "--heartbeat-seconds", "1", "--max-streams", "1"]);
    let game = server.create(json!({"ruleset": "pontiac"}));
    let _never_read = Stream::open(&game, "", None);
    game.get("/stream").problem(429, "rate_limited");
    let bulky = json!({"type": "game.roll", "count": 100, "sides": 1000, "purpose": "🥁".repeat(200)});
    eventually("the reader is dropped", || {
        game.send("british", bulky.clone()).created();
        server.get("/metrics").text().lines().any(|line| line.ends_with("streams 0")).then_some(())
    });
    assert_eq!(seqs(Stream::open(&game, "", None).take(2)), [1, 2]);
}
