//! Storage that fails, and then mends, under a running server.

use rusqlite::Connection;
use serde_json::json;

use super::{
    QUICK_RULESET, assert_audit_passes,
    load::{Outcome, Table, Writer, bots_game, while_writing},
    short_export, table_roll, umpired_game,
};
use crate::harness::{Json, Server, Stream, eventually};

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_writes_until_there_is_room() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let (server, usual) = (Server::start(), getrlimit(Resource::Fsize));
    let cap_files = |current| prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current, ..usual }).unwrap();
    // There is room for one page and part of the next, so each commit is torn.
    let nearly_full = || std::fs::metadata(server.file("orderly.db-wal")).unwrap().len() + 6_000;
    survives(&server, || cap_files(Some(nearly_full())), |before| _ = cap_files(before.current));
}

#[test]
fn a_commit_that_fails_halfway_leaves_nothing_behind() {
    let server = Server::start();
    let database = server.database();
    // The head moves after the entry is inserted.
    survives(&server, || fail(&database, "UPDATE ON heads"), |()| mend(&database));
}

#[test]
fn a_write_lock_held_by_another_program_is_outlasted() {
    let server = Server::start();
    let (mut table, database) = (Table::new(&server, QUICK_RULESET, 1), server.database());
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(table.writers[0].write(), Outcome::Unavailable);
    table.assert_log_is_what_was_acknowledged();

    database.execute_batch("ROLLBACK").unwrap();
    assert_eq!(table.writers[0].write(), Outcome::Accepted);
    table.assert_log_is_what_was_acknowledged();
}

#[test]
fn a_game_whose_commits_fail_does_not_fail_those_committed_with_it() {
    let server = Server::start();
    let mut tables = [(); 4].map(|()| Table::new(&server, QUICK_RULESET, 1));
    let doomed = umpired_game(&server, QUICK_RULESET);
    fail(&server.database(), "INSERT ON entries WHEN NEW.game = (SELECT max(number) FROM games)");
    while_writing(
        &mut tables,
        |writer| (0..10).for_each(|_| assert_eq!(writer.write(), Outcome::Accepted)),
        || (0..20).for_each(|_| drop(doomed.post("/commands", &table_roll("doomed")).problem(503, "unavailable"))),
    );
    tables.iter().for_each(Table::assert_log_is_what_was_acknowledged);
    assert_eq!(doomed.seq(), 1);
}

#[test]
fn a_failed_commit_uses_up_no_dice() {
    let server = Server::start();
    let ([troubled, twin], database) = ([(); 2].map(|()| umpired_game(&server, QUICK_RULESET)), server.database());
    fail(&database, "INSERT ON entries");
    troubled.post("/commands", &table_roll("lost")).problem(503, "unavailable");
    mend(&database);
    assert_eq!(troubled.roll("umpire", 20, 1_000), twin.roll("umpire", 20, 1_000));
}

#[test]
fn bots_wait_out_a_failure_and_play_on() {
    let server = Server::start();
    let database = server.database();
    fail(&database, "INSERT ON entries WHEN NEW.seq = 3");
    let game = bots_game(&server, &server.rulesets()[0]);
    eventually("the bots reach the fault", || (game.seq() == 2).then_some(()));
    // The bots' own attempt came first, since requests take their turns at a game in order.
    game.post("/commands", &table_roll("meanwhile")).problem(503, "unavailable");

    mend(&database);
    eventually("the bots play on", || (game.seq() > 3).then_some(()));
    assert_audit_passes(&game);
}

fn fail(database: &Connection, event: &str) {
    let trigger = format!("CREATE TRIGGER fault BEFORE {event} BEGIN SELECT RAISE(FAIL, 'a fault'); END");
    database.execute_batch(&trigger).unwrap();
}

fn mend(database: &Connection) {
    database.execute_batch("DROP TRIGGER fault").unwrap();
}

/// Every kind of write is refused during the fault and works after it, while reads and streams go on.
fn survives<T>(server: &Server, start_fault: impl FnOnce() -> T, end_fault: impl FnOnce(T)) {
    let mut table = Table::new(server, QUICK_RULESET, 2);
    table.writers.iter_mut().for_each(|writer| assert_eq!(writer.write(), Outcome::Accepted));
    let (game, export) = (table.game.clone(), short_export(server));
    let inviting = server.create(json!({"ruleset": QUICK_RULESET, "seats": {"umpire": "invite"}}));
    let other_writes = || {
        [
            server.post("/v1/games", &json!({"ruleset": QUICK_RULESET})),
            server.post("/v1/imports", &export),
            game.post("/branches", &json!({})),
            inviting.post("/seats", &json!({"invitation": inviting.invitations["umpire"]})),
        ]
    };
    let (before, stream) = ((game.summary(), game.state()), Stream::open(&game, "after=3", None));

    let fault = start_fault();
    table.writers.iter_mut().for_each(|writer| assert_eq!(writer.write(), Outcome::Unavailable));
    for answer in other_writes() {
        answer.problem(503, "unavailable");
        assert!(answer.header("retry-after").is_some());
    }
    assert_eq!((game.summary(), game.state()), before);
    table.assert_log_is_what_was_acknowledged();

    end_fault(fault);
    table.writers.iter_mut().for_each(Writer::settle);
    other_writes().iter().for_each(|answer| drop(answer.created()));
    table.assert_log_is_what_was_acknowledged();
    assert_eq!(stream.take(2).collect::<Vec<_>>(), game.get("/log?after=3").ok()["entries"].items());
    let games = server.database().query_row("SELECT count(*) FROM games", [], |row| row.get(0));
    assert_eq!(games, Ok(6), "three from before the fault, and three from after it");
}
