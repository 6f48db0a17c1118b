//! Leaving the batteaux, by choice or under the enemy's eyes. Embarking is part of a move.

use crate::{
    engine::{Resolution, Violation, require},
    games::montcalm::{
        model::{Event, Force, State},
        rulebook::BATTEAU,
        scenario::{Montcalm, Pieces},
    },
};

impl Montcalm {
    pub(super) fn check_disembarking(&self, state: &State, force: Force) -> Result<Force, Violation> {
        require!(force.pieces.meets(state.afloat), BATTEAU, "The force is not in batteaux.");
        Ok(force)
    }

    /// Those of these pieces that are afloat land in good order.
    pub(super) fn resolve_disembarking(&self, pieces: Pieces, cx: &mut Resolution<Self>) {
        let afloat = pieces & cx.state().afloat;
        if afloat.any() {
            cx.emit(Event::Disembarked { pieces: self.pieces.ids(afloat.iter()), disordered: false });
        }
    }

    /// `CAUGHT_AFLOAT`: with the module, they land in disorder on meeting the enemy.
    pub(super) fn resolve_caught_afloat(&self, pieces: Pieces, cx: &mut Resolution<Self>) {
        let afloat = pieces & cx.state().afloat;
        if self.options.movement && afloat.any() {
            cx.emit(Event::Disembarked { pieces: self.pieces.ids(afloat.iter()), disordered: true });
        }
    }
}
