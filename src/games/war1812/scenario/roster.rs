//! Typed positions in the lists of forces and tables.

use super::{
    calendar::Date,
    document_forces::{ListedSquadron, ListedUnit},
};
use crate::engine::{Id, numbered};

numbered! {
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

/// What the scenario brings into the war free of charge, at the outbreak or later.
pub enum Listed {
    Unit(ListedUnit),
    Squadron(ListedSquadron),
}

impl Listed {
    pub(super) fn id(&self) -> Id {
        match self {
            Self::Unit(unit) => unit.id,
            Self::Squadron(squadron) => squadron.id,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Unit(unit) => &unit.name,
            Self::Squadron(squadron) => &squadron.name,
        }
    }

    /// `None` if it is there at the outbreak.
    pub fn arrives(&self) -> Option<Date> {
        match self {
            Self::Unit(unit) => unit.arrives,
            Self::Squadron(squadron) => squadron.arrives,
        }
    }
}
