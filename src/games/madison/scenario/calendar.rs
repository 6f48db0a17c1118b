//! The nine turns, and what each of them brings.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::indexes::{Place, Units};

pub(super) const YEARS: [u16; 3] = [1812, 1813, 1814];
const SEASONS: [Season; 3] = [Season::Spring, Season::Autumn, Season::Winter];

/// From 1, spring 1812, to 9, the winter of 1814.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub struct Turn(pub u8);

/// The part of the year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Season)]
pub enum Season {
    Spring,
    Autumn,
    Winter,
}

impl Turn {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn year(self) -> u16 {
        *self.this_years(&YEARS)
    }

    pub fn season(self) -> Season {
        SEASONS[self.turns_before() % SEASONS.len()]
    }

    pub fn is_winter(self) -> bool {
        self.season() == Season::Winter
    }

    /// Picks from a list that has an entry for each year of the war.
    pub(super) fn this_years<T>(self, yearly: &[T]) -> &T {
        &yearly[self.turns_before() / SEASONS.len()]
    }

    fn turns_before(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let season = match self.season() {
            Season::Spring => "Spring-Summer",
            Season::Autumn => "Summer-Autumn",
            Season::Winter => "Winter",
        };
        write!(f, "{season} {}", self.year())
    }
}

#[derive(Default)]
pub struct Calendar {
    /// Only those due after the starting turn.
    pub arrivals: Vec<Arrival>,
    pub forts: Vec<PlannedFort>,
}

pub struct Arrival {
    pub turn: Turn,
    pub at: Place,
    pub units: Units,
    pub is_forfeited_by_capture: bool,
}

pub struct PlannedFort {
    pub turn: Turn,
    pub at: Place,
    pub strength: u8,
}
