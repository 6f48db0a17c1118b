use crate::{
    engine::{Outcome, part},
    games::skirmish::{
        model::{Phase, State},
        scenario::{Side, Skirmish},
    },
};

impl part::Victory for Skirmish {
    fn outcome(&self, state: &State) -> Option<Outcome> {
        let Phase::Over { rescuer } = state.phase else { return None };
        let turn = state.turn;
        let (winner, reason) = if let Some(man) = rescuer {
            (Side::Colonial, format!("{} freed the captives on turn {turn}.", self.name(man)))
        } else if self.is_wiped_out(state, Side::Colonial) {
            (Side::Native, format!("Every colonial was dead by turn {turn}."))
        } else {
            (Side::Native, format!("The defenders still held the captives after turn {turn}."))
        };
        Some(Outcome { winner: Some(winner.seat()), reason, scores: Vec::new() })
    }
}
