use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::two_sides;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Side)]
pub enum Side {
    Us,
    British,
}

two_sides!(Side: Us, British);

impl Side {
    pub fn id(self) -> &'static str {
        ["us", "british"][self]
    }

    pub fn adjective(self) -> &'static str {
        ["American", "British"][self]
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
