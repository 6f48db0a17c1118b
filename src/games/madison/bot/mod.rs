//! A greedy player. It weighs each choice in tenths of a victory point, from its own hand and the
//! public position, and looks no further than the card in hand.

mod army;
mod battle;
mod cards;
mod choices;
mod features;
mod foresight;
mod guarding;
mod lakes;
mod navy;
mod planner;

use self::planner::Planner;
use crate::{
    dice::Stream,
    engine::{
        Seat,
        part::{self, Dispatch},
    },
    games::madison::{
        model::{Command, State},
        scenario::{Madison, Side},
    },
};

/// A little noise breaks ties, and keeps two games from being alike. It is drawn below this.
const NOISE: usize = 3;
/// What one unit of worth counts for against the noise.
const WORTH_SCALE: i32 = 2;

impl part::Bot for Madison {
    fn choose(&self, state: &State, seat: Seat, actions: &[Command], luck: &mut Stream) -> Command {
        let planner = Planner::new(self, state, Side::from(seat));
        // A force that is free to stop follows a plan. One with passengers weighs each leg.
        if let Some(force) = &state.force
            && actions.contains(&Command::Finish {})
        {
            let planned = planner.fleet_order(force).or_else(|| planner.army_order(force));
            return match planned {
                Some(order) if self.check(state, seat, &order).is_ok() => order,
                _ => Command::Finish {},
            };
        }
        let best_uses = planner.best_uses(actions);
        let best = actions
            .iter()
            .max_by_key(|action| WORTH_SCALE * planner.worth(action, &best_uses) + luck.below(NOISE) as i32);
        best.expect("an awaited seat has a move").clone()
    }
}
