//! The scenario document: the map and the forces. Its tables are in `tables`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    tables::{Combat, Nation, QualityRow, Region, ShipClass, Turnout},
    terms::{Date, Quality, Service, Side, Troops},
};
use crate::engine::{Id, Origin};

/// A scenario of the War of 1812 campaign.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Components)]
pub struct Components {
    pub setup: Setup,
    /// The places of the map.
    #[schema(min_items = 2, max_items = 128)]
    pub places: Vec<Place>,
    /// The routes between them. Events name a link by its position here, from 0.
    #[schema(max_items = 255)]
    pub links: Vec<Link>,
    /// The lakes and coastal areas.
    #[schema(max_items = 32)]
    pub waters: Vec<Waters>,
    /// The units present at the outbreak, and the British ones that come later.
    #[schema(max_items = 300)]
    pub units: Vec<ListedUnit>,
    /// The Royal Navy's squadrons that come free of charge.
    #[schema(max_items = 20)]
    pub squadrons: Vec<Squadron>,
    /// The ships afloat at the outbreak.
    #[schema(max_items = 100)]
    pub ships: Vec<ListedShip>,
    /// The commanders of the `historical_commanders` option, in the order in which they come.
    #[schema(max_items = 100)]
    pub commanders: Vec<ListedCommander>,
    /// Table I: the American recruiting regions.
    #[schema(max_items = 20)]
    pub regions: Vec<Region>,
    /// Table II: quality, by rising 2d6 roll.
    #[schema(min_items = 1, max_items = 16)]
    pub quality: Vec<QualityRow>,
    /// Table III: turnout, by rating.
    #[schema(max_items = 10)]
    pub turnout: Vec<Turnout>,
    /// Table IV: the ships that can be built.
    #[schema(max_items = 12)]
    pub ship_classes: Vec<ShipClass>,
    /// Tables V and VI: the Native nations, in the order in which they roll.
    #[schema(max_items = 40)]
    pub nations: Vec<Nation>,
    pub combat: Combat,
}

/// The calendar, and figures that the article does not give.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Setup)]
pub struct Setup {
    /// The first month played in 1812, from 1 to 12.
    #[schema(minimum = 1, maximum = 12)]
    pub first_month: u16,
    /// The campaign ends with this year.
    #[schema(minimum = 1812, maximum = 1816)]
    pub last_year: u16,
    /// Britain's victory points at the outbreak.
    #[schema(maximum = 199)]
    pub victory_points: u16,
    /// The largest force that can live off its own side's settled country.
    pub forage_men: u32,
    /// The men that a force needs to take or raid a place, for each of its points.
    #[schema(maximum = 1000)]
    pub men_to_take: u32,
    /// The men of a bought regiment.
    #[schema(minimum = 1, maximum = 2000)]
    pub regiment_men: u32,
    /// The men of a bought or free battery.
    #[schema(minimum = 1, maximum = 2000)]
    pub battery_men: u32,
    /// The guns of the half squadron that blockades one area.
    #[schema(maximum = 2000)]
    pub blockader_guns: u32,
    pub origin: Origin,
}

/// A place on the map.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Place)]
pub struct Place {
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
pub struct Link {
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

/// A lake or a coastal area.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Waters)]
pub struct Waters {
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
pub struct Squadron {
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
