//! Simple lines against the quick bot in the same seat, with the same seeds and opponent.

use std::{collections::BTreeMap, fmt, io};

use serde::Serialize;

use super::Simulation;
use crate::engine::{nearest, self_play::Players};

#[derive(Serialize)]
pub struct Trial {
    id: &'static str,
    seat: &'static str,
    text: &'static str,
    games: u64,
    pub finished: u64,
    wins: u64,
    draws: u64,
    quick_bot_wins: u64,
}

impl Simulation<'_> {
    /// The places of the named lines, or of all if none is named.
    pub fn find_lines(&self, ids: &[String]) -> Result<Vec<usize>, String> {
        let known = Vec::from_iter(self.setup.simple_lines().iter().map(|idea| idea.id));
        let find = |id: &String| {
            let unknown =
                || format!("`{}` has no line `{id:.64}`.{}", self.info.id, nearest(id, known.iter().copied()));
            known.iter().position(|known| known == id).ok_or_else(unknown)
        };
        if ids.is_empty() { Ok((0..known.len()).collect()) } else { ids.iter().map(find).collect() }
    }

    pub fn try_lines(&self, lines: &[usize], progress: impl Fn() + Sync) -> io::Result<Vec<Trial>> {
        let (ideas, mut quick_bot_wins) = (self.setup.simple_lines(), BTreeMap::new());
        let mut trials = Vec::new();
        for &line in lines {
            let (idea, seat) = (ideas[line], self.info.seat_id(ideas[line].side));
            let players = self.players.with_quick_bot_as(idea.side);
            let run = |line, progress: &(dyn Fn() + Sync)| {
                Simulation { players: Players { line, ..players }, measures_marks: false, ..*self }.run(progress)
            };
            if !quick_bot_wins.contains_key(seat) {
                quick_bot_wins.insert(seat, run(None, &|| ())?.wins[seat]);
            }
            let totals = run(Some(line), &progress)?;
            trials.push(Trial {
                id: idea.id,
                seat,
                text: idea.text,
                games: totals.games,
                finished: totals.finished,
                wins: totals.wins[seat],
                draws: totals.draws,
                quick_bot_wins: quick_bot_wins[seat],
            });
        }
        Ok(trials)
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, text, games, wins, quick_bot_wins, .. } = self;
        let flag = if wins > quick_bot_wins { '!' } else { ' ' };
        write!(f, "{flag} {id:<22} wins {wins:>4} of {games}, and the quick bot {quick_bot_wins:>4}: {text}")
    }
}
