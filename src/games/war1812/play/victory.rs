use crate::{
    engine::{Outcome, part},
    games::war1812::{
        model::{Phase, Points, State, in_halves, in_whole_points},
        scenario::{Side, War1812},
    },
};

pub const BRITISH_VICTORY: i32 = in_halves(200);

impl part::Victory for War1812 {
    fn outcome(&self, state: &State) -> Option<Outcome> {
        let Phase::Over { winner } = state.phase else {
            return None;
        };
        let verdict = match winner {
            Some(Side::Us) => "Britain sues for peace",
            Some(Side::British) => "The United States gives up the war",
            None => "The war ends in a draw",
        };
        let (date, points) = (state.date(), Points(state.half_points));
        Some(Outcome {
            winner: winner.map(Side::seat),
            reason: format!("{verdict} in {date}, with Britain at {points} victory points."),
            scores: vec![(Side::British.seat(), in_whole_points(state.half_points))],
        })
    }
}

impl State {
    /// war1812.victory: the side that would win if the check were made now.
    pub(super) fn victor(&self) -> Option<Side> {
        match self.half_points {
            ..0 => Some(Side::Us),
            BRITISH_VICTORY.. => Some(Side::British),
            _ => None,
        }
    }
}
