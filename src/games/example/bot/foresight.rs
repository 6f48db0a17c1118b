//! What the search needs. A day is a beat, and the courier's chances rest on the days that he has to spare.

use std::sync::LazyLock;

use crate::{
    engine::{
        estimate::{Estimator, Features},
        part,
    },
    games::example::{model::State, scenario::Example},
};

impl part::Foresight for Example {
    const USUAL_EFFORT: u64 = 2_000;
    const HORIZON: u32 = 8;

    fn estimator() -> &'static Estimator {
        static FITTED: LazyLock<Estimator> = LazyLock::new(|| Estimator::read(include_str!("weights.json")));
        &FITTED
    }

    fn beat(&self, state: &State) -> Option<u32> {
        Some(state.days_left.into())
    }

    fn progress(&self, state: &State) -> f64 {
        1.0 - f64::from(state.days_left) / f64::from(self.days.max(state.days_left))
    }

    fn note_features(&self, state: &State, features: &mut Features) {
        let days_to_go = self.map.costs_from(self.fort, |_, _| Some(1))[state.courier];
        features.add("can be on time", days_to_go.is_some_and(|days| days <= state.days_left.into()));
    }
}
