//! The map as a graph, and searches over it.

use std::{cmp::Reverse, collections::BinaryHeap};

use smallvec::SmallVec;

use super::components::LinkKind;
use crate::engine::{self, distances};

/// A position in the scenario's list of places.
pub type PlaceIx = u8;
/// A position in the scenario's list of links.
pub type LinkIx = u8;
pub type Path = SmallVec<[LinkIx; 16]>;

/// Time on the move is counted in these, since every daily rate divides it.
pub const TICKS_PER_DAY: u32 = 300;
pub const UNREACHABLE: u32 = u32::MAX / 4;
const MOST_PLACES: usize = Set::CAPACITY;

pub struct Map {
    ways: Vec<Way>,
    exits: Vec<Vec<LinkIx>>,
    /// Between any two places, with no enemy about.
    miles: Vec<Vec<u32>>,
    ticks_on_foot: Vec<Vec<u32>>,
    ticks_with_boats: Vec<Vec<u32>>,
    /// For each place, all the others by rising travel time.
    nearest: Vec<Vec<PlaceIx>>,
}

/// A link, with its ends looked up.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub link: LinkIx,
    pub ends: [PlaceIx; 2],
    pub miles: u16,
    pub kind: LinkKind,
    pub waters: Option<u8>,
    pub obstacle: bool,
    /// The waterway that runs beside a land link.
    pub beside: Option<LinkIx>,
}

/// A set of up to 128 places, or waters.
pub type Set = engine::Set<u8, 2>;

/// What a search found.
pub struct Found {
    pub goal: PlaceIx,
    pub cost: u32,
    /// From the goal back to the start.
    pub path: Path,
}

impl Map {
    pub fn new(places: usize, mut ways: Vec<Way>) -> Self {
        let mut exits = vec![Vec::new(); places];
        for at in 0..ways.len() {
            let way = ways[at];
            way.ends.iter().for_each(|&end| exits[usize::from(end)].push(way.link));
            let runs_beside = |other: &&Way| other.is_water() && way.ends.iter().all(|end| other.ends.contains(end));
            ways[at].beside = ways.iter().find(runs_beside).filter(|_| !way.is_water()).map(|other| other.link);
        }
        let empty = Vec::new;
        let mut map = Self {
            ways,
            exits,
            miles: empty(),
            ticks_on_foot: empty(),
            ticks_with_boats: empty(),
            nearest: Vec::new(),
        };
        map.miles = map.all_costs(|_, way| Some(way.miles.into()));
        map.ticks_on_foot = map.all_costs(|from, way| (!way.is_water()).then(|| way.ticks(from, true)));
        map.ticks_with_boats = map.all_costs(|from, way| Some(way.ticks(from, true)));
        let by_time = |from: PlaceIx| {
            let mut others: Vec<PlaceIx> = map.places().filter(|&to| to != from).collect();
            others.sort_by_key(|&to| map.ticks(from, to, true));
            others
        };
        map.nearest = map.places().map(by_time).collect();
        map
    }

    pub fn places(&self) -> impl Iterator<Item = PlaceIx> + use<> {
        0..self.exits.len() as u8
    }

    pub fn way(&self, link: LinkIx) -> &Way {
        &self.ways[usize::from(link)]
    }

    pub fn has_link(&self, link: LinkIx) -> bool {
        usize::from(link) < self.ways.len()
    }

    pub fn exits(&self, place: PlaceIx) -> impl Iterator<Item = &Way> {
        self.exits[usize::from(place)].iter().map(|&link| self.way(link))
    }

    pub fn miles(&self, from: PlaceIx, to: PlaceIx) -> u32 {
        self.miles[usize::from(from)][usize::from(to)]
    }

    /// The least time that any force could take.
    pub fn ticks(&self, from: PlaceIx, to: PlaceIx, boats: bool) -> u32 {
        let table = if boats { &self.ticks_with_boats } else { &self.ticks_on_foot };
        table[usize::from(from)][usize::from(to)]
    }

    pub fn nearest(&self, place: PlaceIx) -> impl Iterator<Item = PlaceIx> {
        self.nearest[usize::from(place)].iter().copied()
    }

    /// The places along a path, both ends included.
    pub fn stops(&self, start: PlaceIx, path: &[LinkIx]) -> impl Iterator<Item = PlaceIx> {
        let onward = path.iter().scan(start, |at, &link| {
            *at = self.way(link).other_end(*at);
            Some(*at)
        });
        std::iter::once(start).chain(onward)
    }

    /// The cheapest path to a goal. `estimate` may not exceed the true cost that remains.
    pub fn search(
        &self,
        start: PlaceIx,
        cost: impl Fn(PlaceIx, &Way) -> Option<u32>,
        estimate: impl Fn(PlaceIx) -> u32,
        mut is_goal: impl FnMut(PlaceIx, u32) -> bool,
    ) -> Option<Found> {
        let (mut best, mut came_by, mut settled) = ([UNREACHABLE; MOST_PLACES], [0; MOST_PLACES], Set::default());
        let mut frontier = BinaryHeap::with_capacity(32);
        best[usize::from(start)] = 0;
        frontier.push(Reverse((0, start)));
        while let Some(Reverse((_, at))) = frontier.pop() {
            if settled.contains(at) {
                continue;
            }
            settled.set(at, true);
            let so_far = best[usize::from(at)];
            if is_goal(at, so_far) {
                let (mut path, mut back) = (Path::new(), at);
                while back != start {
                    path.push(came_by[usize::from(back)]);
                    back = self.way(came_by[usize::from(back)]).other_end(back);
                }
                return Some(Found { goal: at, cost: so_far, path });
            }
            for way in self.exits(at) {
                let to = way.other_end(at);
                let Some(step) = cost(at, way).filter(|_| !settled.contains(to)) else { continue };
                if so_far + step < best[usize::from(to)] {
                    (best[usize::from(to)], came_by[usize::from(to)]) = (so_far + step, way.link);
                    frontier.push(Reverse((so_far + step + estimate(to), to)));
                }
            }
        }
        None
    }

    fn all_costs(&self, cost: impl Fn(PlaceIx, &Way) -> Option<u32>) -> Vec<Vec<u32>> {
        let cost = &cost;
        let steps = |at| self.exits(at).filter_map(move |way| Some((way.other_end(at), cost(at, way)?)));
        let from = |start| distances(self.exits.len(), start, steps).map(|cost| cost.unwrap_or(UNREACHABLE)).collect();
        self.places().map(from).collect()
    }
}

impl Way {
    pub fn is_water(&self) -> bool {
        !matches!(self.kind, LinkKind::Road | LinkKind::Open | LinkKind::Wilderness)
    }

    pub fn other_end(&self, end: PlaceIx) -> PlaceIx {
        if self.ends[0] == end { self.ends[1] } else { self.ends[0] }
    }

    /// war1812.march and war1812.boats, for a force that is going away from `from`.
    pub fn ticks_per_mile(&self, from: PlaceIx, light: bool) -> u32 {
        match self.kind {
            LinkKind::Wilderness if !light => TICKS_PER_DAY / 5,
            LinkKind::Road | LinkKind::Open | LinkKind::Wilderness => TICKS_PER_DAY / 10,
            LinkKind::River if from == self.ends[0] => TICKS_PER_DAY / 25,
            LinkKind::River => TICKS_PER_DAY / 15,
            LinkKind::Lake | LinkKind::Coast | LinkKind::Ocean => TICKS_PER_DAY / 20,
        }
    }

    pub fn ticks(&self, from: PlaceIx, light: bool) -> u32 {
        u32::from(self.miles) * self.ticks_per_mile(from, light)
    }
}
