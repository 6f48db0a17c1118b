//! Finds where a force can go, and the cheapest way there.
//!
//! The engine's search will not do. A place is reached both on foot and afloat, with different
//! steps onward, and of two equal ways the one found first is kept, which the events have stored.

use smallvec::SmallVec;

use super::{
    phrases::points,
    traveller::{Means, Stop, Traveller},
};
use crate::{
    engine::{Id, Numbered, Violation, require},
    games::montcalm::{
        rulebook::{CONTACT, EMBARKING, FORT_GUNS, MARCH, WINTER_MOVEMENT},
        scenario::{MOST_PLACES, Place},
    },
};

pub struct Route {
    /// The places entered, in order.
    pub path: SmallVec<[Place; 12]>,
    pub end: Stop,
    /// Whether it goes partly on foot and partly by batteau.
    pub is_mixed: bool,
}

/// A stop, and the position in the same list of the way that led to it.
#[derive(Clone, Copy)]
pub struct Way {
    pub stop: Stop,
    previous: u16,
}

type Ways = Vec<Way>;
const USUAL_WAYS: usize = 128;

/// The position of the force's own place, which is first in every list.
const START: u16 = 0;

/// Where in the list the ways to one place are. No route returns to the start, so `START` stands
/// for none.
#[derive(Clone, Copy)]
struct WaysIn {
    on_foot: u16,
    by_batteau: u16,
}

impl WaysIn {
    const NONE: Self = Self { on_foot: START, by_batteau: START };

    fn by(&mut self, means: Means) -> &mut u16 {
        match means {
            Means::Foot => &mut self.on_foot,
            Means::Batteau => &mut self.by_batteau,
        }
    }
}

