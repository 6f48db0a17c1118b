//! Where each means goes in a turn, and how far it is between places. Both are worked out once.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::{
    document_map::{Means, PlaceKind},
    indexes::Place,
    map::Map,
};
use crate::engine::{Each, Exit};

/// Costs are counted in half links, since a link within the East is half a link.
pub const WHOLE_LINK: u32 = 2;
const EASTERN_LINK: u32 = 1;

/// One turn's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The places passed on the way.
    pub via: SmallVec<[Place; 8]>,
    pub to: Place,
    pub cost: u32,
}

pub struct Routes {
    land: Reach,
    batteaux: Reach,
    ship: Reach,
}

/// What one means can do from each place.
struct Reach {
    in_a_turn: Each<Place, Vec<Route>>,
    distances: Each<Place, Each<Place, Option<u32>>>,
}

impl Means {
    /// A turn's movement.
    pub fn allowance(self) -> u32 {
        match self {
            Self::Land => WHOLE_LINK,
            Self::Batteaux => 2 * WHOLE_LINK,
            Self::Ship => 4 * WHOLE_LINK,
        }
    }
}

impl Route {
    /// Every place that it enters, in order.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.via.iter().copied().chain([self.to])
    }
}

impl Routes {
    pub(super) fn new(map: &Map) -> Self {
        let reach = |means| Reach {
            in_a_turn: Each::from_fn(map.places.len(), |from| map.routes_from(means, from)),
            distances: Each::from_fn(map.places.len(), |from| map.distances_from(means, from)),
        };
        Self { land: reach(Means::Land), batteaux: reach(Means::Batteaux), ship: reach(Means::Ship) }
    }

    /// The best way to each place within a turn's move: the shortest, then past fewest boxes.
    pub fn in_a_turn(&self, means: Means, from: Place) -> &[Route] {
        &self.reach(means).in_a_turn[from]
    }

    /// `None` if it is more than a turn's move.
    pub fn best(&self, means: Means, from: Place, to: Place) -> Option<&Route> {
        self.in_a_turn(means, from).iter().find(|route| route.to == to)
    }

    /// Troops with batteaux can also march, so their distance uses both kinds of link.
    pub fn distance(&self, means: Means, from: Place, to: Place) -> Option<u32> {
        self.reach(means).distances[from][to]
    }

    fn reach(&self, means: Means) -> &Reach {
        match means {
            Means::Land => &self.land,
            Means::Batteaux => &self.batteaux,
            Means::Ship => &self.ship,
        }
    }
}

impl Map {
    pub fn step_cost(&self, means: Means, from: Place, to: Place) -> u32 {
        let is_within_the_east = self.is_eastern(from) && self.is_eastern(to);
        if is_within_the_east && means != Means::Ship { EASTERN_LINK } else { WHOLE_LINK }
    }

    /// The least that it costs to each place by one means, going on only from places that it `can_pass`.
    pub fn costs_from(&self, means: Means, start: Place, can_pass: impl Fn(Place) -> bool) -> Each<Place, Option<u32>> {
        let cost = |from, Exit { to, link }| {
            (link == means && (from == start || can_pass(from))).then(|| self.step_cost(means, from, to))
        };
        self.ways.costs_from(start, cost)
    }

    fn distances_from(&self, means: Means, start: Place) -> Each<Place, Option<u32>> {
        let cost = |from, Exit { to, link }| {
            let is_open = link == means || (means, link) == (Means::Batteaux, Means::Land);
            is_open.then(|| self.step_cost(means, from, to))
        };
        self.ways.costs_from(start, cost)
    }

    /// Not the engine's search, which breaks ties by the order of places. Here the route past
    /// fewest boxes wins, and then the first found, breadth first. The route decides the stored
    /// rolls, and the order of the routes is that of the listed actions.
    fn routes_from(&self, means: Means, start: Place) -> Vec<Route> {
        let rank = |route: &Route| {
            let boxes = route.via.iter().filter(|&&place| self.is_kind(place, PlaceKind::Box));
            (route.cost, boxes.count())
        };
        let mut best: Vec<Route> = Vec::new();
        let mut open = VecDeque::from([Route { via: SmallVec::new(), to: start, cost: 0 }]);
        while let Some(so_far) = open.pop_front() {
            for to in self.neighbours(means, so_far.to).filter(|&to| to != start) {
                let route = Route {
                    via: so_far.places().filter(|&place| place != start).collect(),
                    to,
                    cost: so_far.cost + self.step_cost(means, so_far.to, to),
                };
                let is_as_good = |known: &Route| known.to == to && rank(known) <= rank(&route);
                if route.cost <= means.allowance() && !best.iter().any(is_as_good) {
                    best.retain(|known| known.to != to);
                    best.push(route.clone());
                    open.push_back(route);
                }
            }
        }
        best
    }
}
