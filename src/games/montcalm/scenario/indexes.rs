//! Typed positions in a scenario's lists, and sets of them.

use crate::engine::{Set, numbered};

numbered! {
    /// A hex, or a box off the map.
    Place(u16)
    /// A settlement, village, fort, port or fortress.
    Site(u8)
    /// A leader or a unit.
    Piece(u8)
}

/// The schema's limits on hexes and boxes keep a map below this.
pub const MOST_PLACES: usize = 1_024;

pub type Sites = Set<Site, 1>;
pub type Pieces = Set<Piece, 2>;
