//! The spaces and lakes, and the ways between them by land and by water.

use super::{
    document_map::{Lake, Link, LinkKind, Space, Terrain},
    indexes::{Place, Places},
    side::Side,
};
use crate::engine::{Catalogue, Each, Id, PointMap};

/// The map as the document gives it, for drawing.
pub struct Chart {
    pub spaces: Vec<Space>,
    pub lakes: Vec<Lake>,
    pub links: Vec<Link>,
}

/// What is printed at a place. A lake has only a name and a value.
pub struct Site {
    pub id: Id,
    pub name: String,
    pub value: i32,
    pub fort: u8,
    pub quarters: u8,
    pub is_forest: bool,
    pub has_wide_river: bool,
}

pub struct Map {
    pub spaces: Places,
    pub lakes: Places,
    /// Each side's home territory.
    pub homes: [Places; 2],
    pub supply_sources: Places,
    /// The towns that are worth points.
    pub valuable: Places,
    pub decisive: Places,
    pub routes: PointMap<Place, Route>,
    /// Where the routes lead.
    pub neighbours: Each<Place, Places>,
    /// The lake that a place is on, or that it is.
    pub lake_of: Each<Place, Option<Place>>,
    /// Where a vessel can sail in one leg.
    pub waters: Each<Place, Places>,
    /// Where a supply line can go next: along a route, or to or from a lake.
    pub supply_links: Each<Place, Places>,
    pub(super) distances: Each<Place, Each<Place, u32>>,
}

/// A link over land.
#[derive(Clone, Copy)]
pub struct Route {
    pub kind: LinkKind,
    pub cost: u8,
}

impl Map {
    /// The towns on the lake that `place` is, or is on, other than itself.
    pub fn shore(&self, place: Place) -> Places {
        self.waters[place] & self.spaces
    }

    pub fn home_side(&self, space: Place) -> Side {
        let home = Side::BOTH.into_iter().find(|&side| self.homes[side].contains(space));
        home.expect("every space is in one side's territory")
    }

    /// How deep in enemy territory a place lies, in movement points.
    pub fn distance_from_home(&self, side: Side, place: Place) -> u32 {
        let distances = self.homes[side].iter().map(|home| self.distance(place, home));
        distances.min().expect("a checked map gives each side a source of supply")
    }

    /// In movement points, with nothing in the way and a lake as slow going.
    pub fn distance(&self, from: Place, to: Place) -> u32 {
        self.distances[from][to]
    }
}

impl Chart {
    pub(super) fn places(&self) -> Catalogue<Place, Site> {
        let spaces = self.spaces.iter().map(Site::of_space);
        let lakes = self.lakes.iter().map(Site::of_lake);
        Catalogue::new("place", spaces.chain(lakes), |site| site.id)
    }
}

impl Site {
    fn of_space(space: &Space) -> Self {
        Self {
            id: space.id,
            name: space.name.clone(),
            value: space.value.into(),
            fort: space.fort,
            quarters: space.quarters,
            is_forest: space.terrain == Terrain::Forest,
            has_wide_river: space.wide_river,
        }
    }

    fn of_lake(lake: &Lake) -> Self {
        Self {
            id: lake.id,
            name: lake.name.clone(),
            value: lake.value.into(),
            fort: 0,
            quarters: 0,
            is_forest: false,
            has_wide_river: false,
        }
    }
}
