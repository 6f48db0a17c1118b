use crate::{
    engine::{Outcome, part},
    games::example::{
        model::State,
        scenario::{Example, Side},
    },
};

impl part::Victory for Example {
    fn outcome(&self, state: &State) -> Option<Outcome> {
        let (winner, reason) = if state.is_caught {
            (Side::Hunters, "The courier was caught.")
        } else if state.courier == self.fort {
            (Side::Courier, "The courier reached the fort.")
        } else if state.days_left == 0 {
            (Side::Hunters, "The courier ran out of days.")
        } else {
            return None;
        };
        Some(Outcome { winner: Some(winner.seat()), reason: reason.into(), scores: Vec::new() })
    }
}
