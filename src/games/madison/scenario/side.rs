//! The two sides.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::two_sides;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Side)]
pub enum Side {
    Us,
    British,
}

two_sides!(Side: Us, British);

impl Side {
    pub fn id(self) -> &'static str {
        match self {
            Self::Us => "us",
            Self::British => "british",
        }
    }

    pub fn adjective(self) -> &'static str {
        match self {
            Self::Us => "American",
            Self::British => "British",
        }
    }

    /// Turns the score, which is the American lead, into this side's lead, or the other way round.
    pub fn signed(self, points: i32) -> i32 {
        match self {
            Self::Us => points,
            Self::British => -points,
        }
    }
}

/// Written to start a sentence, and takes a plural verb.
impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Us => "The Americans",
            Self::British => "The British",
        })
    }
}
