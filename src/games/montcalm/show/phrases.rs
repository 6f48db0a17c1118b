//! Phrases that labels, the story and the board share.

use crate::{
    engine::Id,
    games::montcalm::scenario::{Montcalm, Side},
};

/// "French 3"
pub(super) fn standing(track: i32) -> String {
    match Side::favoured_at(track) {
        Some(side) => format!("{} {}", side.name(), track.abs()),
        None => "0".into(),
    }
}

impl Montcalm {
    pub(super) fn piece_name(&self, id: Id) -> &str {
        self.name(self.pieces.known(id))
    }

    /// The name of a hex, box or site.
    pub(super) fn place_name(&self, id: Id) -> &str {
        self.map.name(self.map.known(id))
    }
}
