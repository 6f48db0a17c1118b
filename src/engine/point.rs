//! Where something is.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Id;

/// A point on a board or table.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize,
)]
#[serde(deny_unknown_fields)]
#[schema(as = board::Point)]
pub struct Point {
    /// Across, from the west.
    pub x: i32,
    /// Up or down, as the surrounding object says.
    pub y: i32,
}

/// Somewhere on a route: a place's id, or a point of an open table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = board::Stop)]
pub enum Stop {
    Place(Id),
    Point(Point),
}

impl From<Id> for Stop {
    fn from(place: Id) -> Self {
        Self::Place(place)
    }
}

impl From<Point> for Stop {
    fn from(point: Point) -> Self {
        Self::Point(point)
    }
}
