//! The two sides.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::two_sides;

/// One of the two sides, named as its seat is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::Side)]
pub enum Side {
    Colonial,
    Native,
}

two_sides!(Side: Colonial, Native);

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Colonial => "colonials",
            Self::Native => "defenders",
        })
    }
}
