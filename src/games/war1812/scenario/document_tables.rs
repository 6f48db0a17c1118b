//! The document's tables. The article's own did not survive, so the built-in ones are ours.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    side::Side,
    terms::{Quality, Troops},
};
use crate::engine::{Id, Origin};

/// An American recruiting region.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Region)]
pub struct ListedRegion {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    pub regulars: Lines,
    pub militia: Lines,
    pub origin: Origin,
}

/// The men that one roll raises, on each line of the table.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Lines)]
pub struct Lines {
    /// On a roll of 2 or less.
    #[schema(maximum = 3000)]
    pub a: u32,
    /// On 3 or 4.
    #[schema(maximum = 3000)]
    pub b: u32,
    /// On 5 or more.
    #[schema(maximum = 3000)]
    pub c: u32,
}

/// A row of the quality table. The last row must reach 14.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::QualityRow)]
pub struct QualityRow {
    /// The highest modified roll that gives it.
    pub up_to: i32,
    pub quality: Quality,
    pub origin: Origin,
}

/// The share of a unit that fights, for one rating.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Turnout)]
pub struct Turnout {
    pub id: Id,
    /// The percentage for each face of the die.
    #[schema(min_items = 6, max_items = 6)]
    pub percent: Vec<u32>,
    pub origin: Origin,
}

/// A kind of ship that can be built.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::ShipClass)]
pub struct ShipClass {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    /// Its guns, which count in battle.
    #[schema(minimum = 1, maximum = 200)]
    pub guns: u32,
    /// Its gun value, which counts in the war on commerce.
    #[schema(maximum = 200)]
    pub gun_value: u32,
    /// The seasons needed to build and fit it out.
    #[schema(minimum = 1, maximum = 12)]
    pub seasons: i16,
    pub origin: Origin,
}

/// A Native nation. `home` is the place that stands for its territory, and `rating` a row of `turnout`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Nation)]
pub struct ListedNation {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    pub home: Id,
    pub rating: Id,
    /// The warriors that it sends on a roll of 1.
    #[schema(minimum = 1, maximum = 499)]
    pub fewest: u32,
    /// The warriors that it sends on a 6.
    #[schema(minimum = 1, maximum = 499)]
    pub most: u32,
    pub us: Alliance,
    pub british: Alliance,
    /// How other nations' choices sway it.
    #[serde(default)]
    #[schema(max_items = 10)]
    pub influences: Vec<Influence>,
    pub origin: Origin,
}

impl ListedNation {
    pub fn terms_with(&self, side: Side) -> Alliance {
        match side {
            Side::Us => self.us,
            Side::British => self.british,
        }
    }
}

/// A nation's terms with one side. Its warriors come to `rally` if that side holds it, and otherwise gather at home.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Alliance)]
pub struct Alliance {
    /// The lowest modified roll on which it joins.
    #[schema(minimum = 1, maximum = 12)]
    pub joins_on: i32,
    pub rally: Option<Id>,
}

/// Once `nation` has `joined` a side, the `roll_of` a side is modified.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Influence)]
pub struct Influence {
    pub nation: Id,
    pub joined: Side,
    pub roll_of: Side,
    /// What is added to the roll.
    #[schema(minimum = -6, maximum = 6)]
    pub modifier: i32,
}

/// The figures of automatic land battles, and the `turnout` rows of militia at home and in enemy country.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Combat)]
pub struct Combat {
    /// What one man of each kind counts for.
    #[schema(max_items = 8)]
    pub worth: Vec<Worth>,
    /// The stronger side's modifier, by rising odds.
    #[schema(max_items = 12)]
    pub odds: Vec<Odds>,
    /// The modifier for defending a fortified place.
    #[schema(minimum = 0, maximum = 12)]
    pub works: i32,
    /// The modifier for an ambush.
    #[schema(minimum = 0, maximum = 12)]
    pub ambush: i32,
    /// The modifier for a surprise attack, which also cancels the works.
    #[schema(minimum = 0, maximum = 12)]
    pub surprise: i32,
    /// A battle scores one victory point for each full this many men on the losing side, from 1 to 10.
    #[schema(minimum = 1)]
    pub men_per_point: u32,
    pub militia_at_home: Id,
    pub militia_abroad: Id,
    pub origin: Origin,
}

/// What one man counts for, before his unit's quality.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Worth)]
pub struct Worth {
    pub kind: Troops,
    /// Veterans and keen units each add 1, and shaky ones take 1 off.
    #[schema(minimum = 2, maximum = 100)]
    pub worth: u32,
}

/// A column of odds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Odds)]
pub struct Odds {
    /// The stronger side's strength, as a percentage of the weaker's.
    #[schema(minimum = 101)]
    pub percent: u32,
    /// What it adds to its roll.
    #[schema(minimum = 0, maximum = 20)]
    pub modifier: i32,
}
