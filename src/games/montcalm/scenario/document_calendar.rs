//! The turns of the game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::Origin;

/// The turns of a year, and how many years are played.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Calendar)]
pub struct Calendar {
    pub origin: Origin,
    /// The year in which play opens.
    #[schema(minimum = 1600, maximum = 1900)]
    pub first_year: u16,
    /// How many years are played.
    #[schema(minimum = 1, maximum = 10)]
    pub years: u8,
    /// A year's turns, before its Strategic Interphase.
    #[schema(min_items = 1, max_items = 12)]
    pub turns: Vec<Month>,
}

/// Turns are counted from 1 over the whole game.
impl Calendar {
    /// This turn and those that follow it in its year.
    pub fn rest_of_year(&self, turn: u8) -> &[Month] {
        &self.turns[usize::from(turn - 1) % self.turns.len()..]
    }

    pub fn season(&self, turn: u8) -> Season {
        self.rest_of_year(turn)[0].season
    }

    /// "May 1755"
    pub fn date(&self, turn: u8) -> String {
        let month = &self.rest_of_year(turn)[0].name;
        let year = usize::from(self.first_year) + self.years_before(turn);
        format!("{month} {year}")
    }

    pub fn last_year(&self) -> u16 {
        self.first_year + u16::from(self.years) - 1
    }

    pub fn is_last_of_year(&self, turn: u8) -> bool {
        self.rest_of_year(turn).len() == 1
    }

    pub fn is_in_first_year(&self, turn: u8) -> bool {
        self.years_before(turn) == 0
    }

    pub fn is_in_last_year(&self, turn: u8) -> bool {
        self.years_before(turn) + 1 >= usize::from(self.years)
    }

    fn years_before(&self, turn: u8) -> usize {
        usize::from(turn - 1) / self.turns.len()
    }
}

/// One turn of the year.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Month)]
pub struct Month {
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    pub season: Season,
}

/// The season of a turn. Forage is easiest in summer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Season)]
pub enum Season {
    Spring,
    Summer,
    Winter,
}
