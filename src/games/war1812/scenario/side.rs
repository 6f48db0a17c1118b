//! The two sides.

use super::terms::words;
use crate::engine::two_sides;

words! {
    /// One of the two sides.
    Side as schema(as = war1812::Side) {
        Us "the United States",
        British "Britain",
    }
}

two_sides!(Side: Us, British);

impl Side {
    pub fn id(self) -> &'static str {
        match self {
            Self::Us => "us",
            Self::British => "british",
        }
    }

    pub fn adjective(self) -> &'static str {
        match self {
            Self::Us => "American",
            Self::British => "British",
        }
    }

    /// The side whose figure is the higher, or `None` if they are equal.
    pub fn with_higher<Figure: Ord>(figures: [Figure; 2]) -> Option<Self> {
        Self::BOTH.into_iter().find(|&side| figures[side] > figures[side.enemy()])
    }
}
