//! What a player can send.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use utoipa::ToSchema;

use super::state::Order;
use crate::engine::{Id, board::Point};

pub type Path = SmallVec<[Point; 2]>;

/// A command in a skirmish. Points are in tenths of an inch from the table's south-west corner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = skirmish::Command)]
pub enum Command {
    /// Writes or changes orders for this turn, commits them, or both. It is sealed.
    #[serde(rename = "skirmish.write_orders")]
    WriteOrders {
        /// Orders for single men. They come before their section's.
        #[serde(default, skip_serializing_if = "SmallVec::is_empty")]
        #[schema(value_type = Vec<ManOrder>, max_items = 64)]
        orders: SmallVec<[ManOrder; 1]>,
        /// Orders for whole sheets: each goes to all of the section's men on the table.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schema(max_items = 16)]
        sections: Vec<SectionOrder>,
        /// The order for every man on the table who would still have none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rest: Option<Order>,
        /// Whether to make the side's orders final. Every man on the table must then have one.
        #[serde(default)]
        commit: bool,
    },
    /// Moves a man under MOVE or DELAY.
    #[serde(rename = "skirmish.move")]
    Move {
        man: Id,
        /// The end of each straight leg. His own position is left out.
        #[schema(value_type = Vec<Point>, min_items = 1, max_items = 16)]
        path: Path,
    },
    /// Shoots under FIRE, FIRE/RELOAD or DELAY. Under FIRE/RELOAD he also loads, before or after.
    #[serde(rename = "skirmish.fire")]
    Fire {
        man: Id,
        target: Id,
        /// Under FIRE/RELOAD, leaves the loading out.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        skip_reload: bool,
    },
    /// Loads without shooting, under FIRE/RELOAD or DELAY.
    #[serde(rename = "skirmish.reload")]
    Reload { man: Id },
    /// Closes with an enemy under CONTACT, and fights him.
    #[serde(rename = "skirmish.contact")]
    Contact {
        man: Id,
        target: Id,
        /// Points to pass on the way. With none he goes straight.
        #[serde(default, skip_serializing_if = "SmallVec::is_empty")]
        #[schema(value_type = Vec<Point>, max_items = 15)]
        via: Path,
    },
    /// Leaves the side's other MOVE men where they are, or gives up the rest of an Action card.
    #[serde(rename = "skirmish.pass")]
    Pass {},
}

/// One man's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::ManOrder)]
pub struct ManOrder {
    pub man: Id,
    pub order: Order,
}

/// One order for a whole sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = skirmish::SectionOrder)]
pub struct SectionOrder {
    pub section: Id,
    pub order: Order,
}
