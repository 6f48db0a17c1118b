//! The charts that come in two versions: the base game's, and a module's.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{Id, Origin};

/// The tables that modules replace.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Amendable)]
pub struct Amendable {
    pub walls: WallsTable,
    pub siege: SiegeTable,
    pub alliance: AllianceTable,
    pub plunder: PlunderTable,
    pub crossing: CrossingTable,
    pub supply: SupplyTable,
}

/// What walls add to ratings. Forts and Sieges replaces it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::WallsTable)]
pub struct WallsTable {
    pub origin: Origin,
    /// For defenders inside a fort or port.
    #[schema(minimum = -9, maximum = 9)]
    pub fort: i32,
    /// For defenders inside a fortress.
    #[schema(minimum = -9, maximum = 9)]
    pub fortress: i32,
    /// For Natives, Rangers, Irregulars and Militia attacking them.
    #[schema(minimum = -9, maximum = 9)]
    pub irregular_attack: i32,
}

/// The supply checks of a besieged garrison. Forts and Sieges replaces it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::SiegeTable)]
pub struct SiegeTable {
    pub origin: Origin,
    /// Whether each turn past the last row adds 1 to the die.
    pub worsens: bool,
    /// One row for each turn of the siege. The last serves from then on.
    #[schema(min_items = 1, max_items = 12)]
    pub turns: Vec<SiegeRow>,
}

/// The rolls that remove a besieged unit. Without one, such units are safe.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::SiegeRow)]
pub struct SiegeRow {
    /// For Militia and Natives.
    #[schema(minimum = 1, maximum = 20)]
    pub militia: Option<i32>,
    /// For all others.
    #[schema(minimum = 1, maximum = 20)]
    pub others: Option<i32>,
}

/// The Alliance Table. Native Americans and Raiding replaces it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::AllianceTable)]
pub struct AllianceTable {
    pub origin: Origin,
    /// The roll that wins over a nation of the North or West.
    #[schema(minimum = 0, maximum = 20)]
    pub edge_needs: i32,
    /// The roll that wins over an Iroquois nation.
    #[schema(minimum = 0, maximum = 20)]
    pub iroquois_needs: i32,
    /// For each French leader in the nation's home.
    #[schema(minimum = -9, maximum = 9)]
    pub per_leader: i32,
    /// For a British envoy in the village.
    #[schema(minimum = -9, maximum = 9)]
    pub envoy: i32,
    /// How far along the Political Track a side must be for `track_bonus`.
    #[schema(minimum = 1, maximum = 20)]
    pub track_from: i32,
    /// For the side that is ahead, and against the other.
    #[schema(minimum = -9, maximum = 9)]
    pub track_bonus: i32,
    pub prestige: Option<Prestige>,
}

/// A site whose loss to the British cools one map edge's nations.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Prestige)]
pub struct Prestige {
    pub site: Id,
    /// The edge's box.
    pub edge: Id,
    /// What it adds to their rolls.
    #[schema(minimum = -9, maximum = 9)]
    pub modifier: i32,
}

/// What may follow a capture with Native units. Native Americans and Raiding replaces it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::PlunderTable)]
pub struct PlunderTable {
    pub origin: Origin,
    /// From this roll there is plunder.
    #[schema(minimum = 0, maximum = 20)]
    pub plunder_from: i32,
    /// From this roll there is a massacre instead.
    #[schema(minimum = 0, maximum = 20)]
    pub massacre_from: i32,
}

/// The extra cost of crossing water on foot, in half movement points. Movement replaces it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::CrossingTable)]
pub struct CrossingTable {
    pub origin: Origin,
    /// For a river hexside.
    #[schema(minimum = 0, maximum = 40)]
    pub river: u8,
    /// For a lake hexside. Without a cost it cannot be crossed.
    #[schema(minimum = 0, maximum = 40)]
    pub lake: Option<u8>,
}

/// The modifiers that Supply and Attrition eases.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::SupplyTable)]
pub struct SupplyTable {
    pub origin: Origin,
    /// Added to forage rolls in summer.
    #[schema(minimum = -9, maximum = 9)]
    pub summer_forage: i32,
    /// What a leader adds to militia against demobilisation.
    #[schema(minimum = -9, maximum = 9)]
    pub militia_leader: i32,
}
