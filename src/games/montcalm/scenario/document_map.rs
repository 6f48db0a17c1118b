//! The map's part of the scenario document.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{document_options::Module, side::Side};
use crate::engine::{Id, Origin};

/// The hex grid. Hexes have pointed tops, rows count northward, and even rows sit half a hex to the east.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::HexMap)]
pub struct HexMap {
    pub origin: Origin,
    /// Every hex.
    #[schema(min_items = 1, max_items = 1000)]
    pub hexes: Vec<Hex>,
}

/// One hex.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Hex)]
pub struct Hex {
    /// Four digits: the row, then the column.
    pub id: Id,
    pub terrain: Terrain,
}

/// What fills a hex. Nothing enters a lake or the sea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Terrain)]
pub enum Terrain {
    Clear,
    Woods,
    Mountain,
    Lake,
    Sea,
}

impl Terrain {
    pub fn is_land(self) -> bool {
        !matches!(self, Self::Lake | Self::Sea)
    }
}

/// A place off the map: a port reached by sea, or a map edge's Native country.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::OffMapBox)]
pub struct OffMapBox {
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    pub terrain: Terrain,
    /// The row at which it is drawn.
    #[schema(minimum = -9, maximum = 109)]
    pub row: i32,
    /// The column at which it is drawn.
    #[schema(minimum = -9, maximum = 109)]
    pub column: i32,
    /// For a map edge, the hexes where its tribes arrive and French leaders leave and return.
    #[serde(default)]
    #[schema(max_items = 12)]
    pub entries: Vec<Id>,
    /// It exists only with this module.
    pub with: Option<Module>,
    pub origin: Origin,
}

/// A settlement, village, fort, port or fortress.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Site)]
pub struct SiteSpec {
    /// Commands accept it in place of its hex's number.
    pub id: Id,
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    /// Its hex or box.
    pub place: Id,
    pub kind: SiteKind,
    /// Its first holder. A village has none.
    pub side: Option<Side>,
    /// The political shifts for taking it. From revision 2 a settlement gives them only after a battle.
    #[schema(maximum = 9)]
    pub value: u8,
    /// What it adds to its first holder's militia against demobilisation. From revision 2 any walls add at least 1.
    #[serde(default)]
    #[schema(maximum = 9)]
    pub militia_bonus: u8,
    /// When its first holder is attacked here, militia turn out until there are so many. From revision 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 9)]
    pub alarm: Option<u8>,
    /// A side that has lost all its key sites at a year's end capitulates.
    #[serde(default)]
    pub key: bool,
    /// With the Louisbourg module, its first holder gets no Regulars or leaders while it is lost.
    #[serde(default)]
    pub lifeline: bool,
    /// With the Movement module, no ship comes or goes in winter.
    #[serde(default)]
    pub icebound: bool,
    /// With the Reinforcements module, no militia arrives here.
    #[serde(default)]
    pub remote: bool,
    /// The turn of the game, counted from 1, at whose start it is built. Without one it stands from the outset.
    #[schema(minimum = 1, maximum = 120)]
    pub built: Option<u8>,
    /// It exists only with this module.
    pub with: Option<Module>,
    pub moved: Option<Relocation>,
    pub origin: Origin,
}

/// What stands at a site. A village is an Iroquois settlement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::SiteKind)]
pub enum SiteKind {
    Settlement,
    Village,
    Fort,
    Port,
    Fortress,
}

impl SiteKind {
    pub fn has_walls(self) -> bool {
        matches!(self, Self::Fort | Self::Port | Self::Fortress)
    }

    pub fn has_harbour(self) -> bool {
        matches!(self, Self::Port | Self::Fortress)
    }
}

/// Where a module moves a site.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Relocation)]
pub struct Relocation {
    pub by: Module,
    pub to: Id,
}

/// A river or narrow lake, running along hexsides.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Waterway)]
pub struct Waterway {
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    pub kind: WaterKind,
    /// Each is two neighbouring hexes, written `1703/1802`.
    #[schema(max_items = 200)]
    pub hexsides: Vec<String>,
    /// It exists only with this module.
    pub with: Option<Module>,
    /// It exists only without this module.
    pub without: Option<Module>,
    pub origin: Origin,
}

/// The water along a hexside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::WaterKind)]
pub enum WaterKind {
    River,
    Lake,
}

/// A road from hex to hex.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = montcalm::Road)]
pub struct Road {
    /// Its name.
    #[schema(max_length = 200)]
    pub name: String,
    /// Its hexes, in order.
    #[schema(max_items = 200)]
    pub hexes: Vec<Id>,
    /// It exists only with this module.
    pub with: Option<Module>,
    pub origin: Origin,
}
