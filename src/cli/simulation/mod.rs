//! Many games in memory, with the same result for a seed on any number of threads.

mod lines;
mod totals;

use std::{
    fs::File,
    io::{self, Write},
};

use parking_lot::Mutex;
use rayon::prelude::*;
use serde_json::{Value, json};

use self::totals::{Reading, Totals};
use crate::{
    dice::Stream,
    engine::{
        Info,
        dynamic::Play,
        mark::Ratio,
        self_play::{Notes, Players},
    },
};

#[derive(Clone, Copy)]
pub struct Simulation<'a> {
    pub info: &'a Info,
    pub setup: &'a dyn Play,
    pub players: Players,
    pub seed: &'a str,
    pub games: u64,
    pub measures_marks: bool,
    /// Gets a line that names the features, and then a line for each game, in any order.
    pub positions: Option<&'a Mutex<File>>,
}

impl Simulation<'_> {
    /// Plays on the current rayon pool, calling `progress` after each game.
    pub fn run(&self, progress: impl Fn() + Sync) -> io::Result<Totals> {
        self.write_line(|| json!({"features": self.setup.feature_names()}))?;
        let sides = self.info.seat_ids(self.info.sides());
        let marks = if self.measures_marks { self.setup.marks() } else { Vec::new() };
        let empty = || Totals {
            wins: sides.iter().map(|&side| (side, 0)).collect(),
            marks: marks.iter().map(|&standard| Reading { standard, ratio: Ratio::NONE }).collect(),
            ..Totals::default()
        };
        let play = |mut totals, game| {
            self.play(game as u64, &mut totals)?;
            progress();
            Ok(totals)
        };
        // Short stretches, so that no thread is left with a long one at the end.
        let stretch = if self.players.strong.is_empty() { 8 } else { 1 };
        let games = (0..self.games as usize).into_par_iter().with_max_len(stretch);
        games.try_fold(empty, play).try_reduce(empty, |one, other| Ok(one.plus(other)))
    }

    fn write_line(&self, line: impl FnOnce() -> Value) -> io::Result<()> {
        let Some(file) = self.positions else { return Ok(()) };
        let line = format!("{}\n", line());
        file.lock().write_all(line.as_bytes())
    }

    fn play(&self, game: u64, totals: &mut Totals) -> io::Result<()> {
        let mut notes =
            Notes { samples: self.positions.map(|_| Vec::new()), marks: self.measures_marks.then(Vec::new) };
        let playout = self.setup.self_play(self.players, &mut Stream::throwaway(self.seed, game), &mut notes);
        totals.add_marks(notes.marks.into_iter().flatten());
        totals.games += 1;
        totals.commands += playout.commands;
        totals.hand_offs += playout.hand_offs;
        let Some(outcome) = playout.outcome else { return Ok(()) };
        totals.finished += 1;
        match outcome.winner {
            Some(side) => *totals.wins.entry(self.info.seat_id(side)).or_default() += 1,
            None => totals.draws += 1,
        }
        self.write_line(
            || json!({"game": game, "winner": outcome.winner.map(|side| side.0), "positions": notes.samples}),
        )
    }
}
