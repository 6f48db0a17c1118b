use std::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::Seat;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Side)]
pub enum Side {
    Us,
    British,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Us, Self::British];

    pub fn of(seat: Seat) -> Self {
        if seat == Self::Us.seat() { Self::Us } else { Self::British }
    }

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }

    pub fn id(self) -> &'static str {
        ["us", "british"][self]
    }

    pub fn adjective(self) -> &'static str {
        ["American", "British"][self]
    }

    pub fn enemy(self) -> Self {
        [Self::British, Self::Us][self]
    }

    /// Which way this side's points move the marker.
    pub fn sign(self) -> i32 {
        [1, -1][self]
    }
}

/// Written to start a sentence, and takes a plural verb.
impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["The Americans", "The British"][*self])
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
