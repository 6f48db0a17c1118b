//! Colours. The sides are blue and vermilion, which the common kinds of colour blindness keep apart.

use crate::drawing::Drawn;

pub const INK: &str = "#2b2620";
pub const FAINT_INK: &str = "#665d50";
pub const PAPER: &str = "#fbf8f0";
pub const LAND: &str = "#f0e8d2";
pub const WATER: &str = "#bcd9e6";
pub const SHORE: &str = "#7fabc2";
pub const WATER_INK: &str = "#35657f";
pub const GOLD: &str = "#ffd23f";

/// How a side is told apart: by colour, and also by shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Livery {
    /// Square counters, and places with a single outline.
    Blue,
    /// Rounded counters, and places with a double outline.
    Red,
    /// Pale, with dark lettering.
    Neutral,
}

impl Livery {
    /// The British wear red wherever they sit, as a reader expects. Otherwise the first side does.
    pub fn of(drawn: &Drawn, seat: Option<&str>) -> Self {
        let red = usize::from(drawn.sides[1].0 == "british");
        match drawn.sides.iter().position(|&(side, _)| Some(side) == seat) {
            Some(side) if side == red => Self::Red,
            Some(_) => Self::Blue,
            None => Self::Neutral,
        }
    }

    pub fn fill(self) -> &'static str {
        match self {
            Self::Blue => "#17508f",
            Self::Red => "#c8431a",
            Self::Neutral => PAPER,
        }
    }

    /// For lines and names on the ground, where the neutral fill would not show.
    pub fn ink(self) -> &'static str {
        if self == Self::Neutral { "#65507a" } else { self.fill() }
    }

    pub fn lettering(self) -> &'static str {
        if self == Self::Neutral { INK } else { "#fff" }
    }

    pub fn corner_radius(self) -> i32 {
        if self == Self::Red { 8 } else { 0 }
    }
}
