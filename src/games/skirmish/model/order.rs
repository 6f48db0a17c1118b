//! The six orders.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What a man is told to do for a turn, and the card that lets him do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::Order)]
pub enum Order {
    Move,
    Fire,
    FireReload,
    Contact,
    Rally,
    Delay,
}

impl Order {
    pub const ALL: [Self; 6] = [Self::Move, Self::Fire, Self::FireReload, Self::Contact, Self::Rally, Self::Delay];
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Move => "MOVE",
            Self::Fire => "FIRE",
            Self::FireReload => "FIRE/RELOAD",
            Self::Contact => "CONTACT",
            Self::Rally => "RALLY",
            Self::Delay => "DELAY",
        })
    }
}
