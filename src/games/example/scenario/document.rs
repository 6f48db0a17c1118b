//! The scenario document and the options. The limits in their schemas are enforced before `check`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{Id, board::Point};

pub const MOST_DAYS: u8 = 30;

/// A map, and the courier's errand on it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = example::Components)]
pub struct Components {
    /// The start, the fort, and at least one place to hide.
    #[schema(min_items = 3, max_items = 64)]
    pub places: Vec<Site>,
    /// What joins them.
    #[schema(max_items = 256)]
    pub trails: Vec<Trail>,
    pub start: Id,
    pub fort: Id,
    /// How long the courier has.
    #[schema(minimum = 1, maximum = 30)]
    pub days: u8,
    /// The days that an escape costs; 1 by default. Revision 1 has no detours.
    #[schema(maximum = 30)]
    pub detour: Option<u8>,
    /// The escape table, from the lowest roll up.
    #[schema(min_items = 1, max_items = 6)]
    pub escape: Vec<EscapeRow>,
}

/// A place on the map.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = example::Site)]
pub struct Site {
    pub id: Id,
    /// What players call it.
    #[schema(min_length = 1, max_length = 60)]
    pub name: String,
    pub at: Point,
}

/// A day's ride, either way.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = example::Trail)]
pub struct Trail {
    pub from: Id,
    pub to: Id,
    pub ground: Ground,
}

/// What a trail crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = example::Ground)]
pub enum Ground {
    Dry,
    Ford,
}

/// A row of the escape table.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = example::EscapeRow)]
pub struct EscapeRow {
    /// The highest roll that gives this fate.
    pub up_to: i32,
    pub fate: Fate,
}

/// How an ambush ends for the courier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = example::Fate)]
pub enum Fate {
    Caught,
    Escapes,
}

/// The optional rules.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = example::Options)]
pub struct Options {
    /// Whether the courier has a guide, who knows the fords.
    pub guide: bool,
}
