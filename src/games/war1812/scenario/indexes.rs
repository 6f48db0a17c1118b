//! Typed positions in a scenario's lists, and sets of them.

use serde::{Deserialize, Serialize};

use crate::engine::{Set, numbered};

numbered! {
    Place(u8)
    /// A link has no id, so events and views name it by this position.
    #[derive(Serialize, Deserialize)]
    Link(u8)
    /// A lake or a coastal area.
    Waters(u8)
    /// A listed unit or squadron. The units come first.
    Arrival(u16)
    /// A ship afloat at the outbreak.
    FirstShip(u8)
    /// A historical commander.
    Historical(u8)
    /// An American recruiting region.
    Region(u8)
    /// A row of the turnout table.
    Rating(u8)
    /// A kind of ship that can be built.
    Class(u8)
    /// A Native nation.
    Nation(u8)
}

pub type Places = Set<Place, 2>;
pub type Links = Set<Link, 4>;
pub type WatersSet = Set<Waters, 1>;
