//! The two sides.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::two_sides;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Side)]
pub enum Side {
    British,
    French,
}

two_sides!(Side: British, French);

impl Side {
    pub fn name(self) -> &'static str {
        match self {
            Self::British => "British",
            Self::French => "French",
        }
    }

    /// The Political Track counts up for the British and down for the French.
    pub fn sign(self) -> i32 {
        match self {
            Self::British => 1,
            Self::French => -1,
        }
    }

    /// The side that the Political Track favours when it stands here.
    pub fn favoured_at(track: i32) -> Option<Self> {
        match track {
            1.. => Some(Self::British),
            0 => None,
            ..0 => Some(Self::French),
        }
    }
}
