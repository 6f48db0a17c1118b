//! What the search needs. A side's part of a turn is a beat, and a force's whole move is one decision.

use std::sync::LazyLock;

use super::situation::Situation;
use crate::{
    dice::Stream,
    engine::{
        Seat,
        estimate::{Estimator, Features},
        part,
    },
    games::montcalm::{
        model::{Command, State, Task},
        scenario::{Montcalm, Side},
    },
};

impl part::Foresight for Montcalm {
    const USUAL_EFFORT: u64 = 5_000;
    const HORIZON: u32 = 2;

    fn estimator() -> &'static Estimator {
        static FITTED: LazyLock<Estimator> = LazyLock::new(|| Estimator::read(include_str!("weights.json")));
        &FITTED
    }

    fn beat(&self, state: &State) -> Option<u32> {
        matches!(state.task, Task::None).then(|| 2 * u32::from(state.turn) + state.side as u32)
    }

    fn progress(&self, state: &State) -> f64 {
        let calendar = &self.tables.calendar;
        f64::from(state.turn) / (f64::from(calendar.years) * calendar.turns.len() as f64)
    }

    fn note_features(&self, state: &State, features: &mut Features) {
        self.note_track(state, features);
        for side in Side::BOTH {
            let situation = Situation::new(self, state, side);
            situation.note_forces(features);
            situation.note_threats(features);
        }
    }

    /// A force that stops at a site, where the quick bot would have used the rest of its move.
    fn list_ideas(&self, state: &State, _: Seat, actions: &[Command], _: &mut Stream, ideas: &mut Vec<Vec<Command>>) {
        for action in actions {
            if let Command::Move { to, then: None, .. } = action
                && self.site_at(state, self.map.known(*to)).is_some()
            {
                ideas.push(vec![action.clone(), Command::Halt {}]);
            }
        }
    }
}
