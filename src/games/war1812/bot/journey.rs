//! How long the bot reckons that a force would take to get somewhere.

use super::staff::{LONGEST_DAYS, Staff};
use crate::games::war1812::{
    model::{Aim, Force, Task},
    play::Barriers,
    scenario::{Month, Place, TICKS_PER_DAY, Way},
};

/// It fights its way through a place only with this much of the defenders' strength.
const PERCENT_TO_BREAK_THROUGH: i64 = 130;
/// Long marches away from water starve an army, so it counts a day more for each of these.
const DRY_MILES_PER_EXTRA_DAY: u32 = 10;

/// The shorter is the less, and of two as long, the one by land.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Journey {
    pub days: i64,
    pub is_by_boat: bool,
}

impl Staff<'_> {
    /// The better of going with boats and without. `None` if both are barred or too long.
    pub(super) fn journey(&self, force: &Force, objective: Place, task: Task, barriers: &Barriers) -> Option<Journey> {
        let aims = [false, true].map(|may_use_boats| Aim { objective, task, may_use_boats });
        let journeys = aims.into_iter().filter_map(|aim| self.journey_with(force, aim, barriers));
        journeys.min().filter(|journey| journey.days <= LONGEST_DAYS)
    }

    /// Whether any way is open to an attack, however long or well guarded.
    pub fn can_get_to(&self, force: &Force, objective: Place, barriers: &Barriers) -> bool {
        let aim = Aim { objective, task: Task::Attack, may_use_boats: self.rules.is_quicker_by_boat(force, objective) };
        self.rules.route(self.state, force, aim, force.position.heading(&self.rules.map), barriers).is_some()
    }

    fn journey_with(&self, force: &Force, aim: Aim, barriers: &Barriers) -> Option<Journey> {
        let map = &self.rules.map;
        let route = self.rules.route(self.state, force, aim, force.position.heading(map), barriers)?;
        let is_barred = |place| {
            barriers.occupied.contains(place)
                && place != aim.objective
                && !self.has_odds(force, place, PERCENT_TO_BREAK_THROUGH)
        };
        if map.stops(route.goal, &route.way_back).any(is_barred) {
            return None;
        }
        let is_dry = |way: &&Way| !way.is_water() && map.waterway_beside[way.link].is_none();
        let dry = map.ways_along(&route.way_back).filter(is_dry);
        let dry_miles: u32 = dry.map(|way| u32::from(way.miles)).sum();
        let gathering = if aim.may_use_boats && force.boats.is_none() { Month::DAYS } else { 0 };
        let days = route.cost / TICKS_PER_DAY + gathering + dry_miles / DRY_MILES_PER_EXTRA_DAY;
        Some(Journey { days: days.into(), is_by_boat: aim.may_use_boats })
    }
}
