//! What the search needs. A turn is a beat.

use std::sync::LazyLock;

use crate::{
    dice::Stream,
    engine::{
        Seat,
        estimate::{Estimator, Features},
        part,
    },
    games::pontiac::{
        model::{Command, Phase, State},
        scenario::Pontiac,
    },
};

impl part::Foresight for Pontiac {
    const USUAL_EFFORT: u64 = 7_000;
    const HORIZON: u32 = 1;

    fn estimator() -> &'static Estimator {
        static FITTED: LazyLock<Estimator> = LazyLock::new(|| Estimator::read(include_str!("weights.json")));
        &FITTED
    }

    /// Each unit that is set up is a beat too. A sortie is one decision, from its announcement to its force.
    fn beat(&self, state: &State) -> Option<u32> {
        match state.phase {
            Phase::Setup => Some(u32::MAX - state.unplaced.count()),
            Phase::Movement { .. } if state.battles().any(|battle| battle.force.is_empty()) => None,
            Phase::Movement { .. } | Phase::Battles | Phase::Over => Some(state.turn.into()),
        }
    }

    fn progress(&self, state: &State) -> f64 {
        1.0 - self.turns_to_score(state) as f64 / self.turns.len() as f64
    }

    fn note_features(&self, state: &State, features: &mut Features) {
        self.note_score(state, features);
        self.note_forts(state, features);
        self.note_areas(state, features);
        self.note_army(state, features);
    }

    /// The listed marches go with one company or nearly all. These go with half.
    fn list_ideas(&self, state: &State, _: Seat, actions: &[Command], _: &mut Stream, ideas: &mut Vec<Vec<Command>>) {
        for action in actions {
            let Command::March { units, to, .. } = action else { continue };
            let companies = self.army.known(units) & state.companies;
            if companies.len() >= 4 && self.map.forts.contains(self.map.places.known(*to)) {
                ideas.push(vec![Command::march(self.army.ids(companies.take(companies.len() / 2)), *to)]);
            }
        }
    }
}
