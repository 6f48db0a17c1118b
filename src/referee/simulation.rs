//! Many games in memory, with the same result for a seed on any number of threads.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use crate::{
    dice::Stream,
    engine::{
        Info, Seats,
        dynamic::{Play, Step},
    },
};

#[derive(Default, Serialize)]
pub struct Totals {
    pub games: u64,
    pub finished: u64,
    pub commands: u64,
    pub draws: u64,
    pub wins: BTreeMap<&'static str, u64>,
}

/// Plays from `setup` on the current rayon pool, calling `progress` after each game.
pub fn simulate(
    info: &Info,
    setup: &dyn Play,
    bots: Seats,
    (seed, games): (&str, u64),
    progress: impl Fn() + Sync,
) -> Totals {
    let empty = || Totals {
        wins: info.seat_ids(info.sides()).into_iter().map(|side| (side, 0)).collect(),
        ..Totals::default()
    };
    let play = |mut totals: Totals, game: usize| {
        totals.games += 1;
        if let Ok(playout) = setup.play_out(&[Step::Begin], bots, &mut Stream::throwaway(seed, game as u64)) {
            totals.commands += playout.commands;
            totals.finished += u64::from(playout.outcome.is_some());
            match playout.outcome.map(|outcome| outcome.winner) {
                Some(Some(side)) => *totals.wins.entry(info.seat_id(side)).or_default() += 1,
                Some(None) => totals.draws += 1,
                None => {}
            }
        }
        progress();
        totals
    };
    // Short stretches, so that no thread is left with a long one at the end.
    (0..games as usize).into_par_iter().with_max_len(8).fold(empty, play).reduce(empty, Totals::plus)
}

impl Totals {
    fn plus(mut self, other: Self) -> Self {
        self.games += other.games;
        self.finished += other.finished;
        self.commands += other.commands;
        self.draws += other.draws;
        other.wins.into_iter().for_each(|(side, wins)| *self.wins.entry(side).or_default() += wins);
        self
    }
}
