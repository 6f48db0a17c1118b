//! Freeing the captives, which is judged at the end of each turn.

use crate::{
    engine::{Resolution, board::Point},
    games::skirmish::{
        model::{Event, State},
        scenario::{Man, Side, Skirmish, is_within},
    },
};

impl Skirmish {
    pub(super) fn resolve_end_of_turn(&self, cx: &mut Resolution<Self>) {
        let state = cx.state();
        let rescuer = self.rescuer(state);
        // `skirmish.last_turn`
        let is_too_late = state.turn >= state.last_turn || self.is_wiped_out(state, Side::Colonial);
        cx.emit(match rescuer {
            Some(man) => Event::CaptivesFreed { by: self.men.id(man) },
            None if is_too_late => Event::CampHeld {},
            None => Event::TurnBegan { turn: state.turn + 1 },
        });
    }

    /// Who would free them if the turn ended now.
    pub fn rescuer(&self, state: &State) -> Option<Man> {
        self.on_table(state, Side::Colonial).find(|&man| self.can_free_captives(state, state.men[man].at))
    }

    /// Whether a colonial at this point would free them if the turn ended now (`skirmish.rescue`).
    pub fn can_free_captives(&self, state: &State, at: Point) -> bool {
        self.enclosure.contains(at) && !self.is_guarded(state, at)
    }

    pub fn unguarded_spots(&self, state: &State) -> impl Iterator<Item = Point> {
        self.enclosure.spots.iter().copied().filter(|&spot| !self.is_guarded(state, spot))
    }

    /// The defenders who would stop a colonial at this point from freeing them.
    pub fn guards(&self, state: &State, at: Point) -> impl Iterator<Item = Man> {
        self.on_table(state, Side::Native).filter(move |&man| is_within(at, state.men[man].at, self.mission.guard))
    }

    fn is_guarded(&self, state: &State, at: Point) -> bool {
        self.guards(state, at).next().is_some()
    }
}
