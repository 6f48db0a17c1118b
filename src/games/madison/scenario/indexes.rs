//! Typed positions in a scenario's lists, and sets of them.

use crate::engine::{Set, numbered};

numbered! {
    /// Troops, a leader or a vessel.
    Unit(u8)
    /// A space, or a lake's control box.
    Place(u8)
    Card(u8)
}

pub type Units = Set<Unit, 4>;
pub type Places = Set<Place, 2>;
pub type Cards = Set<Card, 2>;
