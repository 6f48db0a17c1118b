//! What the search needs. A month is a beat.

use std::sync::LazyLock;

use super::staff::Staff;
use crate::{
    dice::Stream,
    engine::{
        Seat,
        estimate::{Estimator, Features},
        part,
    },
    games::war1812::{
        model::{Command, Stage, State, Task},
        scenario::{FIRST_YEAR, Side, War1812},
    },
};

/// Each commander's force is tried against so many of the nearest prizes that it could take.
const PRIZES_TRIED: usize = 4;
/// The share of the defenders' strength, in percent, with which an attack is worth trying.
const PERCENT_TO_TRY: i64 = 100;

impl part::Foresight for War1812 {
    const USUAL_EFFORT: u64 = 3_000;
    const HORIZON: u32 = 2;

    fn estimator() -> &'static Estimator {
        static FITTED: LazyLock<Estimator> = LazyLock::new(|| Estimator::read(include_str!("weights.json")));
        &FITTED
    }

    fn beat(&self, state: &State) -> Option<u32> {
        Some(state.month.0.into())
    }

    fn progress(&self, state: &State) -> f64 {
        f64::from(state.month.0) / f64::from(12 * (self.setup.last_year + 1 - FIRST_YEAR))
    }

    fn note_features(&self, state: &State, features: &mut Features) {
        self.note_points(state, features);
        self.note_sea(state, features);
        for side in Side::BOTH {
            let staff = Staff { rules: self, state, side, actions: &[] };
            staff.note_army(features);
            staff.note_threats(features);
        }
    }

    /// The listed orders go for the nearest prizes. These go for the nearest that are weakly held, by land and water.
    fn list_ideas(
        &self,
        state: &State,
        seat: Seat,
        actions: &[Command],
        _: &mut Stream,
        ideas: &mut Vec<Vec<Command>>,
    ) {
        if state.stage() != Some(Stage::Orders) {
            return;
        }
        let staff = Staff { rules: self, state, side: seat.into(), actions };
        let prizes = staff.prizes();
        for force in staff.forces().filter(|force| state.is_led(force) && force.last_ordered != Some(state.month)) {
            let is_in_grasp = |&place: &_| prizes.contains(place) && staff.has_odds(force, place, PERCENT_TO_TRY);
            for place in self.map.nearest(force.position.place).filter(is_in_grasp).take(PRIZES_TRIED) {
                let objective = self.places.id(place);
                let order = |boats| vec![Command::Order { force: force.number, objective, task: Task::Attack, boats }];
                ideas.extend([false, true].map(order));
            }
        }
    }
}
