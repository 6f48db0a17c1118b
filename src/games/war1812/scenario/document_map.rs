//! The document's places, links and waters.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::side::Side;
use crate::engine::{Id, Origin};

/// A place on the map.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Place)]
pub struct ListedPlace {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    /// Latitude, in thousandths of a degree.
    #[schema(minimum = -85000, maximum = 85000)]
    pub lat: i32,
    /// Longitude, in thousandths of a degree.
    #[schema(minimum = -180000, maximum = 180000)]
    pub lon: i32,
    pub kind: PlaceKind,
    pub country: Country,
    pub side: Option<Side>,
    /// Its victory points.
    #[serde(default)]
    #[schema(maximum = 100)]
    pub points: u8,
    /// Whether it is a major city or port, where supply lines start.
    #[serde(default)]
    pub supply: bool,
    /// Whether its first owner's orders start from here.
    #[serde(default)]
    pub headquarters: bool,
    /// Whether British reinforcements can land here.
    #[serde(default)]
    pub landing: bool,
    /// Whether it has works that help its holder in battle.
    #[serde(default)]
    pub fortified: bool,
    /// The fewest men who can take or raid it from its first owner. Since revision 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 100000)]
    pub home_guard: Option<u32>,
    pub region: Option<Id>,
    pub yard: Option<Id>,
    pub origin: Origin,
}

/// What stands at a place. A village is a Native town.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = war1812::PlaceKind)]
pub enum PlaceKind {
    City,
    Town,
    Fort,
    Village,
}

/// The country around a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = war1812::Country)]
pub enum Country {
    Developed,
    Open,
    Wilderness,
}

/// A route between two places. A river runs from `from` down to `to`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Link)]
pub struct ListedLink {
    pub from: Id,
    pub to: Id,
    pub kind: LinkKind,
    /// Its length.
    #[schema(minimum = 2, maximum = 3000)]
    pub miles: u16,
    pub waters: Option<Id>,
    /// Whether setting out on it means crossing a river, a lake or another obstacle.
    #[serde(default)]
    pub obstacle: bool,
    pub origin: Origin,
}

/// The going on a link. Only Britain can use `ocean`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = war1812::LinkKind)]
pub enum LinkKind {
    Road,
    Open,
    Wilderness,
    River,
    Lake,
    Coast,
    Ocean,
}

impl LinkKind {
    pub fn is_water(self) -> bool {
        !matches!(self, Self::Road | Self::Open | Self::Wilderness)
    }
}

/// A lake or a coastal area.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Waters)]
pub struct ListedWaters {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    /// True for a lake, false for a coastal area.
    pub lake: bool,
    /// Whether it is a British coast, which Britain can use without blockading it.
    #[serde(default)]
    pub british: bool,
    /// The most guns of a ship that can be built on it.
    #[schema(maximum = 200)]
    pub largest_ship: u32,
    pub origin: Origin,
}