impl Traveller<'_> {
    /// The cheapest way to each other place in reach, on foot and afloat.
    pub fn ways_in_reach(&self) -> Ways {
        let mut ways = self.search(|_| false);
        ways.remove(START.into());
        ways
    }

    /// The cheapest way to a place, through `via` if that is given, preferring to end on foot.
    pub(super) fn check_route(
        &self,
        to: Place,
        via: Option<&[Id]>,
        last_step: Option<Means>,
    ) -> Result<Route, Violation> {
        let is_arrival = |stop: Stop| stop.place == to && last_step.is_none_or(|means| stop.means == means);
        let (ways, first_candidate) = match via {
            Some(via) => self.check_path(via, to)?,
            None => (self.search(is_arrival), usize::from(START) + 1),
        };
        let arrivals = ways[first_candidate..].iter().filter(|way| is_arrival(way.stop));
        let Some(&last) = arrivals.min_by_key(|way| (way.stop.cost, way.stop.means)) else {
            self.check_entry(to)?;
            return Err(self.out_of_reach(to));
        };

        let earlier = |way: &Way| (way.previous != START).then(|| ways[usize::from(way.previous)]);
        let way_back = std::iter::successors(Some(last), earlier);
        let (mut path, mut is_mixed) = (SmallVec::new(), false);
        for Way { stop, .. } in way_back {
            path.push(stop.place);
            is_mixed |= stop.means != last.stop.means;
        }
        path.reverse();
        Ok(Route { path, end: last.stop, is_mixed })
    }

    /// Spreads out from the start, cheapest first, only as far as could give a cheaper or equal way
    /// to a stop that is wanted.
    fn search(&self, is_wanted: impl Fn(Stop) -> bool) -> Ways {
        let mut ways = Ways::with_capacity(USUAL_WAYS);
        ways.push(Way { stop: self.start(), previous: START });
        let mut ways_in = [WaysIn::NONE; MOST_PLACES];
        let cheapest_step = self.cheapest_step();
        let mut limit = self.points_left;
        let mut cost = 0;
        while cost + cheapest_step <= limit {
            // Every step costs something, so the ways added in this pass belong to later ones.
            for previous in 0..ways.len() as u16 {
                let from = ways[usize::from(previous)].stop;
                if from.cost != cost || !self.can_leave(previous, from.place) {
                    continue;
                }
                let exits = self.rules.map.links.exits(from.place).iter();
                for &exit in exits.filter(|exit| exit.to != self.force.place) {
                    for means in Means::BOTH {
                        let known = ways_in[exit.to.position()].by(means);
                        // Most steps lead back to where no step could be cheaper, and need not be priced.
                        if *known != START && ways[usize::from(*known)].stop.cost <= cost + cheapest_step {
                            continue;
                        }
                        let Some(stop) = self.next_stop(from, exit, means) else { continue };
                        if *known == START && self.check_entry(stop.place).is_ok() {
                            *known = ways.len() as u16;
                            ways.push(Way { stop, previous });
                        } else if *known != START && stop.cost < ways[usize::from(*known)].stop.cost {
                            ways[usize::from(*known)] = Way { stop, previous };
                        } else {
                            continue;
                        }
                        if is_wanted(stop) {
                            limit = limit.min(stop.cost);
                        }
                    }
                }
            }
            let dearer = ways.iter().map(|way| way.stop.cost).filter(|&other| other > cost);
            let Some(next_cost) = dearer.min() else { break };
            cost = next_cost;
        }
        ways
    }

    fn can_leave(&self, way: u16, place: Place) -> bool {
        way == START || !self.rules.is_stopping_place(self.state, place)
    }

    /// The ways along a given path, and the position of the first that reaches its end.
    fn check_path(&self, via: &[Id], to: Place) -> Result<(Ways, usize), Violation> {
        let map = &self.rules.map;
        let mut ways = vec![Way { stop: self.start(), previous: START }];
        let mut latest = START..START + 1;
        for next in via.iter().map(|&id| map.find(id)).chain([Ok(to)]) {
            let (here, next) = (ways[usize::from(latest.start)].stop.place, next?);
            let (from_name, to_name) = (map.name(here), map.name(next));
            require!(self.can_leave(latest.start, here), CONTACT, "The force must stop at {from_name}.");
            let Some(&exit) = map.links.exits(here).iter().find(|exit| exit.to == next) else {
                let detail = format_args!("The path breaks: {to_name} is not land next to {from_name}.");
                return Err(MARCH.refuse(detail));
            };
            self.check_entry(next)?;

            for means in Means::BOTH {
                let onward = latest.clone().filter_map(|previous| {
                    let stop = self.next_stop(ways[usize::from(previous)].stop, exit, means)?;
                    Some(Way { stop, previous })
                });
                let cheapest = onward.min_by_key(|way| way.stop.cost);
                ways.extend(cheapest);
            }
            latest = latest.end..ways.len() as u16;
            if latest.is_empty() {
                return Err(self.out_of_reach(next));
            }
        }
        Ok((ways, latest.start.into()))
    }

    fn out_of_reach(&self, place: Place) -> Violation {
        let (map, force) = (&self.rules.map, self.force);
        if let Some(fort) = self.guns_over(place).filter(|_| !self.is_frozen) {
            let (name, fort) = (map.name(place), &self.rules.site(fort).name);
            return FORT_GUNS.refuse(format_args!(
                "The guns of {fort} keep batteaux from {name}, and the force cannot reach it that way on foot."
            ));
        }
        let can_embark = force.spent == 0 && map.is_on_waterway(force.place);
        let is_kept_ashore = self.rules.options.movement && self.start().means == Means::Foot && !can_embark;
        let (rule, hint) = if self.is_frozen {
            (&WINTER_MOVEMENT, " Roads and waterways are closed in winter.")
        } else if is_kept_ashore && map.is_on_waterway(place) {
            (&EMBARKING, " It can embark only with its first point, beside the water.")
        } else {
            (&MARCH, "")
        };
        let (name, left) = (map.name(place), points(self.points_left));
        rule.refuse(format_args!(
            "The force cannot reach {name} that way with {left} left.{hint} \
             Its actions list every hex in reach."
        ))
    }
}
