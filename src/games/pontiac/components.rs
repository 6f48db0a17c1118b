//! The scenario document, and a game's options.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::tables::{BattleTable, FortClass, Placement, SquallTables};
use crate::engine::{Id, Origin, tabletop::BattleMode};

/// A scenario of Pontiac's War.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Components)]
pub struct Components {
    /// The regions of the map, in the order that they roll.
    #[schema(min_items = 1, max_items = 12)]
    pub areas: Vec<Area>,
    /// The points of the map.
    #[schema(min_items = 1, max_items = 128)]
    pub places: Vec<Place>,
    /// The routes between them.
    #[schema(max_items = 400)]
    pub links: Vec<Link>,
    /// The regiments that units belong to.
    #[schema(max_items = 32)]
    pub regiments: Vec<Regiment>,
    /// Companies, headquarters, traders and ships.
    #[schema(min_items = 1, max_items = 128)]
    pub units: Vec<Unit>,
    /// The name of each turn.
    #[schema(min_items = 1, max_items = 32)]
    pub turns: Vec<String>,
    pub placement: Placement,
    /// What larger forts have, from the smallest class up.
    #[schema(max_items = 12)]
    pub fort_classes: Vec<FortClass>,
    pub squalls: SquallTables,
    pub battles: BattleTable,
    /// Where units start. The players place any that are left out, but traders must be listed.
    #[schema(max_items = 128)]
    pub deployment: Vec<Posting>,
}

/// Choices made when a game is created.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = pontiac::Options)]
pub struct Options {
    pub battles: BattleMode,
    /// Use the editor's milder squall table.
    pub mild_squalls: bool,
}

/// A region of the map.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Area)]
pub struct Area {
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
pub struct Place {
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

/// A regiment. If its id is also a seat's, a player can be seated to command it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Regiment)]
pub struct Regiment {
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
pub struct Unit {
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
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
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
