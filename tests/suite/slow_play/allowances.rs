//! No seat can stop a game by using up what all share. Sending so much would take minutes, so the file is given a start.

use serde_json::{Value, json};

use super::{between_two, draw, leave, offered, plain};
use crate::harness::{Game, Server};

/// Five eighths of 16,384, for each of two seats.
const TABLE_ROLLS: usize = 5_120;
/// A third of the 49,998 entries that follow the start of play, and a quarter of that.
const SHARE: usize = 16_666;
const ASIDES: usize = SHARE / 4;

fn after_many(server: &mut Server, game: &Game, seat: &str, kind: &str, count: usize) {
    server.pad_log(game, &json!({"seat": seat, "command": {"type": kind}}), count);
    server.restart();
}

fn roll() -> Value {
    json!({"type": "game.roll", "count": 1, "sides": 6, "purpose": "Again"})
}

#[test]
fn table_rolls_have_an_allowance_for_each_seat() {
    let mut server = Server::start();
    let (british, native) = between_two(&server, json!({}));
    after_many(&mut server, &british, "native", "game.roll", TABLE_ROLLS - 1);
    native.send("native", roll()).created();
    assert_eq!(native.send("native", roll()).violation(), "dice.table_roll");
    assert!(offered(&native, "game.roll").is_empty());
    british.send("british", roll()).created();
    british.send("british", plain("pontiac.end_turn")).created();
}

#[test]
fn a_seat_that_has_used_its_asides_can_still_move() {
    let mut server = Server::start();
    let (british, _) = between_two(&server, json!({}));
    let other = british.get("/actions").ok()["other"].take();
    after_many(&mut server, &british, "british", "pontiac.pick", ASIDES - 1);
    british.take(&other[0]);
    assert_eq!(british.post("/commands", &other[1]).violation(), "game.allowance");
    british.send("british", plain("pontiac.end_turn")).created();
}

#[test]
fn a_seat_that_has_used_its_share_harms_only_itself_and_can_still_draw_or_leave() {
    let mut server = Server::start();
    let (british, native) = between_two(&server, json!({}));
    after_many(&mut server, &british, "british", "pontiac.march", SHARE - 1);
    british.send("british", plain("pontiac.end_turn")).created();
    assert_eq!(british.send("british", plain("pontiac.end_turn")).violation(), "game.allowance");
    native.send("native", roll()).created();
    british.dry_run(&json!({"seat": "british", "command": leave("bot")})).ok();

    for _ in 0..25 {
        british.send("british", draw()).created();
        british.send("british", plain("game.decline")).created();
    }
    assert_eq!(british.send("british", draw()).violation(), "game.allowance");
    native.send("native", draw()).created();
    british.send("british", plain("game.accept")).created();
}

#[test]
fn someone_who_plays_alone_has_the_whole_log() {
    let mut server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "seed": "post"}));
    after_many(&mut server, &game, "british", "pontiac.march", SHARE + 1);
    game.send("british", plain("pontiac.end_turn")).created();
}
