//! The campaign's words, shared by components, commands, events and views.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{Id, two_sides};

/// Declares an enum of plain words, with how each reads in a sentence.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident as $schema:meta { $($variant:ident $text:literal),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
        #[serde(rename_all = "snake_case")]
        #[$schema]
        pub enum $name { $($variant),* }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self { $(Self::$variant => $text),* })
            }
        }
    };
}

/// Declares the number of something that is made during play.
macro_rules! number {
    ($(#[$doc:meta])* $name:ident as $schema:meta) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
        #[$schema]
        pub struct $name(pub u32);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

number! {
    /// The number of a force: units that march and fight together.
    ForceNo as schema(as = war1812::ForceNumber)
}
number! {
    /// The number of a regiment, battery or war party.
    UnitNo as schema(as = war1812::UnitNumber)
}
number! {
    /// The number of a commander.
    CommanderNo as schema(as = war1812::CommanderNumber)
}
number! {
    /// The number of a ship.
    ShipNo as schema(as = war1812::ShipNumber)
}
number! {
    /// The number of a courier, who carries one order.
    CourierNo as schema(as = war1812::CourierNumber)
}
number! {
    /// A day of the campaign, counted from the start of 1812 in months of 28 days.
    Day as schema(as = war1812::Day)
}

words! {
    /// One of the two sides.
    Side as schema(as = war1812::Side) { Us "the United States", British "Britain" }
}
words! {
    /// A quarter of the year. Winter is January to March.
    Season as schema(as = war1812::Season) { Winter "winter", Spring "spring", Summer "summer", Fall "fall" }
}
words! {
    /// A time when both sides plan: `commanders` yearly, `muster` each season and `orders` each month.
    Stage as schema(as = war1812::Stage) { Commanders "commanders", Muster "muster", Orders "orders" }
}
words! {
    /// A kind of unit. `light` is riflemen and rangers.
    Troops as schema(as = war1812::Troops) {
        Regulars "regulars", Light "light infantry", Dragoons "dragoons", Volunteers "volunteers",
        MountedVolunteers "mounted volunteers", Militia "militia", Warriors "warriors", Artillery "artillery"
    }
}
words! {
    /// A unit's spirit.
    Morale as schema(as = war1812::Morale) { Shaky "shaky", Steady "steady", Keen "keen" }
}
words! {
    /// What a commander leads.
    Service as schema(as = war1812::Service) { Army "army", Naval "naval", Native "Native" }
}
words! {
    /// What an order asks: `march` avoids battle, `attack` fights and takes places, `raid` fights, burns and returns.
    Task as schema(as = war1812::Task) { March "march to", Attack "attack", Raid "raid" }
}
words! {
    /// What a commander may try when he has doubled his opponent's roll.
    Stratagem as schema(as = war1812::Stratagem) { Ambush "an ambush", Surprise "a surprise attack" }
}
words! {
    /// What Britain can buy with victory points.
    Purchase as schema(as = war1812::Purchase) {
        Regiment "a regiment", Battery "a battery", Squadron "a squadron for the blockade", Convoy "a convoy squadron"
    }
}
words! {
    /// Whether two seasons of training add 2 to the quality roll or take 2 from it.
    Training as schema(as = war1812::Training) { Add "+2", Subtract "-2" }
}
words! {
    /// Why a force stops.
    Halt as schema(as = war1812::Halt) {
        Arrived "has reached its objective", Blocked "is blocked by the enemy", Obstacle "halts at an obstacle",
        NoRoute "finds no way to its objective"
    }
}
words! {
    /// Why Britain's victory points changed.
    Reason as schema(as = war1812::Reason) {
        Opening "the outbreak of war", Regiment "a regiment", Battery "a battery", Squadron "a squadron",
        Convoy "a convoy squadron", Hastening "an early arrival", Commander "a commander",
        Capture "a capture", Raid "a raid", Battle "a battle", Warships "American warships",
        Privateers "American privateers", ConvoySavings "losses saved by convoys",
        ConvoyUpkeep "the upkeep of convoys", Correction "the umpire's correction"
    }
}

two_sides!(Side: Us, British);

impl Side {
    pub fn id(self) -> &'static str {
        ["us", "british"][self]
    }

    pub fn adjective(self) -> &'static str {
        ["American", "British"][self]
    }

    /// A success of this side, as a change in Britain's points.
    pub fn gain(self, half_points: i32) -> i32 {
        [-half_points, half_points][self]
    }
}

impl ForceNo {
    /// Its id as a piece on the board.
    pub fn piece(self) -> Id {
        Id::new(&format!("force_{self}"))
    }
}

/// A unit's experience and spirit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Quality)]
pub struct Quality {
    /// False for a green unit.
    pub veteran: bool,
    pub morale: Morale,
}

impl Quality {
    pub const GREEN: Self = Self { veteran: false, morale: Morale::Steady };
    pub const VETERAN: Self = Self { veteran: true, morale: Morale::Steady };
}

impl fmt::Display for Quality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {}", if self.veteran { "veteran" } else { "green" }, self.morale)
    }
}

/// What a force is told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Order)]
pub struct Order {
    pub objective: Id,
    pub task: Task,
    /// Whether it may go by water, gathering boats where it must.
    pub boats: bool,
}

/// A season of one year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Date)]
pub struct Date {
    /// The year.
    #[schema(minimum = 1812, maximum = 1830)]
    pub year: u16,
    pub season: Season,
}

pub const FIRST_YEAR: u16 = 1812;

impl Date {
    /// Seasons since the winter of 1812.
    pub fn number(self) -> u16 {
        self.year.saturating_sub(FIRST_YEAR) * 4 + self.season as u16
    }

    pub fn from_number(number: u16) -> Self {
        let season = [Season::Winter, Season::Spring, Season::Summer, Season::Fall][usize::from(number % 4)];
        Self { year: FIRST_YEAR + number / 4, season }
    }

    pub fn plus(self, seasons: i16) -> Self {
        Self::from_number(self.number().saturating_add_signed(seasons))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.season, self.year)
    }
}

/// A month, counted from January 1812 as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[schema(as = war1812::Month)]
pub struct Month(pub u16);

impl Month {
    /// Four moves of seven days.
    pub const DAYS: u32 = 28;

    pub fn date(self) -> Date {
        Date::from_number(self.0 / 3)
    }

    pub fn opens_season(self) -> bool {
        self.0.is_multiple_of(3)
    }

    pub fn first_day(self) -> Day {
        Day(u32::from(self.0) * Self::DAYS)
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = "January February March April May June July August September October November December";
        write!(f, "{} {}", names.split(' ').nth(usize::from(self.0 % 12)).unwrap_or_default(), self.date().year)
    }
}

impl Day {
    pub fn plus(self, days: u32) -> Self {
        Self(self.0 + days)
    }

    /// Such as "8 June 1812".
    pub fn written(self) -> String {
        format!("{} {}", self.0 % Month::DAYS + 1, Month((self.0 / Month::DAYS) as u16))
    }
}

/// Half points, written as points: "-1.5".
pub struct Points(pub i32);

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, halves) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        write!(f, "{sign}{}{}", halves / 2, if halves % 2 == 1 { ".5" } else { "" })
    }
}
