//! The map as a graph, with the distances and travel times between its places.

use smallvec::SmallVec;

use super::{
    document_map::LinkKind,
    indexes::{Link, Place, Waters},
};
use crate::engine::{Each, Numbered, PointMap};

pub type Path = SmallVec<[Link; 16]>;

/// The limit in the document's schema.
pub const MOST_WATERS: usize = 32;
/// Time on the move is counted in these, since every daily rate divides it.
pub const TICKS_PER_DAY: u32 = 300;
/// The travel time where there is no way. A real time can be added to it without overflow.
pub const UNREACHABLE: u32 = u32::MAX / 4;

pub const ROAD_MILES_PER_DAY: u32 = 10;
pub const WILDERNESS_MILES_PER_DAY: u32 = 5;
pub const DOWNSTREAM_MILES_PER_DAY: u32 = 25;
pub const UPSTREAM_MILES_PER_DAY: u32 = 15;
pub const COASTAL_MILES_PER_DAY: u32 = 20;

/// A link, with its ends looked up.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub link: Link,
    /// On a river, the upstream end.
    pub from: Place,
    pub to: Place,
    pub miles: u16,
    pub kind: LinkKind,
    pub waters: Option<Waters>,
    pub has_obstacle: bool,
}

impl Way {
    pub fn is_water(&self) -> bool {
        self.kind.is_water()
    }

    pub fn has_end(&self, place: Place) -> bool {
        self.from == place || self.to == place
    }

    pub fn other_end(&self, end: Place) -> Place {
        if self.from == end { self.to } else { self.from }
    }

    /// war1812.march and war1812.boats, for a force that is going away from `start`.
    pub fn ticks_per_mile(&self, start: Place, is_light: bool) -> u32 {
        let at_rate = |miles_per_day| TICKS_PER_DAY / miles_per_day;
        match self.kind {
            LinkKind::Wilderness if !is_light => at_rate(WILDERNESS_MILES_PER_DAY),
            LinkKind::Road | LinkKind::Open | LinkKind::Wilderness => at_rate(ROAD_MILES_PER_DAY),
            LinkKind::River if start == self.from => at_rate(DOWNSTREAM_MILES_PER_DAY),
            LinkKind::River => at_rate(UPSTREAM_MILES_PER_DAY),
            LinkKind::Lake | LinkKind::Coast | LinkKind::Ocean => at_rate(COASTAL_MILES_PER_DAY),
        }
    }

    pub fn ticks(&self, start: Place, is_light: bool) -> u32 {
        u32::from(self.miles) * self.ticks_per_mile(start, is_light)
    }
}

/// A figure from each place to each other, with no enemy about.
type Distances = Each<Place, Each<Place, u32>>;

pub struct Map {
    pub graph: PointMap<Place, Link>,
    pub ways: Each<Link, Way>,
    /// For a land link, the waterway that joins the same two places.
    pub waterway_beside: Each<Link, Option<Link>>,
    miles: Distances,
    ticks_on_foot: Distances,
    ticks_with_boats: Distances,
    /// For each place, all the others by rising travel time.
    nearest: Each<Place, Vec<Place>>,
}

impl Map {
    pub(super) fn new(places: usize, ways: Each<Link, Way>) -> Self {
        let mut graph = PointMap::new(places);
        for way in ways.values() {
            graph.join(way.from, way.to, way.link);
        }
        let waterway_beside = ways.map(|way| waterway_beside(way, &ways));

        let least_ticks = |may_use_boats: bool| {
            graph.all_costs(UNREACHABLE, |from, exit| {
                let way: &Way = &ways[exit.link];
                (may_use_boats || !way.is_water()).then(|| way.ticks(from, true))
            })
        };
        let (ticks_on_foot, ticks_with_boats) = (least_ticks(false), least_ticks(true));
        let miles = graph.all_costs(UNREACHABLE, |_, exit| Some(ways[exit.link].miles.into()));
        let nearest = Each::from_fn(places, |from| others_by_time(from, &ticks_with_boats[from]));

        Self { graph, ways, waterway_beside, miles, ticks_on_foot, ticks_with_boats, nearest }
    }

    pub fn has_link(&self, link: Link) -> bool {
        link.position() < self.ways.len()
    }

    pub fn ways_from(&self, place: Place) -> impl Iterator<Item = &Way> {
        self.graph.exits(place).iter().map(|exit| &self.ways[exit.link])
    }

    pub fn ways_along(&self, path: &[Link]) -> impl Iterator<Item = &Way> {
        path.iter().map(|&link| &self.ways[link])
    }

    /// The places along a path, both ends included.
    pub fn stops(&self, start: Place, path: &[Link]) -> impl Iterator<Item = Place> {
        let onward = self.ways_along(path).scan(start, |here, way| {
            *here = way.other_end(*here);
            Some(*here)
        });
        std::iter::once(start).chain(onward)
    }

    pub fn end_of(&self, start: Place, path: &[Link]) -> Place {
        self.ways_along(path).fold(start, |here, way| way.other_end(here))
    }

    pub fn miles(&self, from: Place, to: Place) -> u32 {
        self.miles[from][to]
    }

    /// The least time that any force could take.
    pub fn ticks(&self, from: Place, to: Place, may_use_boats: bool) -> u32 {
        let table = if may_use_boats { &self.ticks_with_boats } else { &self.ticks_on_foot };
        table[from][to]
    }

    /// Every other place, the quickest to reach first.
    pub fn nearest(&self, place: Place) -> impl Iterator<Item = Place> {
        self.nearest[place].iter().copied()
    }
}

fn waterway_beside(way: &Way, ways: &Each<Link, Way>) -> Option<Link> {
    if way.is_water() {
        return None;
    }
    let mut waterways = ways.values().filter(|other| other.is_water());
    waterways.find(|other| other.has_end(way.from) && other.has_end(way.to)).map(|other| other.link)
}

fn others_by_time(from: Place, ticks: &Each<Place, u32>) -> Vec<Place> {
    let mut others: Vec<Place> = ticks.indexes().filter(|&to| to != from).collect();
    others.sort_by_key(|&to| ticks[to]);
    others
}
