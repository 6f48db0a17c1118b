//! Seasons, months and days.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::terms::words;

pub const FIRST_YEAR: u16 = 1812;

const SEASONS_PER_YEAR: u16 = 4;
pub const MONTHS_PER_SEASON: u16 = 3;
const SEASONS: [Season; 4] = [Season::Winter, Season::Spring, Season::Summer, Season::Fall];
const MONTH_NAMES: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

words! {
    /// A quarter of the year. Winter is January to March.
    Season as schema(as = war1812::Season) {
        Winter "winter",
        Spring "spring",
        Summer "summer",
        Fall "fall",
    }
}

impl Season {
    /// Whether its muster brings new units.
    pub fn has_levy(self) -> bool {
        matches!(self, Self::Spring | Self::Summer)
    }

    /// The seasons that the year still has, counting this one.
    pub fn left_in_year(self) -> u16 {
        SEASONS_PER_YEAR - self.gone_in_year()
    }

    fn gone_in_year(self) -> u16 {
        match self {
            Self::Winter => 0,
            Self::Spring => 1,
            Self::Summer => 2,
            Self::Fall => 3,
        }
    }
}

/// A season of one year.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    BorshSerialize,
    BorshDeserialize,
)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Date)]
pub struct Date {
    /// The year.
    #[schema(minimum = 1812, maximum = 1830)]
    pub year: u16,
    pub season: Season,
}

impl Date {
    pub fn plus(self, seasons: i16) -> Self {
        Self::from_number(self.number().saturating_add_signed(seasons))
    }

    /// It is negative if `other` is the earlier.
    pub fn seasons_until(self, other: Self) -> i16 {
        other.number() as i16 - self.number() as i16
    }

    /// Seasons since the winter of 1812.
    fn number(self) -> u16 {
        (self.year - FIRST_YEAR) * SEASONS_PER_YEAR + self.season.gone_in_year()
    }

    fn from_number(number: u16) -> Self {
        let season = SEASONS[usize::from(number % SEASONS_PER_YEAR)];
        Self { year: FIRST_YEAR + number / SEASONS_PER_YEAR, season }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.season, self.year)
    }
}

/// A month, counted from January 1812 as 0.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    BorshSerialize,
    BorshDeserialize,
)]
#[schema(as = war1812::Month)]
pub struct Month(pub u16);

impl Month {
    /// Four moves, of a week each.
    pub const DAYS: u32 = 4 * Day::PER_WEEK;

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn date(self) -> Date {
        Date::from_number(self.0 / MONTHS_PER_SEASON)
    }

    pub fn is_first_of_season(self) -> bool {
        self.0.is_multiple_of(MONTHS_PER_SEASON)
    }

    pub fn first_day(self) -> Day {
        Day(u32::from(self.0) * Self::DAYS)
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = MONTH_NAMES[usize::from(self.0) % MONTH_NAMES.len()];
        write!(f, "{name} {}", self.date().year)
    }
}

/// A day of the campaign, counted from the start of 1812 in months of 28 days.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    BorshSerialize,
    BorshDeserialize,
)]
#[schema(as = war1812::Day)]
pub struct Day(pub u32);

impl Day {
    pub const PER_WEEK: u32 = 7;

    pub fn plus(self, days: u32) -> Self {
        Self(self.0 + days)
    }
}

/// Such as "8 June 1812".
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let month = Month((self.0 / Month::DAYS) as u16);
        write!(f, "{} {month}", self.0 % Month::DAYS + 1)
    }
}
