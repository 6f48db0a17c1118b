//! The small words of the game: sides, and numbers for pieces, places and sites.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{Numbered, Set, numbered, two_sides};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Side)]
pub enum Side {
    British,
    French,
}

two_sides!(Side: British, French);

impl Side {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::British => "British",
            Self::French => "French",
        }
    }

    /// The Political Track counts up for the British and down for the French.
    pub(super) fn sign(self) -> i32 {
        match self {
            Self::British => 1,
            Self::French => -1,
        }
    }
}

/// A hex, or a box off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(pub u16);

impl Place {
    /// The schema's limits on hexes and boxes keep a map below this.
    pub const MOST: usize = 1_024;
}

impl Numbered for Place {
    fn numbered(position: usize) -> Self {
        Self(position as u16)
    }

    fn position(self) -> usize {
        usize::from(self.0)
    }
}

numbered! {
    /// A leader or a unit.
    Piece(u8)
    /// A settlement, village, fort, port or fortress.
    Site(u8)
}

pub type Pieces = Set<Piece, 2>;
pub type Sites = Set<Site, 1>;
