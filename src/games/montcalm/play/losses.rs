//! Taking pieces off the map.

use crate::{
    engine::Resolution,
    games::montcalm::{
        model::{Event, Loss},
        scenario::{Montcalm, Piece, Pieces},
    },
};

impl Montcalm {
    pub(super) fn resolve_loss(&self, piece: Piece, cause: Loss, cx: &mut Resolution<Self>) {
        cx.emit(Event::PieceLost { piece: self.pieces.id(piece), cause });
    }

    /// The units among these pieces leave the war, to be won over again.
    pub(super) fn resolve_homecoming(&self, pieces: Pieces, cx: &mut Resolution<Self>) {
        for unit in (pieces & self.roster.units).iter() {
            self.resolve_loss(unit, Loss::WentHome, cx);
        }
    }

    /// `WAR_PARTIES`: Native units do not hold the walls by themselves.
    pub(super) fn resolve_native_garrison(&self, garrison: Pieces, cx: &mut Resolution<Self>) {
        if self.is_war_party(garrison) {
            self.resolve_homecoming(garrison, cx);
        }
    }
}
