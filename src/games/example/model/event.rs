//! What can happen. Events are stored, so they name things by id and never by index.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{engine::Id, games::example::scenario::Fate};

/// Something that happened.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
#[schema(as = example::Event)]
pub enum Event {
    /// The hunters hid. It is sealed.
    #[serde(rename = "example.hid")]
    Hid { place: Id },
    /// The courier came to a place.
    #[serde(rename = "example.arrived")]
    Arrived { place: Id },
    /// The hunters were not there.
    #[serde(rename = "example.found_empty")]
    FoundEmpty { place: Id },
    /// The hunters were there.
    #[serde(rename = "example.sprung")]
    Sprung { place: Id },
    /// The ambush ended.
    #[serde(rename = "example.fate_met")]
    FateMet { fate: Fate },
    /// A day passed, or an umpire changed the count.
    #[serde(rename = "example.days_counted")]
    DaysCounted {
        /// The days that the courier has left.
        left: u8,
    },
}
