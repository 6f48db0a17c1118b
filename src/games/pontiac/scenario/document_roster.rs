//! The British army, as a document gives it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{Id, Origin};

/// A regiment. If its id is also a seat's, a player can be seated to command it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Regiment)]
pub struct RegimentEntry {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    /// Whether it can be one of the whole battalions that start in the forts.
    pub battalion: bool,
    pub origin: Origin,
}

/// A British unit.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Unit)]
pub struct UnitEntry {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    pub kind: UnitKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub regiment: Option<Id>,
    /// Its full strength, with any officer.
    #[schema(minimum = 1, maximum = 24)]
    pub figures: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ship: Option<Ship>,
    pub origin: Origin,
}

/// What a unit is. The first four are companies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::UnitKind)]
pub enum UnitKind {
    Centre,
    Light,
    Grenadier,
    Rangers,
    Headquarters,
    Traders,
    Ship,
}

impl UnitKind {
    pub fn is_company(self) -> bool {
        matches!(self, Self::Centre | Self::Light | Self::Grenadier | Self::Rangers)
    }
}

/// What a ship has beside her crew.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Ship)]
pub struct Ship {
    /// How many companies she carries.
    #[schema(maximum = 12)]
    pub holds: u8,
    /// Her cannon.
    #[schema(maximum = 50)]
    pub cannon: u8,
    /// Her swivel guns.
    #[schema(maximum = 50)]
    pub swivels: u8,
    /// What the British score for each turn that she survives.
    #[schema(maximum = 100)]
    pub points: u8,
}

/// Units that start at one place.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Posting)]
pub struct Posting {
    pub place: Id,
    /// The units.
    #[schema(max_items = 128)]
    pub units: Vec<Id>,
    pub origin: Origin,
}
