//! Which steps a force can take and still reach its destination.
//!
//! One search, run backward from the destination, answers that for every step of every path.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    engine::{Each, Exit},
    games::montcalm::{
        model::State,
        play::{Means, Stop, Traveller},
        scenario::{Link, Montcalm, Place},
    },
};

pub struct Paths<'a> {
    rules: &'a Montcalm,
    traveller: &'a Traveller<'a>,
    to: Place,
    last_step: Option<Means>,
    /// What is left to pay on going on from each place, for a force that has come there by each means.
    left_to_pay: Each<Place, [Option<u8>; 2]>,
}

/// The cheapest ways of having followed a path, on foot and afloat.
#[derive(Clone, Copy)]
pub struct Progress {
    place: Place,
    stops: [Option<Stop>; 2],
}

/// A place that a path can pass next.
#[derive(Clone, Copy)]
pub struct Detour {
    pub progress: Progress,
    /// The least that the whole move then costs.
    pub total: u8,
}

impl Detour {
    pub fn place(self) -> Place {
        self.progress.place
    }
}

impl PartialEq for Detour {
    fn eq(&self, other: &Self) -> bool {
        self.place() == other.place()
    }
}

impl<'a> Paths<'a> {
    pub fn new(
        rules: &'a Montcalm,
        state: &State,
        traveller: &'a Traveller<'a>,
        to: Place,
        last_step: Option<Means>,
    ) -> Self {
        // Any force that is passing a place has spent something, and so is past its first point.
        const LEAST_SPENT: u8 = 1;
        let mut paths = Self { rules, traveller, to, last_step, left_to_pay: rules.map.places.map(|_| [None; 2]) };
        let arrivals = Means::BOTH.into_iter().filter(|&means| paths.can_end(means));
        let mut queue = BinaryHeap::from_iter(arrivals.map(|means| Reverse((0, to, means))));
        while let Some(Reverse((left, place, means))) = queue.pop() {
            for earlier in rules.map.links.exits(place).iter().map(|exit| exit.to) {
                let Some(link) = rules.map.links.between(earlier, place) else { continue };
                // Every place that is barred to a force is also one that would stop it.
                if rules.is_stopping_place(state, earlier) {
                    continue;
                }
                for came_by in Means::BOTH {
                    let from = Stop { place: earlier, means: came_by, cost: LEAST_SPENT + left, is_scouted: false };
                    let Some(stop) = traveller.next_stop(from, Exit { to: place, link }, means) else { continue };
                    let (cost, known) = (stop.cost - LEAST_SPENT, &mut paths.left_to_pay[earlier][came_by as usize]);
                    if known.is_none_or(|known| cost < known) {
                        *known = Some(cost);
                        queue.push(Reverse((cost, earlier, came_by)));
                    }
                }
            }
        }
        paths
    }

    pub fn start(&self) -> Progress {
        let start = self.traveller.start();
        Progress { place: start.place, stops: [Some(start), None] }
    }

    /// The neighbours through which the destination can still be reached, cheapest first.
    pub fn detours(&self, from: Progress) -> Vec<Detour> {
        let through = |&exit: &Exit<Place, Link>| {
            let progress = self.step(from, exit);
            let total_of = |stop: &Stop| Some(stop.cost + self.left_to_pay[stop.place][stop.means as usize]?);
            let total = progress.stops.iter().flatten().filter_map(total_of).min()?;
            (total <= self.traveller.points_left).then_some(Detour { progress, total })
        };
        let mut detours = Vec::from_iter(self.rules.map.links.exits(from.place).iter().filter_map(through));
        detours.sort_by_key(|detour| detour.total);
        detours
    }

    /// What the whole move costs if its next step is its last.
    pub fn cost_of_ending(&self, from: Progress) -> Option<u8> {
        let link = self.rules.map.links.between(from.place, self.to)?;
        let stops = self.step(from, Exit { to: self.to, link }).stops.into_iter().flatten();
        stops.filter(|stop| self.can_end(stop.means)).map(|stop| stop.cost).min()
    }

    fn step(&self, from: Progress, exit: Exit<Place, Link>) -> Progress {
        let cheapest = |means| {
            let onward = from.stops.iter().flatten().filter_map(|&stop| self.traveller.next_stop(stop, exit, means));
            onward.min_by_key(|stop| stop.cost)
        };
        Progress { place: exit.to, stops: Means::BOTH.map(cheapest) }
    }

    fn can_end(&self, means: Means) -> bool {
        self.last_step.is_none_or(|asked| asked == means)
    }
}
