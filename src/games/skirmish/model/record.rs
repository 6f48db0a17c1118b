//! What is written down for each man.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::order::Order;
use crate::engine::board::Point;

/// One man's record (`skirmish.record`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Record {
    /// Off the table, where he last stood.
    pub at: Point,
    pub status: Status,
    pub boxes: u8,
    /// Counting the one that is loaded.
    pub shots: u8,
    pub loaded: bool,
    /// The game's only secret.
    pub order: Option<Order>,
    /// Whether he has used or lost this turn's order.
    pub done: bool,
}

impl Record {
    pub fn is_on_table(&self) -> bool {
        self.status == Status::OnTable
    }

    pub fn has_unused(&self, order: Order) -> bool {
        self.order == Some(order) && !self.done
    }

    pub fn can_reload(&self) -> bool {
        !self.loaded && self.shots > 0
    }
}

/// Where a man is: on the table, in the Rally Zone, or dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::Status)]
pub enum Status {
    OnTable,
    Fled,
    Dead,
}
