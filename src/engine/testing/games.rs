//! The seeded games that the conformance suite plays. `ORDERLY_TEST_EFFORT=10` plays ten times as many.

use serde_json::Value;

use super::table::Table;
use crate::{
    dice::Stream,
    engine::{Ruleset, Seat},
};

pub fn effort() -> u64 {
    std::env::var("ORDERLY_TEST_EFFORT").ok().and_then(|effort| effort.parse().ok()).unwrap_or(1)
}

/// A table, not yet begun, for each scenario, each sample of options, and every seat at once, at every revision.
pub fn tables<R: Ruleset>() -> Vec<(Value, Table<R>)> {
    let mut tables = Vec::new();
    for info in R::revisions() {
        let usual = info.scenarios.iter().map(|scenario| (scenario, R::Options::default(), info.sides()));
        let samples = R::option_samples().into_iter().map(|options| (&info.scenarios[0], options, info.sides()));
        let crowded = info.scenarios.iter().map(|scenario| (scenario, R::Options::default(), info.all_seats()));
        let crowded = crowded.filter(|_| info.all_seats() != info.sides());
        for (scenario, options, seats) in usual.chain(samples).chain(crowded) {
            let document = scenario.document();
            let table = Table::<R>::load_at(info, document.clone(), options, seats).unwrap();
            for _ in 0..effort() {
                let luck = Stream::throwaway(info.id, tables.len() as u64);
                tables.push((document.clone(), Table { luck, ..table.clone() }));
            }
        }
    }
    tables
}

/// Plays to the end, calling `inspect` before each command.
pub fn play_out<R: Ruleset>(
    table: &mut Table<R>,
    as_bot: bool,
    mut inspect: impl FnMut(&Table<R>, Seat, &R::Command, u64),
) {
    let mut commands = 0;
    while let Some((seat, command)) = table.choose(as_bot) {
        inspect(table, seat, &command, commands);
        let before = table.state.clone();
        table.play(seat, &command, &[]);
        // Dice can bring a game back to where it was.
        let has_effect = table.state != before || table.rolls().next().is_some();
        assert!(has_effect && table.events().next().is_some(), "{command:?} was accepted, but had no effect");
        assert_eq!(table.rules.check_invariants(&table.state), Ok(()), "after {command:?}");
        commands += 1;
        assert!(commands < u64::from(R::INFO.links), "the game does not end within its dice chain");
    }
    assert!(table.rules.outcome(&table.state).is_some(), "nobody is awaited, but the game is not over");
}
