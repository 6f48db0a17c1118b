//! What the search needs. A card play is a beat, and all that is done with the card is one decision.

use std::sync::LazyLock;

use super::planner::Planner;
use crate::{
    dice::Stream,
    engine::{
        Seat,
        estimate::{Estimator, Features},
        part,
    },
    games::madison::{
        model::{Command, Decision, State},
        scenario::{Madison, Side},
    },
};

impl part::Foresight for Madison {
    const USUAL_EFFORT: u64 = 3_000;
    const HORIZON: u32 = 2;

    fn estimator() -> &'static Estimator {
        static FITTED: LazyLock<Estimator> = LazyLock::new(|| Estimator::read(include_str!("weights.json")));
        &FITTED
    }

    fn beat(&self, state: &State) -> Option<u32> {
        let is_fresh = match state.awaited?.decision {
            Decision::Card => true,
            // Before the war, cards are turned up and not chosen.
            Decision::Operations => !state.at_war && !state.has_named_force(),
            _ => false,
        };
        let [us, british] = state.hands.map(|hand| hand.count() as u8);
        is_fresh.then(|| u32::from_le_bytes([state.turn.0, state.played.count() as u8, us, british]))
    }

    fn progress(&self, state: &State) -> f64 {
        let held: u32 = state.hands.iter().map(|hand| hand.count()).sum();
        let dealt: u32 = state.received.iter().copied().map(u32::from).sum();
        let turn_left = if state.at_war { f64::from(held) / f64::from(dealt.max(held).max(1)) } else { 1.0 };
        (f64::from(state.turn.0) - turn_left) / f64::from(self.opening.last_turn.0)
    }

    fn note_features(&self, state: &State, features: &mut Features) {
        self.note_score(state, features);
        for side in Side::BOTH {
            let planner = Planner::new(self, state, side);
            planner.note_forces(features);
            planner.note_threats(features);
            planner.note_hand(features);
        }
    }

    /// These gather a force, go all the way to each place in reach, and stop there.
    fn list_ideas(
        &self,
        state: &State,
        seat: Seat,
        actions: &[Command],
        _: &mut Stream,
        ideas: &mut Vec<Vec<Command>>,
    ) {
        if let Some(force) = &state.force
            && actions.contains(&Command::Finish {})
        {
            Planner::new(self, state, seat.into()).list_whole_marches(force, ideas);
        }
    }
}
