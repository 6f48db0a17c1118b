//! The units and squadrons that a scenario lists.

use super::{
    calendar::Date,
    document_roster::{ListedSquadron, ListedUnit},
};
use crate::engine::Id;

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
