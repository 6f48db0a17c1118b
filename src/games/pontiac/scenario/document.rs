//! The scenario document and the options. The limits in their schemas are enforced before `check`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    document_map::{AreaEntry, Link, PlaceEntry},
    document_roster::{Posting, RegimentEntry, UnitEntry},
    document_tables::{BattleTable, FortClass, PlacementLimits, SquallTables},
};
use crate::engine::tabletop::BattleMode;

/// A scenario of Pontiac's War.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Components)]
pub struct Components {
    /// The regions of the map, in the order that they roll.
    #[schema(min_items = 1, max_items = 12)]
    pub areas: Vec<AreaEntry>,
    /// The points of the map.
    #[schema(min_items = 1, max_items = 128)]
    pub places: Vec<PlaceEntry>,
    /// The routes between them.
    #[schema(max_items = 400)]
    pub links: Vec<Link>,
    /// The regiments that units belong to.
    #[schema(max_items = 32)]
    pub regiments: Vec<RegimentEntry>,
    /// Companies, headquarters, traders and ships.
    #[schema(min_items = 1, max_items = 128)]
    pub units: Vec<UnitEntry>,
    /// The name of each turn.
    #[schema(min_items = 1, max_items = 32)]
    pub turns: Vec<String>,
    pub placement: PlacementLimits,
    /// What larger forts have, from the smallest class up.
    #[schema(max_items = 12)]
    pub fort_classes: Vec<FortClass>,
    pub squalls: SquallTables,
    pub battles: BattleTable,
    /// Where units start. The players place any that are left out, but traders must be listed.
    #[schema(max_items = 128)]
    pub deployment: Vec<Posting>,
}

/// Choices made when a game is created.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = pontiac::Options)]
pub struct Options {
    pub battles: BattleMode,
    /// Use the editor's milder squall table.
    pub mild_squalls: bool,
}
