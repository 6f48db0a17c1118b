//! Many writers at once.

use std::sync::Barrier;

use serde_json::json;

use super::{
    QUICK_RULESET,
    load::{Outcome, Table, Writer, while_writing},
    table_roll, umpired_game,
};
use crate::harness::{Answer, Json, Server};

const RIVALS: usize = 12;

#[test]
fn many_writers_on_one_game_each_get_an_entry_of_their_own() {
    contend(&Server::start(), 1, 12);
}

#[test]
fn many_writers_on_many_games_each_get_an_entry_of_their_own() {
    contend(&Server::start(), 10, 2);
}

#[test]
fn games_that_keep_leaving_the_cache_are_never_written_twice() {
    contend(&Server::start_with(&["--cached-games", "1"]), 5, 3);
}

#[test]
fn one_request_sent_many_times_at_once_is_applied_once() {
    let server = Server::start();
    let game = umpired_game(&server, QUICK_RULESET).with_header("idempotency-key", "the same");
    let answers = race(|| game.post("/commands", &table_roll("once")));
    assert!(answers.iter().all(|answer| answer.created() == answers[0].created()));
    assert_eq!(game.log().len(), 2);
}

#[test]
fn of_commands_that_expect_the_same_entry_one_wins() {
    let server = Server::start();
    let (game, mut roll) = (umpired_game(&server, QUICK_RULESET), table_roll("first"));
    roll["expected_seq"] = json!(1);
    assert_one_wins(&race(|| game.post("/commands", &roll)), 409, "stale");
    assert_eq!(game.log().len(), 2);
}

#[test]
fn of_guests_with_the_same_invitation_one_is_seated() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": QUICK_RULESET, "seats": {"umpire": "invite"}}));
    let joining = json!({"invitation": game.invitations["umpire"]});
    assert_one_wins(&race(|| game.spectator().post("/seats", &joining)), 403, "forbidden");
    assert_eq!(game.log().len(), 2);
}

fn contend(server: &Server, games: usize, writers_each: u64) {
    let rulesets = server.rulesets();
    let table = |ruleset: &serde_json::Value| Table::new(server, ruleset["id"].text(), writers_each);
    let mut tables: Vec<Table> = rulesets.iter().cycle().take(games).map(table).collect();
    let write = |writer: &mut Writer| {
        let outcomes = [(); 10].map(|()| writer.write());
        assert!(outcomes.iter().all(|outcome| matches!(outcome, Outcome::Accepted | Outcome::Refused)), "{outcomes:?}");
        assert!(outcomes.contains(&Outcome::Accepted));
        writer.settle();
    };
    while_writing(&mut tables, write, || ());
    tables.iter().for_each(Table::assert_log_is_what_was_acknowledged);
}

#[track_caller]
fn assert_one_wins(answers: &[Answer], status: u16, code: &str) {
    let losers = answers.iter().filter(|answer| answer.status != 201).map(|answer| answer.problem(status, code));
    assert_eq!(losers.count(), answers.len() - 1);
}

fn race(request: impl Fn() -> Answer + Sync) -> [Answer; RIVALS] {
    let start = Barrier::new(RIVALS);
    let rival = || {
        start.wait();
        request()
    };
    std::thread::scope(|scope| [(); RIVALS].map(|()| scope.spawn(rival)).map(|rival| rival.join().unwrap()))
}
