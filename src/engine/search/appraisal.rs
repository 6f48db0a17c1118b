//! A position's estimate. It reads every secret in the state, so give it a redeal.

use crate::engine::{
    Outcome, Ruleset,
    estimate::{Features, Prospects},
};

pub fn features<R: Ruleset>(rules: &R, state: &R::State) -> Features {
    let mut features = Features::new();
    rules.note_features(state, &mut features);
    features
}

pub fn prospects<R: Ruleset>(rules: &R, state: &R::State) -> Prospects {
    match rules.outcome(state) {
        Some(Outcome { winner, .. }) => Prospects::settled(winner.into_iter().collect()),
        None => R::estimator().prospects(rules.progress(state), &features(rules, state).into_values()),
    }
}
