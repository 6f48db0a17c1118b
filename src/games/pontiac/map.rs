//! The map, indexed, with each place's routes worked out.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::components::{Area, Link, Means, Place, PlaceKind};
use crate::engine::{Id, Index, distances};

pub type PlaceIndex = usize;
pub type AreaIndex = usize;

pub struct Map {
    pub areas: Vec<Area>,
    pub places: Vec<Place>,
    pub links: Vec<Link>,
    pub area_index: Index,
    pub place_index: Index,
    pub area_of: Vec<AreaIndex>,
    pub forts: Vec<PlaceIndex>,
    /// These three are indexed by means, then by place.
    neighbours: [Vec<Vec<PlaceIndex>>; 3],
    routes: [Vec<Vec<Route>>; 3],
    distances: [Vec<Vec<Option<u16>>>; 3],
}

/// One turn's move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// The places passed on the way.
    pub via: SmallVec<[PlaceIndex; 3]>,
    pub to: PlaceIndex,
    /// In half links.
    pub cost: u16,
}

const EVERY_MEANS: [Means; 3] = [Means::Land, Means::Batteaux, Means::Ship];

impl Means {
    /// A turn's movement, in half links.
    pub fn allowance(self) -> u16 {
        match self {
            Self::Land => 2,
            Self::Batteaux => 4,
            Self::Ship => 8,
        }
    }
}

impl Map {
    /// Ids that name nothing are passed over here, and reported by `prepare`.
    pub fn new(areas: Vec<Area>, places: Vec<Place>, links: Vec<Link>, area_index: Index, place_index: Index) -> Self {
        let neighbours = EVERY_MEANS.map(|means| {
            let mut neighbours = vec![Vec::new(); places.len()];
            for link in links.iter().filter(|link| link.by.contains(&means)) {
                if let Some((from, to)) = place_index.get(link.from).zip(place_index.get(link.to)) {
                    neighbours[from].push(to);
                    neighbours[to].push(from);
                }
            }
            neighbours
        });
        let mut map = Self {
            area_of: places.iter().map(|place| area_index.get(place.area).unwrap_or(0)).collect(),
            forts: (0..places.len()).filter(|&place| places[place].kind == PlaceKind::Fort).collect(),
            areas,
            places,
            links,
            area_index,
            place_index,
            neighbours,
            routes: Default::default(),
            distances: Default::default(),
        };
        let everywhere = || 0..map.places.len();
        let routes = EVERY_MEANS.map(|means| everywhere().map(|from| map.find_routes(means, from)).collect());
        let distances = EVERY_MEANS.map(|means| everywhere().map(|from| map.find_distances(means, from)).collect());
        (map.routes, map.distances) = (routes, distances);
        map
    }

    pub fn id(&self, place: PlaceIndex) -> Id {
        self.places[place].id
    }

    pub fn name(&self, place: PlaceIndex) -> &str {
        &self.places[place].name
    }

    pub fn is(&self, place: PlaceIndex, kind: PlaceKind) -> bool {
        self.places[place].kind == kind
    }

    pub fn is_eastern(&self, place: PlaceIndex) -> bool {
        self.areas[self.area_of[place]].uprising.is_none()
    }

    pub fn forts_in(&self, area: AreaIndex) -> impl Iterator<Item = PlaceIndex> {
        self.forts.iter().copied().filter(move |&fort| self.area_of[fort] == area)
    }

    pub fn border(&self, one: AreaIndex, other: AreaIndex) -> bool {
        let lists = |from: AreaIndex, to: AreaIndex| self.areas[from].borders.contains(&self.areas[to].id);
        one != other && (lists(one, other) || lists(other, one))
    }

    pub fn neighbours(&self, means: Means, from: PlaceIndex) -> &[PlaceIndex] {
        &self.neighbours[means as usize][from]
    }

    /// The best way to each place within a turn's move: the shortest, then the one past fewest boxes.
    pub fn routes(&self, means: Means, from: PlaceIndex) -> &[Route] {
        &self.routes[means as usize][from]
    }

    /// In half links. Troops with batteaux can also march, so their distance uses both kinds of link.
    pub fn distance(&self, means: Means, from: PlaceIndex, to: PlaceIndex) -> Option<u16> {
        self.distances[means as usize][from][to]
    }

    pub fn step_cost(&self, means: Means, from: PlaceIndex, to: PlaceIndex) -> u16 {
        if means != Means::Ship && self.is_eastern(from) && self.is_eastern(to) { 1 } else { 2 }
    }

    fn find_routes(&self, means: Means, from: PlaceIndex) -> Vec<Route> {
        let boxes = |route: &Route| route.via.iter().filter(|&&place| self.is(place, PlaceKind::Box)).count();
        let mut best: Vec<Route> = Vec::new();
        let mut open = VecDeque::from([Route { to: from, ..Route::default() }]);
        while let Some(so_far) = open.pop_front() {
            for &to in self.neighbours(means, so_far.to).iter().filter(|&&to| to != from) {
                let via = so_far.via.iter().copied().chain((so_far.to != from).then_some(so_far.to)).collect();
                let route = Route { via, to, cost: so_far.cost + self.step_cost(means, so_far.to, to) };
                let is_as_good =
                    |known: &Route| known.to == to && (known.cost, boxes(known)) <= (route.cost, boxes(&route));
                if route.cost <= means.allowance() && !best.iter().any(is_as_good) {
                    best.retain(|known| known.to != to);
                    best.push(route.clone());
                    open.push_back(route);
                }
            }
        }
        best
    }

    fn find_distances(&self, means: Means, from: PlaceIndex) -> Vec<Option<u16>> {
        let steps = |place| {
            let on_foot = if means == Means::Batteaux { self.neighbours(Means::Land, place) } else { &[] };
            let exits = self.neighbours(means, place).iter().chain(on_foot);
            exits.map(move |&next| (next, self.step_cost(means, place, next).into()))
        };
        distances(self.places.len(), from, steps).map(|cost| cost.map(|cost| cost as u16)).collect()
    }
}
