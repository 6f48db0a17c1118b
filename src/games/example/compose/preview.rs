use crate::{
    engine::{Likelihood, Preview, bands},
    games::example::{
        model::{Ambush, State},
        play::LEAST_TO_FORD,
        scenario::{Example, Fate, Ground, Place},
    },
};

impl Example {
    pub(super) fn preview_ride(&self, state: &State, to: Place) -> Preview {
        let is_ford = self.map.between(state.courier, to) == Some(Ground::Ford);
        // It asks where the hunters could be, and never where they are.
        let may_be_ambushed = matches!(state.ambush, Ambush::Hidden(_)) && self.hiding_places(state).contains(to);
        let crosses = Likelihood::of(1, 6, |die| die + self.ford_bonus() >= LEAST_TO_FORD);
        let caught = Likelihood::of(1, 6, |die| bands::up_to(&self.escape, die, |row| row.up_to).fate == Fate::Caught);
        Preview::along(self.places.ids([state.courier, to]))
            .costing(1, format_args!("1 of {} days", state.days_left))
            .warning(is_ford.then(|| format!("The chance of crossing the ford is {crosses}.")))
            .warning(may_be_ambushed.then(|| format!("If the hunters are there, the chance of capture is {caught}.")))
    }
}
