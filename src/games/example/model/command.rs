//! What a player or an umpire can send. These names are promises.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::Id;

/// A player's command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = example::Command)]
pub enum Command {
    /// Lays the ambush. It is sealed.
    #[serde(rename = "example.hide")]
    Hide { place: Id },
    /// Rides one trail.
    #[serde(rename = "example.ride")]
    Ride { to: Id },
}

/// What an umpire can change.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = example::Correction)]
pub enum Correction {
    /// Gives the courier more time, or less.
    #[serde(rename = "example.set_days")]
    SetDays {
        /// The days that he has left.
        days: u8,
    },
}
