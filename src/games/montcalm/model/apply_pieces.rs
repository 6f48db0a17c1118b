//! How pieces move, sail and arrive.

use super::{
    event::Voyage,
    state::{Landing, Location, State},
    task::{Force, Purpose, Task},
};
use crate::{
    engine::{Id, Numbered},
    games::montcalm::scenario::{Montcalm, Piece, Pieces, Place, Side, Site},
};

impl State {
    pub(super) fn spend_activation(&mut self) {
        self.activations = self.activations.checked_sub(1).expect("the side had an activation");
    }
}

impl Montcalm {
    pub(super) fn apply_force(&self, state: &mut State, lead: Piece, with: Pieces, purpose: Purpose) {
        if purpose == Purpose::Activation {
            state.spend_activation();
            state.this_step.has_activated = true;
        }
        let pieces = with | Pieces::only(lead);
        let place = state.place_of(lead).expect("a force is formed on the map");
        state.task = Task::Moving(Force { lead, pieces, place, purpose, spent: 0, is_guided: false });
    }

    pub(super) fn apply_path(&self, state: &mut State, path: &[Id], ends_afloat: bool) {
        let force = state.force_mut();
        let (&last, earlier) = path.split_last().expect("a move enters at least one place");
        let to = self.map.known(last);
        let from = earlier.last().map_or(force.place, |&id| self.map.known(id));
        force.place = to;

        let pieces = force.pieces;
        for piece in pieces.iter() {
            state.relocate(piece, Location::At(to));
            state.came_from[piece.position()] = Some(from);
            state.afloat.set(piece, ends_afloat);
        }
        self.mark_activated(state);
        state.reserve -= pieces;
    }

    pub(super) fn apply_halt(&self, state: &mut State, goes_into_reserve: bool) {
        let pieces = state.force_mut().pieces;
        self.mark_activated(state);
        if goes_into_reserve {
            state.reserve |= pieces;
        } else {
            state.reserve -= pieces;
        }
        state.task = Task::None;
    }

    /// A mark that lasts the turn is for activations only, so that a reserve's move costs neither side its next.
    fn mark_activated(&self, state: &mut State) {
        let force = *state.force_mut();
        if force.purpose == Purpose::Activation || !self.revision.activates_once_a_turn() {
            state.activated |= force.pieces;
        }
    }

    pub(super) fn apply_voyage(&self, state: &mut State, aboard: &[Id], from: Site, to: Site, voyage: Voyage) {
        let lead = self.pieces.known(*aboard.first().expect("a ship carries someone"));
        let pieces: Pieces = self.pieces.all_known(aboard);
        for piece in pieces.iter() {
            state.relocate(piece, Location::At(self.map.place_of(to)));
        }
        state.activated |= pieces;

        let side = state.side_of(lead);
        match voyage {
            Voyage::Free => state.sailings[side].free += 1,
            Voyage::Convoy => state.sailings[side].has_convoy = true,
            Voyage::Assault => {
                state.sailings[side].has_assault = true;
                if self.revision.dismisses_every_wave() || state.landing_on(to).is_none() {
                    state.landings.push(Landing { commander: lead, from, on: to });
                }
            }
            Voyage::Return => {}
        }
    }

    pub(super) fn apply_placement(&self, state: &mut State, piece: Piece, side: Side, place: Place) {
        if (state.due & self.roster.regulars).contains(piece) {
            state.this_step.regulars_landed += 1;
        }
        if self.roster.natives.contains(piece) {
            state.british.set(piece, side == Side::British);
            state.this_step.entries_used.push(place);
        }
        state.relocate(piece, Location::At(place));
        let is_shut_in = self.is_besieged(state, place, side);
        state.inside.set(piece, is_shut_in);
    }
}
