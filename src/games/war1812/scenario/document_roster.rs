//! The document's units, squadrons, ships and commanders.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    calendar::Date,
    side::Side,
    terms::{Quality, Service, Troops},
};
use crate::engine::{Id, Origin};

/// A unit that the scenario names. Without `arrives` it is there at the outbreak.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::ListedUnit)]
pub struct ListedUnit {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    pub side: Side,
    pub kind: Troops,
    /// Its strength.
    #[schema(minimum = 1, maximum = 2000)]
    pub men: u32,
    pub quality: Quality,
    pub place: Id,
    pub arrives: Option<Date>,
    pub origin: Origin,
}

/// A squadron of twenty ships. Without `arrives` it is there at the outbreak.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Squadron)]
pub struct ListedSquadron {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    pub arrives: Option<Date>,
    pub origin: Origin,
}

/// A ship afloat at the outbreak. On a coast, it belongs to the American ocean fleet.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::ListedShip)]
pub struct ListedShip {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    pub side: Side,
    pub waters: Id,
    /// Its guns, which count in battle.
    #[schema(minimum = 1, maximum = 200)]
    pub guns: u32,
    /// Its gun value, which counts in the war on commerce.
    #[schema(maximum = 200)]
    pub gun_value: u32,
    pub origin: Origin,
}

/// A historical commander.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::ListedCommander)]
pub struct ListedCommander {
    pub id: Id,
    /// His name.
    #[schema(max_length = 200)]
    pub name: String,
    pub side: Side,
    pub service: Service,
    /// His rating.
    #[schema(minimum = 2, maximum = 6)]
    pub initiative: u8,
    pub origin: Origin,
}
