//! The scenario document. The limits in its schemas are enforced before `check`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    document_amendable::Amendable,
    document_calendar::Calendar,
    document_map::{HexMap, OffMapBox, Road, SiteSpec, Waterway},
    document_roster::{Deployment, Leader, Tribe, Unit, UnitValues},
    document_tables::{
        CombatTable, CommandTable, ForageTable, MovementTable, Politics, RaidTable, ReinforcementTable, ScoutingTable,
    },
};
use crate::engine::Id;

/// A scenario: the map, the forces, the set-up and every table.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Components)]
pub struct Components {
    pub map: HexMap,
    /// Holding boxes off the map.
    #[schema(max_items = 16)]
    pub boxes: Vec<OffMapBox>,
    /// The sites of the sea route in order, starting with the one that every other port is linked to.
    #[schema(max_items = 16)]
    pub sea_chain: Vec<Id>,
    /// Settlements, villages, forts, ports and fortresses.
    #[schema(max_items = 64)]
    pub sites: Vec<SiteSpec>,
    /// Rivers and narrow lakes. The shore of a lake hex is a waterway without being listed.
    #[schema(max_items = 100)]
    pub waterways: Vec<Waterway>,
    /// The roads.
    #[schema(max_items = 100)]
    pub roads: Vec<Road>,
    /// The values of each of the six kinds of unit.
    #[schema(max_items = 6)]
    pub unit_kinds: Vec<UnitValues>,
    /// The leaders. Those who are not set up arrive in this order.
    #[schema(max_items = 32)]
    pub leaders: Vec<Leader>,
    /// Every unit but the Native ones. With leaders and tribes there can be 128 pieces.
    #[schema(max_items = 128)]
    pub units: Vec<Unit>,
    /// The Native nations, one unit each.
    #[schema(max_items = 32)]
    pub tribes: Vec<Tribe>,
    /// Who starts where.
    #[schema(max_items = 128)]
    pub setup: Vec<Deployment>,
    pub calendar: Calendar,
    pub command: CommandTable,
    pub movement: MovementTable,
    pub scouting: ScoutingTable,
    pub combat: CombatTable,
    pub forage: ForageTable,
    pub raid: RaidTable,
    pub politics: Politics,
    pub reinforcements: ReinforcementTable,
    /// The tables in force where a module is off.
    pub base: Amendable,
    /// The tables in force where a module is on.
    pub amended: Amendable,
}
