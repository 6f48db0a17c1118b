//! A bot that scores each listed action. It sends spare troops toward the forts that need them,
//! sorties when the odds are fair, and evacuates a garrison that would otherwise surrender.

mod features;
mod foresight;
mod odds;
mod scoring;

use self::scoring::Scorer;
use crate::{
    dice::Stream,
    engine::{Seat, part},
    games::pontiac::{
        model::{Command, State},
        scenario::Pontiac,
    },
};

impl part::Bot for Pontiac {
    /// Of actions with the same score, the earliest.
    fn choose(&self, state: &State, _: Seat, actions: &[Command], luck: &mut Stream) -> Command {
        let battle_dice = (luck.face(6) + luck.face(6)) as i32;
        let scorer = Scorer { game: self, state, battle_dice };
        let scored = actions.iter().rev().map(|action| (scorer.score(action), action));
        let best = scored.max_by(|(one, _), (other, _)| one.total_cmp(other));
        let (_, action) = best.expect("an awaited seat has a move");
        action.clone()
    }
}
