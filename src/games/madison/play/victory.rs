//! Who wins, and by how much.

use crate::{
    engine::{Outcome, Resolution, part},
    games::madison::{
        model::{Ending, Event, GameResult, State},
        scenario::{Madison, Side},
    },
};

impl part::Victory for Madison {
    fn outcome(&self, state: &State) -> Option<Outcome> {
        let GameResult { winner, ending } = state.result?;
        let (side, lead) = (winner.adjective(), winner.signed(state.score));
        let on_points = |when: &str| {
            let level = self.victory_level(winner, lead);
            format!("{side} {level} victory {when}, with a lead of {lead}.")
        };
        let reason = match ending {
            Ending::Conquest => format!("{side} victory by conquest."),
            Ending::Treaty => on_points("at the peace"),
            Ending::LastTurn => on_points("after the last turn"),
        };
        let scores = Side::BOTH.map(|side| (side.seat(), side.signed(state.score).max(0)));
        Some(Outcome { winner: Some(winner.seat()), reason, scores: scores.into() })
    }
}

impl Madison {
    pub fn victory_level(&self, winner: Side, lead: i32) -> &str {
        let levels = self.tables.victory_levels.iter();
        let earned = levels.filter(|level| level.side == winner && i32::from(level.lead) <= lead);
        let highest = earned.max_by_key(|level| level.lead);
        &highest.expect("a checked scenario names even the narrowest win").name
    }

    /// If each side holds the other's decisive space, the war goes on.
    pub(super) fn conqueror(&self, state: &State) -> Option<Side> {
        let has_conquered = |side: Side| {
            let taken = self.map.decisive & state.occupied & self.map.homes[side.enemy()];
            taken.any() && taken.meets(self.supplied_places(state, side))
        };
        let can_dictate = |&side: &Side| {
            !self.revision.needs_a_winter_and_the_lead_to_conquer()
                || (state.turn.is_winter() && side.signed(state.score) > 0)
        };
        Side::BOTH.into_iter().filter(can_dictate).find(|&side| has_conquered(side) && !has_conquered(side.enemy()))
    }
}

/// A level score is a British win.
pub fn winner_on_points(score: i32) -> Side {
    if score > 0 { Side::Us } else { Side::British }
}

pub(super) fn resolve_end_on_points(ending: Ending, cx: &mut Resolution<Madison>) {
    let winner = winner_on_points(cx.state().score);
    cx.emit(Event::GameEnded { winner, ending });
}
