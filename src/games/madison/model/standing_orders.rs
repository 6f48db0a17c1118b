//! How a side wants the routine questions of the enemy's turn answered.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::Id;

/// Private orders for the enemy's turn. Whatever they leave open is asked as usual.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(default, deny_unknown_fields)]
#[schema(as = madison::StandingOrders)]
pub struct StandingOrders {
    /// Retreat before combat if the chance of winning is below this percentage, and otherwise fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 100)]
    pub retreat_below: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lead: Option<Lead>,
    /// Whether to have retreats and harbours chosen: one of `refuges`, or else supplied home ground with most friends.
    pub chooses_refuge: bool,
    /// The spaces to prefer.
    #[schema(max_items = 248)]
    pub refuges: Vec<Id>,
    /// Whether to pass on reactions and battle cards, unless one of the next two lists has a card that can be played.
    pub passes: bool,
    /// The cards to be asked about.
    #[schema(max_items = 248)]
    pub ask_about: Vec<Id>,
    /// The cards to play unasked, if none is to be asked about. A reaction goes against the strongest force.
    #[schema(max_items = 248)]
    pub play: Vec<Id>,
    /// Neither list counts a reaction against troops of less strength than this.
    pub react_from: u8,
}

/// Who leads a defence: a unit of the `best` class, or the `cheapest` to lose. Of equals, one at full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Lead)]
pub enum Lead {
    Best,
    Cheapest,
}
