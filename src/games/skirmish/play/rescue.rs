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
        let is_rescuer = |&man: &Man| self.can_free_captives(state, state.men[man].at);
        let rescuer = self.on_table(state, Side::Colonial).find(is_rescuer);
        // `skirmish.last_turn`
        let is_too_late = state.turn >= state.last_turn || self.is_wiped_out(state, Side::Colonial);
        cx.emit(match rescuer {
            Some(man) => Event::CaptivesFreed { by: self.men.id(man) },
            None if is_too_late => Event::CampHeld {},
            None => Event::TurnBegan { turn: state.turn + 1 },
        });
    }

    /// Whether a colonial at this point would free them if the turn ended now (`skirmish.rescue`).
    pub fn can_free_captives(&self, state: &State, at: Point) -> bool {
        self.enclosure.contains(at) && !self.is_guarded(state, at)
    }

    pub fn unguarded_spots(&self, state: &State) -> impl Iterator<Item = Point> {
        self.enclosure.spots.iter().copied().filter(|&spot| !self.is_guarded(state, spot))
    }

    fn is_guarded(&self, state: &State, at: Point) -> bool {
        let mut defenders = self.on_table(state, Side::Native);
        defenders.any(|man| is_within(at, state.men[man].at, self.mission.guard))
    }
}
