//! The scenario document and the options. The limits in their schemas are enforced before `check`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    document_cards::CardText,
    document_map::{FortPlan, Lake, Link, Space},
    document_roster::{Confederacy, Leader, Reinforcement, Troops, Vessel},
    document_setup::Start,
    document_tables::Tables,
};

/// A scenario of Mr. Madison's War.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Components)]
pub struct Components {
    /// The towns, forts and waypoints.
    #[schema(min_items = 2, max_items = 120)]
    pub spaces: Vec<Space>,
    /// The lakes, each of which is also its own control box.
    #[schema(max_items = 8)]
    pub lakes: Vec<Lake>,
    /// The routes over land.
    #[schema(max_items = 500)]
    pub links: Vec<Link>,
    /// The land combat units.
    #[schema(max_items = 128)]
    pub troops: Vec<Troops>,
    /// The land and naval leaders.
    #[schema(max_items = 40)]
    pub leaders: Vec<Leader>,
    /// The ships.
    #[schema(max_items = 80)]
    pub vessels: Vec<Vessel>,
    pub confederacy: Option<Confederacy>,
    /// The three yearly decks.
    #[schema(max_items = 128)]
    pub cards: Vec<CardText>,
    pub tables: Tables,
    /// Units that arrive by the calendar. Those due by the starting turn are ignored.
    #[schema(max_items = 200)]
    pub reinforcements: Vec<Reinforcement>,
    /// Forts that are finished by the calendar. Those due by the starting turn already stand.
    #[schema(max_items = 40)]
    pub fort_plans: Vec<FortPlan>,
    pub start: Start,
}

/// The choices made when a game is created.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, default)]
#[schema(as = madison::Options)]
pub struct Options {
    /// Lets the attacker break off a land battle between rounds. The Play Book can be read either way.
    pub break_off: bool,
}
