//! `kill -9` under load. `ORDERLY_KILLS` sets how often, and `ORDERLY_TEST_SEED` when.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use rusqlite::Connection;

use super::{
    assert_audit_passes, ending,
    load::{Outcome, Table, Writer, bots_game, while_writing},
    setting,
};
use crate::harness::{Game, Json, Server, eventually};

/// Far more than a writer sends before the kill. It only stops one whose server was never killed.
const MOST_COMMANDS: usize = 2_000;

#[test]
fn a_server_killed_under_load_loses_nothing_and_repeats_nothing() {
    let mut server = Server::start();
    let mut luck = ChaCha8Rng::seed_from_u64(setting("ORDERLY_TEST_SEED", 0));
    let (rulesets, mut tables, mut resumed) = (server.rulesets(), Vec::new(), 0);
    for (_, ruleset) in (0..setting("ORDERLY_KILLS", 20)).zip(rulesets.iter().cycle()) {
        // Each table lives through two kills, so that what was recovered is written to again.
        tables.drain(..tables.len().saturating_sub(1));
        tables.push(Table::new(&server, ruleset["id"].text(), 3));
        let bots = bots_game(&server, ruleset);
        kill_under_load(&mut server, &mut tables, &mut luck);

        server.restart();
        resumed += u32::from(await_a_move(&server.database(), &bots));
        let ended = bots.post("/commands", &ending("The bots have been seen to move"));
        assert_eq!(bots.summary()["status"], "finished", "{}", ended.text());
        assert_audit_passes(&bots);
        for table in &mut tables {
            table.writers.iter_mut().for_each(Writer::settle);
            table.assert_log_is_what_was_acknowledged();
        }
    }
    assert!(resumed > 0, "no kill interrupted the bots");
    assert_file_is_whole(&server.database());
}

fn kill_under_load(server: &mut Server, tables: &mut [Table], luck: &mut ChaCha8Rng) {
    let (answers, pause) = (luck.next_u64() % 24, Duration::from_micros(luck.next_u64() % 3_000));
    let answered = AtomicU64::new(0);
    let write_until_it_dies = |writer: &mut Writer| {
        for outcome in (0..MOST_COMMANDS).map(|_| writer.write()).take_while(|&outcome| outcome != Outcome::NoAnswer) {
            assert_ne!(outcome, Outcome::Unavailable);
            answered.fetch_add(1, Ordering::Relaxed);
        }
    };
    while_writing(tables, write_until_it_dies, || {
        eventually("the load is under way", || (answered.load(Ordering::Relaxed) >= answers).then_some(()));
        std::thread::sleep(pause);
        server.kill();
    });
}

/// False if the game is already over. It watches the file, since the bots must not need a request to wake them.
fn await_a_move(database: &Connection, game: &Game) -> bool {
    let query = "SELECT seq, finished FROM heads JOIN games ON number = game WHERE id = ?";
    let head = || database.query_row(query, [&game.id], |row| <(i64, bool)>::try_from(row)).unwrap();
    let (first, finished) = head();
    !finished && eventually("the bots resume", || (head().0 > first).then_some(true))
}

fn assert_file_is_whole(database: &Connection) {
    let verdict: String = database.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    assert_eq!(verdict, "ok");
    let query = "SELECT count(*) FROM heads
                 WHERE seq != (SELECT count(*) FROM entries WHERE entries.game = heads.game AND json_valid(entry))";
    assert_eq!(database.query_row(query, [], |row| row.get(0)), Ok(0), "a log has a partial or missing entry");
}
