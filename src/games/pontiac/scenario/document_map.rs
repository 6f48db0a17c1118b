//! The map, as a document gives it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{Id, Origin};

/// A region of the map.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Area)]
pub struct AreaEntry {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    /// Its neighbours. A border need be listed on one side only.
    #[schema(max_items = 12)]
    pub borders: Vec<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub uprising: Option<Uprising>,
    pub origin: Origin,
}

/// How an area can go to war. An area without one follows the rules of the East.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Uprising)]
pub struct Uprising {
    /// The nations that take up arms there.
    #[schema(max_length = 200)]
    pub nations: String,
    /// Added to the die for its starting index.
    #[schema(maximum = 4)]
    pub index_bonus: u8,
    /// What the Native side scores for each turn of war there.
    #[schema(maximum = 200)]
    pub points: u8,
}

/// A point of the map.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Place)]
pub struct PlaceEntry {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    pub kind: PlaceKind,
    pub area: Id,
    /// A fort's strength and points.
    #[serde(default)]
    #[schema(maximum = 100)]
    pub value: u8,
    /// How many companies may start in a city.
    #[serde(default)]
    #[schema(maximum = 128)]
    pub capacity: u8,
    /// Whether ships may start and be repaired at this fort.
    #[serde(default)]
    pub port: bool,
    /// Thousandths of a degree north.
    #[schema(minimum = -85000, maximum = 85000)]
    pub latitude: i32,
    /// Thousandths of a degree east.
    #[schema(minimum = -180000, maximum = 180000)]
    pub longitude: i32,
    pub origin: Origin,
}

/// What a point is. A box is open country, and a lake is for ships alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::PlaceKind)]
pub enum PlaceKind {
    Fort,
    City,
    Box,
    Lake,
}

/// A two-way route.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Link)]
pub struct Link {
    pub from: Id,
    pub to: Id,
    /// The means that can use it.
    #[schema(min_items = 1, max_items = 3)]
    pub by: Vec<Means>,
    pub origin: Origin,
}

/// A way of travelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::Means)]
pub enum Means {
    Land,
    Batteaux,
    Ship,
}
