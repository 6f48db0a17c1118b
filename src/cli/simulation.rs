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

pub struct Simulation<'a> {
    pub info: &'a Info,
    pub setup: &'a dyn Play,
    /// The other seats play at random.
    pub bots: Seats,
    pub seed: &'a str,
    pub games: u64,
}

impl Simulation<'_> {
    /// Plays on the current rayon pool, calling `progress` after each game.
    pub fn run(&self, progress: impl Fn() + Sync) -> Totals {
        let sides = self.info.seat_ids(self.info.sides());
        let empty = || Totals { wins: sides.iter().map(|&side| (side, 0)).collect(), ..Totals::default() };
        let play = |mut totals, game| {
            self.play(game as u64, &mut totals);
            progress();
            totals
        };
        // Short stretches, so that no thread is left with a long one at the end.
        let games = (0..self.games as usize).into_par_iter().with_max_len(8);
        games.fold(empty, play).reduce(empty, Totals::plus)
    }

    fn play(&self, game: u64, totals: &mut Totals) {
        let playout = self.setup.play_out(&[Step::Begin], self.bots, &mut Stream::throwaway(self.seed, game));
        let playout = playout.expect("beginning a game is never refused");
        totals.games += 1;
        totals.commands += playout.commands;
        let Some(outcome) = playout.outcome else { return };
        totals.finished += 1;
        match outcome.winner {
            Some(side) => *totals.wins.entry(self.info.seat_id(side)).or_default() += 1,
            None => totals.draws += 1,
        }
    }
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
