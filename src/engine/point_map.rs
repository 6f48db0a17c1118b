//! Places joined by links, and the search for the cheapest way between them.

use std::{cmp::Reverse, collections::BinaryHeap};

use smallvec::{SmallVec, smallvec};

use super::numbered::{Each, Numbered};

/// A graph of towns, boxes or hexes. `Link` is whatever a game wants to know about one step.
#[derive(Clone, Debug)]
pub struct PointMap<Place, Link> {
    exits: Each<Place, Vec<Exit<Place, Link>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exit<Place, Link> {
    pub to: Place,
    pub link: Link,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found<Place, Link> {
    pub goal: Place,
    pub cost: u32,
    /// The links taken, from the goal back to the start.
    pub way_back: SmallVec<[Link; 16]>,
}

impl<Place: Numbered, Link: Copy> PointMap<Place, Link> {
    /// So many places, with no link yet.
    pub fn new(places: usize) -> Self {
        Self { exits: Each::from_fn(places, |_| Vec::new()) }
    }

    /// Links two places both ways.
    pub fn join(&mut self, one: Place, other: Place, link: Link) {
        self.lead(one, other, link);
        self.lead(other, one, link);
    }

    /// Links them one way only.
    pub fn lead(&mut self, from: Place, to: Place, link: Link) {
        self.exits[from].push(Exit { to, link });
    }

    /// In the order in which they were made.
    pub fn exits(&self, from: Place) -> &[Exit<Place, Link>] {
        &self.exits[from]
    }

    /// Every exit, with the place that it leaves.
    pub fn links(&self) -> impl Iterator<Item = (Place, Exit<Place, Link>)> {
        self.exits.iter().flat_map(|(from, exits)| exits.iter().map(move |&exit| (from, exit)))
    }

    /// The first link from one place to another.
    pub fn between(&self, from: Place, to: Place) -> Option<Link> {
        self.exits(from).iter().find(|exit| exit.to.position() == to.position()).map(|exit| exit.link)
    }

    /// The cheapest way to a goal, by A*.
    ///
    /// - `cost` prices a step from a place, or bars it with `None`.
    /// - `estimate` may not exceed the cost that remains. Zero will always do.
    /// - `is_goal` is asked once about each place, with its cost, cheapest first.
    ///
    /// Routes go into events, so ties always break alike: the place that comes first in its list is
    /// taken first, and a place keeps the first of its cheapest ways in.
    pub fn search(
        &self,
        start: Place,
        cost: impl Fn(Place, Exit<Place, Link>) -> Option<u32>,
        estimate: impl Fn(Place) -> u32,
        mut is_goal: impl FnMut(Place, u32) -> bool,
    ) -> Option<Found<Place, Link>> {
        let mut visits: SmallVec<[Visit; 128]> = smallvec![Visit::NOT_YET; self.exits.len()];
        let visits = visits.as_mut_slice();
        let mut frontier = BinaryHeap::with_capacity(32);
        visits[start.position()].cost = 0;
        frontier.push(Reverse((0, start.position() as u16)));
        while let Some(Reverse((_, position))) = frontier.pop() {
            let visit = &mut visits[usize::from(position)];
            if std::mem::replace(&mut visit.is_settled, true) {
                continue;
            }
            let (here, so_far) = (Place::numbered(position.into()), visit.cost);
            if is_goal(here, so_far) {
                return Some(Found { goal: here, cost: so_far, way_back: self.way_back(visits, here, start) });
            }
            for (number, &exit) in (0..).zip(self.exits(here)) {
                let next = &mut visits[exit.to.position()];
                if !next.is_settled
                    && let Some(step) = cost(here, exit)
                    && so_far + step < next.cost
                {
                    *next = Visit { cost: so_far + step, came_from: position, by_exit: number, is_settled: false };
                    frontier.push(Reverse((next.cost + estimate(exit.to), exit.to.position() as u16)));
                }
            }
        }
        None
    }

    /// The least cost from `start` to each place, or `None` where there is no way.
    pub fn costs_from(
        &self,
        start: Place,
        cost: impl Fn(Place, Exit<Place, Link>) -> Option<u32>,
    ) -> Each<Place, Option<u32>> {
        let mut costs = self.exits.map(|_| None);
        let note = |place, cost| {
            costs[place] = Some(cost);
            false
        };
        self.search(start, cost, |_| 0, note);
        costs
    }

    /// The same from every place, with `no_way` where there is none: `table[from][to]`.
    pub fn all_costs(
        &self,
        no_way: u32,
        cost: impl Fn(Place, Exit<Place, Link>) -> Option<u32>,
    ) -> Each<Place, Each<Place, u32>> {
        let from = |start| self.costs_from(start, &cost).map(|found| found.unwrap_or(no_way));
        self.exits.indexes().map(from).collect()
    }

    fn way_back(&self, visits: &[Visit], goal: Place, start: Place) -> SmallVec<[Link; 16]> {
        let mut links = SmallVec::new();
        let mut here = goal;
        while here.position() != start.position() {
            let visit = visits[here.position()];
            here = Place::numbered(visit.came_from.into());
            links.push(self.exits(here)[usize::from(visit.by_exit)].link);
        }
        links
    }
}

/// What a search knows of one place.
#[derive(Clone, Copy)]
struct Visit {
    cost: u32,
    came_from: u16,
    by_exit: u16,
    is_settled: bool,
}

impl Visit {
    const NOT_YET: Self = Self { cost: u32::MAX, came_from: 0, by_exit: 0, is_settled: false };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::numbered;

    numbered! { Town(u8) }

    /// Each link is its name and its cost.
    fn map(towns: usize, links: &[(u8, u8, char, u32)]) -> PointMap<Town, (char, u32)> {
        let mut map = PointMap::new(towns);
        for &(one, other, name, cost) in links {
            map.join(Town(one), Town(other), (name, cost));
        }
        map
    }

    fn way_back(map: &PointMap<Town, (char, u32)>, goal: u8, barred: char) -> Option<String> {
        let cost = |_, exit: Exit<Town, (char, u32)>| (exit.link.0 != barred).then_some(exit.link.1);
        let found = map.search(Town(0), cost, |_| 0, |town, _| town == Town(goal))?;
        Some(found.way_back.iter().map(|&(name, _)| name).collect())
    }

    #[test]
    fn a_cheap_detour_beats_a_dear_link_and_an_island_is_out_of_reach() {
        let map = map(4, &[(0, 1, 'a', 9), (0, 2, 'b', 1), (2, 1, 'c', 2)]);
        let costs = map.costs_from(Town(0), |_, exit| Some(exit.link.1));
        assert_eq!(costs, vec![Some(0), Some(3), Some(1), None].into());
        assert_eq!(way_back(&map, 1, '-').as_deref(), Some("cb"));
        assert_eq!(way_back(&map, 1, 'c').as_deref(), Some("a"));
        assert_eq!(way_back(&map, 3, '-'), None);
    }

    #[test]
    fn of_two_equal_ways_the_one_through_the_earlier_place_is_taken() {
        let map = map(4, &[(0, 2, 'a', 1), (2, 3, 'b', 1), (0, 1, 'c', 1), (1, 3, 'd', 1)]);
        assert_eq!(way_back(&map, 3, '-').as_deref(), Some("dc"));
    }
}
