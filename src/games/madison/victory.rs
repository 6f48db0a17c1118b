//! Who wins, and by how much.

use super::{
    Context, Madison,
    event::Event,
    side::Side,
    state::{Ending, State},
};
use crate::engine::Outcome;

impl Madison {
    /// madison.victory. If each side holds the other's decisive space, the war goes on.
    pub(super) fn conqueror(&self, state: &State) -> Option<Side> {
        let conquers = |side: Side| {
            let taken = self.map.decisive & state.occupied & self.map.homes[side.enemy()];
            taken.any() && taken.meets(self.supplied_places(state, side))
        };
        Side::BOTH.into_iter().find(|&side| conquers(side) && !conquers(side.enemy()))
    }

    pub(super) fn final_outcome(&self, state: &State) -> Option<Outcome> {
        let (winner, ending) = state.result?;
        let lead = state.score * winner.sign();
        let levels = self.tables().victory_levels.iter().filter(|it| it.side == winner && i32::from(it.lead) <= lead);
        let level = levels.max_by_key(|level| level.lead).map_or(String::new(), |level| format!("{} ", level.name));
        let side = winner.adjective();
        let reason = match ending {
            Ending::Conquest => format!("{side} victory by conquest."),
            Ending::Treaty => format!("{side} {level}victory at the peace, with a lead of {lead}."),
            Ending::LastTurn => format!("{side} {level}victory after the last turn, with a lead of {lead}."),
        };
        let scores = Side::BOTH.map(|side| (side.seat(), (state.score * side.sign()).max(0))).to_vec();
        Some(Outcome { winner: Some(winner.seat()), reason, scores })
    }
}

/// madison.victory
pub fn end_on_points(ending: Ending, cx: &mut Context<'_>) {
    let winner = if cx.state().score > 0 { Side::Us } else { Side::British };
    cx.emit(Event::GameEnded { winner, ending });
}
