//! The counters' part of the scenario document.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{document_options::Module, side::Side};
use crate::engine::{Id, Origin};

/// The six kinds of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::UnitKind)]
pub enum UnitKind {
    Regular,
    Light,
    Irregular,
    Militia,
    Ranger,
    Native,
}

impl UnitKind {
    pub const ALL: [Self; 6] = [Self::Regular, Self::Light, Self::Irregular, Self::Militia, Self::Ranger, Self::Native];
}

/// What is printed on every unit of a kind.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::UnitValues)]
pub struct UnitValues {
    pub kind: UnitKind,
    /// It hits on a d10 at or under this.
    #[schema(minimum = 1, maximum = 9)]
    pub rating: u8,
    /// Its movement points.
    #[schema(minimum = 1, maximum = 20)]
    pub movement: u8,
    /// How many one activation moves without a leader.
    #[schema(minimum = 1, maximum = 6)]
    pub together: u8,
    pub origin: Origin,
}

/// A leader.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Leader)]
pub struct Leader {
    pub id: Id,
    /// His name.
    #[schema(max_length = 200)]
    pub name: String,
    pub side: Side,
    /// His seniority: 1 is the most senior.
    #[schema(minimum = 1, maximum = 99)]
    pub rank: u8,
    /// How many units he leads.
    #[schema(minimum = 1, maximum = 20)]
    pub command: u8,
    /// How many units he improves in attack.
    #[schema(maximum = 9)]
    pub attack: u8,
    /// How many units he improves in defence.
    #[schema(maximum = 9)]
    pub defence: u8,
    /// Whether he helps British alliances with the Iroquois, as Johnson does.
    #[serde(default)]
    pub envoy: bool,
    pub origin: Origin,
}

/// A British or French unit.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Unit)]
pub struct Unit {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    pub side: Side,
    pub kind: UnitKind,
    pub origin: Origin,
}

/// A Native nation's war party.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Tribe)]
pub struct Tribe {
    pub id: Id,
    /// The nation's name.
    #[schema(max_length = 200)]
    pub name: String,
    /// A map edge's box, for allies of the French alone, or a village, for an Iroquois nation.
    pub home: Id,
    pub origin: Origin,
}

/// Pieces that start together.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Deployment)]
pub struct Deployment {
    /// A hex, box or site.
    pub at: Id,
    /// Leaders and units.
    #[schema(max_items = 128)]
    pub pieces: Vec<Id>,
    /// It applies only with this module.
    pub with: Option<Module>,
    /// It applies only without this module.
    pub without: Option<Module>,
    pub origin: Origin,
}
