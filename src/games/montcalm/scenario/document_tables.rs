//! The charts that no module replaces.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::Origin;

/// Every table is rolled on with one die of so many sides.
pub const D10: u32 = 10;

/// The Command Table.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::CommandTable)]
pub struct CommandTable {
    pub origin: Origin,
    /// The activations of a side that does not roll.
    #[schema(minimum = 0, maximum = 9)]
    pub sure: u8,
    /// The result of each face of a d10, from 1 up.
    #[schema(min_items = 10, max_items = 10)]
    pub faces: Vec<CommandResult>,
}

/// One result of the Command Table.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::CommandResult)]
pub struct CommandResult {
    /// How many activations it gives.
    #[schema(minimum = 0, maximum = 9)]
    pub activations: u8,
    /// Whether they go to the enemy, after which the side rolls again.
    #[serde(default)]
    pub enemy: bool,
}

/// Costs in half movement points, and the limits of sea transport.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::MovementTable)]
pub struct MovementTable {
    pub origin: Origin,
    /// To enter a clear hex.
    #[schema(minimum = 1, maximum = 40)]
    pub clear: u8,
    /// To enter woods.
    #[schema(minimum = 1, maximum = 40)]
    pub woods: u8,
    /// To enter a mountain hex.
    #[schema(minimum = 1, maximum = 40)]
    pub mountain: u8,
    /// To follow a road, over any water.
    #[schema(minimum = 1, maximum = 40)]
    pub road: u8,
    /// For each hex by batteau.
    #[schema(minimum = 1, maximum = 40)]
    pub batteau: u8,
    /// To embark.
    #[schema(minimum = 0, maximum = 40)]
    pub embark: u8,
    /// A leader's movement points, in whole points.
    #[schema(minimum = 1, maximum = 20)]
    pub leader_movement: u8,
    /// The pieces that a side may ship in a turn for no activation.
    #[schema(minimum = 0, maximum = 9)]
    pub free_sailings: u8,
    /// The most units in an Amphibious Assault.
    #[schema(minimum = 0, maximum = 20)]
    pub landing_units: u8,
}

/// What a force with scouts pays, in half movement points.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::ScoutingTable)]
pub struct ScoutingTable {
    pub origin: Origin,
    /// To enter woods.
    #[schema(minimum = 1, maximum = 40)]
    pub woods: u8,
    /// To enter a mountain hex.
    #[schema(minimum = 1, maximum = 40)]
    pub mountain: u8,
}

/// The figures of a battle.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::CombatTable)]
pub struct CombatTable {
    pub origin: Origin,
    pub woods: TerrainEffect,
    pub mountain: TerrainEffect,
    /// The rating of an empty fort's nominal garrison.
    #[schema(minimum = 0, maximum = 9)]
    pub garrison: u8,
    /// The units that each side needs for a Major Victory.
    #[schema(minimum = 1, maximum = 20)]
    pub major_units: u8,
    /// The political shifts for one.
    #[schema(minimum = 0, maximum = 9)]
    pub major_shift: u8,
}

/// What a terrain adds to ratings.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Ground)]
pub struct TerrainEffect {
    /// For the attacker.
    #[schema(minimum = -9, maximum = 9)]
    pub attacker: i32,
    /// For the defender.
    #[schema(minimum = -9, maximum = 9)]
    pub defender: i32,
}

/// The Forage Table, and winter shelter.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::ForageTable)]
pub struct ForageTable {
    pub origin: Origin,
    /// A unit is lost on this modified roll or more.
    #[schema(minimum = 0, maximum = 20)]
    pub lost_on: i32,
    /// For a unit with no other.
    #[schema(minimum = -9, maximum = 9)]
    pub alone: i32,
    /// For Rangers, Irregulars and Light units.
    #[schema(minimum = -9, maximum = 9)]
    pub woodsmen: i32,
    /// On a road or waterway, outside winter.
    #[schema(minimum = -9, maximum = 9)]
    pub supply_line: i32,
    /// The units that make a crowd.
    #[schema(minimum = 2, maximum = 99)]
    pub crowd_from: u8,
    /// For a unit in a crowd.
    #[schema(minimum = -9, maximum = 9)]
    pub crowd: i32,
    /// In winter.
    #[schema(minimum = -9, maximum = 9)]
    pub winter: i32,
    /// For winter attrition at a friendly site.
    #[schema(minimum = -9, maximum = 9)]
    pub quarters: i32,
    /// The units that a settlement spares from winter attrition.
    #[schema(minimum = 0, maximum = 20)]
    pub settlement_shelter: u8,
    /// The units that a fort or port spares.
    #[schema(minimum = 0, maximum = 20)]
    pub fort_shelter: u8,
    /// The units that a fortress spares.
    #[schema(minimum = 0, maximum = 20)]
    pub fortress_shelter: u8,
}

/// The Raid Table. Low is good.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::RaidTable)]
pub struct RaidTable {
    pub origin: Origin,
    /// A success at or under this also burns the settlement.
    #[schema(minimum = 0, maximum = 20)]
    pub burns_up_to: i32,
    /// A raid succeeds at or under this.
    #[schema(minimum = 0, maximum = 20)]
    pub succeeds_up_to: i32,
    /// The raiders lose a unit at or over this.
    #[schema(minimum = 0, maximum = 20)]
    pub repulsed_from: i32,
}

/// The Political Track, counted up for the British and down for the French.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Politics)]
pub struct Politics {
    pub origin: Origin,
    /// Where it starts.
    #[schema(minimum = -20, maximum = 20)]
    pub start: i32,
    /// How far it runs each way.
    #[schema(minimum = 1, maximum = 20)]
    pub end: i32,
    /// Taking back a site shifts the track on this roll or less.
    #[schema(minimum = 0, maximum = 20)]
    pub recapture_up_to: i32,
}

/// The Reinforcement Table. Each column is rolled for separately.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::ReinforcementTable)]
pub struct ReinforcementTable {
    pub origin: Origin,
    /// How many of the Regulars that are due land in a turn.
    #[schema(minimum = 1, maximum = 20)]
    pub regulars_per_turn: u8,
    /// From this far along the track, rolls get 1 for or against. At its end they get 2.
    #[schema(minimum = 1, maximum = 20)]
    pub small_lead: i32,
    /// The British rows, from low to high.
    #[schema(min_items = 1, max_items = 14)]
    pub british: Vec<ReinforcementRow>,
    /// The French rows, from low to high.
    #[schema(min_items = 1, max_items = 14)]
    pub french: Vec<ReinforcementRow>,
}

/// One row of the Reinforcement Table.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::ReinforcementRow)]
pub struct ReinforcementRow {
    /// The highest modified roll that it covers. The last row must reach 12.
    #[schema(minimum = -1, maximum = 20)]
    pub up_to: i32,
    /// Regular units.
    #[schema(minimum = 0, maximum = 20)]
    pub regulars: u8,
    /// Light or Irregular units.
    #[schema(minimum = 0, maximum = 20)]
    pub light: u8,
    /// Militia units.
    #[schema(minimum = 0, maximum = 20)]
    pub militia: u8,
    /// Leaders.
    #[schema(minimum = 0, maximum = 20)]
    pub leaders: u8,
}
