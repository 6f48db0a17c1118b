//! The scenario document and the options. The limits in their schemas are enforced before `check`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    document_roster::{Section, StartingRecord},
    document_rules::{ActionDeck, Fire, LossTable, Melee, Morale, Movement, Room},
    document_table::{Feature, TableSize},
};
use crate::engine::{Id, Origin};

/// The most turns that a game can have.
pub const MOST_TURNS: u8 = 40;

/// A skirmish scenario. Distances are in tenths of an inch, from the table's south-west corner.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Components)]
pub struct Components {
    /// The scenario's title.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub mission: Mission,
    pub table: TableSize,
    /// The terrain, from the bottom layer up.
    #[schema(min_items = 1, max_items = 64)]
    pub features: Vec<Feature>,
    /// The record sheets of both sides.
    #[schema(min_items = 2, max_items = 16)]
    pub sections: Vec<Section>,
    pub record: StartingRecord,
    pub movement: Movement,
    /// The default is 1 inch. Revision 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Room>,
    pub river_toll: LossTable,
    pub fire: Fire,
    pub damage: LossTable,
    pub melee: Melee,
    pub morale: Morale,
    pub action_deck: ActionDeck,
}

/// What the colonials must do, and by when.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Mission)]
pub struct Mission {
    pub origin: Origin,
    /// How many turns the game lasts.
    #[schema(minimum = 1, maximum = 40)]
    pub turns: u8,
    /// How many captives are held.
    #[schema(minimum = 1, maximum = 100)]
    pub captives: u8,
    /// The feature that they are held in.
    pub enclosure: Id,
    /// A defender at this distance from a colonial, or nearer, stops him from freeing them.
    #[schema(minimum = 0, maximum = 1000)]
    pub guard: i32,
}

/// Choices of rule for a skirmish.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::Options)]
pub struct Options {
    #[serde(default)]
    pub end_card: EndCard,
    /// Whether woodsmen enter woods without a test. By default they do not.
    #[serde(default)]
    pub woodcraft: bool,
}

/// `amended`, the default: the End card's first appearance may not stop the phase. `original`: it always does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::EndCard)]
pub enum EndCard {
    #[default]
    Amended,
    Original,
}
