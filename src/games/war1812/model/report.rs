//! The result of a battle, whether it was fought on the table or by the dice.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::terms::{CommanderNo, ShipNo, UnitNo};
use crate::games::war1812::scenario::Side;

/// How a battle ended. With no `winner` it was drawn, and both sides stay where they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(default, deny_unknown_fields)]
#[schema(as = war1812::Report)]
pub struct Report {
    pub winner: Option<Side>,
    /// The men killed, wounded or taken, by unit.
    #[schema(max_items = 1000)]
    pub losses: Vec<Loss>,
    /// The units that routed.
    #[schema(max_items = 1000)]
    pub routed: Vec<UnitNo>,
    /// The units that captured enemy colours.
    #[schema(max_items = 1000)]
    pub took_colours: Vec<UnitNo>,
    /// The commanders killed or taken.
    #[schema(max_items = 100)]
    pub commanders_lost: Vec<CommanderNo>,
    /// In a naval battle, the ships sunk or taken.
    #[schema(max_items = 300)]
    pub ships_lost: Vec<ShipNo>,
    /// Whether the blockading half squadron was destroyed.
    pub blockaders_lost: bool,
}

/// What one unit lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Loss)]
pub struct Loss {
    pub unit: UnitNo,
    /// At most the men who fought.
    pub men: u32,
}

impl Report {
    pub fn is_beaten(&self, side: Side) -> bool {
        self.winner == Some(side.enemy())
    }

    /// A unit that the report leaves out lost nobody.
    pub fn men_lost(&self, unit: UnitNo) -> u32 {
        self.losses.iter().find(|loss| loss.unit == unit).map_or(0, |loss| loss.men)
    }
}
