//! One shape for point maps, hex maps and the open table.

use std::fmt::Display;

use serde::Serialize;
use utoipa::ToSchema;

pub use super::point::{Point, Stop};
use super::{Id, overlay::Overlay, wording::capitalised};

/// A position, ready to draw.
///
/// A ruleset gives coordinates in the terms of its [`Layout`], with y growing northward. The service
/// turns them into drawing units, with y growing downward, and adds a map's lakes and coasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub layout: Layout,
    /// The moment shown, such as "June II 1763: movement".
    pub caption: String,
    /// Water and terrain, from the bottom layer up.
    pub areas: Vec<Area>,
    /// Towns, forts, points and hexes.
    pub places: Vec<Place>,
    /// Routes between places, and on a hex map what lies between two hexes.
    pub links: Vec<Link>,
    /// The units that the viewer can see.
    pub pieces: Vec<Piece>,
    /// Scores and other running figures.
    pub tracks: Vec<Track>,
    /// The service adds the last moves, from the story.
    pub overlays: Vec<Overlay>,
}

/// The kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = board::Layout)]
pub enum Layout {
    /// Linked points. A ruleset gives longitude and latitude in thousandths of a degree.
    Map,
    /// Every place is a pointed-top hex. A ruleset gives centres 100 apart along a row, with rows
    /// 87 apart.
    PointedHexes,
    /// An open table, with no places but landmarks. A ruleset gives its own units.
    Table,
}

/// Something that a printed counter or map would show, in display words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = board::Fact)]
pub struct Fact {
    /// What it is about, such as "Movement".
    pub label: String,
    /// What it says, such as "4 points".
    pub value: String,
}

impl Fact {
    pub fn new(label: impl Display, value: impl Display) -> Self {
        Self { label: capitalised(&label.to_string()), value: capitalised(&value.to_string()) }
    }
}

/// What the ground is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = board::Terrain)]
pub enum Terrain {
    Clear,
    Woods,
    Hill,
    Mountain,
    Swamp,
    Water,
    Enclosure,
}

/// A stretch of water or terrain. On a table, the first is the table itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = board::Area)]
pub struct Area {
    /// Its id among the components, unless it is only scenery.
    pub id: Option<Id>,
    /// Its name, if it should be labelled.
    pub name: Option<String>,
    pub terrain: Terrain,
    pub shape: Shape,
}

/// The outline of an area.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = board::Shape)]
pub enum Shape {
    /// A closed outline.
    Polygon {
        /// Its corners, in order.
        points: Vec<Point>,
    },
    /// A disc.
    Circle {
        centre: Point,
        /// Its radius.
        radius: i32,
    },
    /// A line of some width, such as a river.
    Band {
        /// Its middle line.
        points: Vec<Point>,
        /// From bank to bank.
        width: i32,
    },
}

/// Somewhere that pieces can be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = board::Place)]
pub struct Place {
    pub id: Id,
    /// Empty for a hex with no name.
    pub name: String,
    #[serde(flatten)]
    pub point: Point,
    pub kind: PlaceKind,
    pub terrain: Terrain,
    /// The seat that holds it.
    pub owner: Option<&'static str>,
    /// Its worth in points.
    pub value: Option<i32>,
    /// What has befallen it.
    pub marks: Vec<Mark>,
    /// All that a player may want to know of it.
    pub facts: Vec<Fact>,
}

/// What stands at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = board::PlaceKind)]
pub enum PlaceKind {
    /// Nothing: a waypoint or a plain hex.
    Point,
    Town,
    City,
    Fort,
    /// A Native town or camp.
    Village,
    /// A lake or sea point, for ships.
    Water,
}

/// The condition of a place or piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = board::Mark)]
pub enum Mark {
    Besieged,
    Battle,
    Ruined,
    Raided,
    Blockaded,
    Port,
    Reduced,
    Unsupplied,
    Unloaded,
    /// The piece or force that is acting now.
    Active,
}

impl Mark {
    /// The marks whose conditions hold.
    pub fn those(candidates: impl IntoIterator<Item = (bool, Self)>) -> Vec<Self> {
        candidates.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).collect()
    }
}

/// What joins two places.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = board::Link)]
pub struct Link {
    pub from: Id,
    pub to: Id,
    pub kind: LinkKind,
}

/// A route from centre to centre, or a hexside that runs between the two places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = board::LinkKind)]
pub enum LinkKind {
    Road,
    Trail,
    /// A hard crossing or an invasion route.
    Crossing,
    /// For boats.
    Waterway,
    /// For ships.
    Sailing,
    RiverHexside,
    LakeHexside,
}

/// A counter or figure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = board::Piece)]
pub struct Piece {
    pub id: Id,
    /// Its name.
    pub name: String,
    /// The side that owns it.
    pub seat: &'static str,
    pub kind: PieceKind,
    /// The place that it is at, or null on an open table.
    pub place: Option<Id>,
    /// Read only on an open table: elsewhere the service sets it to the place's.
    #[serde(flatten)]
    pub point: Point,
    /// Its strength, in the game's own measure.
    pub strength: Option<i32>,
    /// Its condition.
    pub marks: Vec<Mark>,
    /// All that a player may want to know of it.
    pub facts: Vec<Fact>,
}

/// What a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = board::PieceKind)]
pub enum PieceKind {
    Leader,
    Regulars,
    /// Militia, rangers, woodsmen and traders.
    Irregulars,
    Warriors,
    Artillery,
    Ship,
    Boats,
    Civilians,
}

/// A score or other running figure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = board::Track)]
pub struct Track {
    /// What is counted.
    pub name: String,
    /// Where it stands.
    pub value: String,
    /// The side whose figure it is.
    pub seat: Option<&'static str>,
}
