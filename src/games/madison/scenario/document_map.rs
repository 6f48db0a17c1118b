//! The map in a scenario document.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::side::Side;
use crate::engine::{Id, Origin};

/// A place on land.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Space)]
pub struct Space {
    pub id: Id,
    /// Its name.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    /// Whose home territory it is.
    pub home: Side,
    /// In thousandths of a degree east.
    #[schema(minimum = -180_000, maximum = 180_000)]
    pub longitude: i32,
    /// In thousandths of a degree north.
    #[schema(minimum = -85_000, maximum = 85_000)]
    pub latitude: i32,
    pub terrain: Terrain,
    /// What an occupier scores, and the strength that it needs.
    #[serde(default)]
    #[schema(maximum = 20)]
    pub value: u8,
    /// What its fort adds to a defender's strength.
    #[serde(default)]
    #[schema(maximum = 20)]
    pub fort: u8,
    /// How many units of troops can winter here.
    #[schema(maximum = 128)]
    pub quarters: u8,
    /// The lake that makes it a lakeside town.
    pub lake: Option<Id>,
    /// Whether its home side draws supply from it.
    #[serde(default)]
    pub supply_source: bool,
    /// Whether the enemy wins by occupying it, in supply, at the end of a winter while ahead on points. In revision 1
    /// the end of any turn will do, at any score.
    #[serde(default)]
    pub decisive: bool,
    /// Whether an attack on it over an invasion route takes the heavier penalty.
    #[serde(default)]
    pub wide_river: bool,
    pub origin: Origin,
}

/// The ground of a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Terrain)]
pub enum Terrain {
    Clear,
    Forest,
}

/// A lake and its control box.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Lake)]
pub struct Lake {
    pub id: Id,
    /// Its name.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    /// In thousandths of a degree east.
    #[schema(minimum = -180_000, maximum = 180_000)]
    pub longitude: i32,
    /// In thousandths of a degree north.
    #[schema(minimum = -85_000, maximum = 85_000)]
    pub latitude: i32,
    /// What control of it scores.
    #[schema(maximum = 20)]
    pub value: u8,
    /// Another lake that ships and supply can reach from this one, and return from.
    pub joins: Option<Id>,
    pub origin: Origin,
}

/// A route between two spaces, usable both ways.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Link)]
pub struct Link {
    pub from: Id,
    pub to: Id,
    pub kind: LinkKind,
    pub origin: Origin,
}

/// The kind of a route over land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::LinkKind)]
pub enum LinkKind {
    Road,
    Trail,
    InvasionRoute,
}

/// A fort that is finished at the start of a turn, if no enemy troops stand there.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::FortPlan)]
pub struct FortPlan {
    /// The turn, counted from spring 1812.
    #[schema(minimum = 1, maximum = 9)]
    pub turn: u8,
    pub at: Id,
    /// Its strength.
    #[schema(minimum = 1, maximum = 20)]
    pub fort: u8,
    pub origin: Origin,
}
