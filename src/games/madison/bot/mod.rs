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

use self::{choices::STRENGTH_WORTH_HINDERING, planner::Planner};
use crate::{
    dice::Stream,
    engine::{
        Seat,
        part::{self, Dispatch},
    },
    games::madison::{
        model::{Command, StandingOrders, State},
        scenario::{Madison, Side},
    },
};

/// A little noise breaks ties, and keeps two games from being alike. It is drawn below this.
const NOISE: usize = 3;
/// What one unit of worth counts for against the noise.
const WORTH_SCALE: i32 = 2;

impl part::Bot for Madison {
    /// It plays every card that suits, so it need not be asked about any.
    fn standing_orders(&self, seat: Seat) -> Option<Command> {
        let usual = self.usual_standing_orders(Side::from(seat));
        let react_from = STRENGTH_WORTH_HINDERING as u8;
        let orders = StandingOrders { play: usual.ask_about, ask_about: Vec::new(), react_from, ..usual };
        self.revision.has_standing_orders().then(|| Command::SetStandingOrders { orders: orders.into() })
    }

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
