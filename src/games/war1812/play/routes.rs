//! The way that a force takes to its objective.

use super::barriers::Barriers;
use crate::{
    engine::{Exit, Found, Resolution},
    games::war1812::{
        model::{Aim, Event, Force, ForceNo, Leg, State, Task},
        scenario::{Day, Link, Place, TICKS_PER_DAY, War1812},
    },
};

/// How far out of its way a force goes to avoid an enemy that is not its business.
const DETOUR_TICKS: u32 = 2 * Day::PER_WEEK * TICKS_PER_DAY;
/// Going overland can cost a force its boats, so one that may use them counts such a link double.
const WEIGHT_OF_LAND_WITH_BOATS: u32 = 2;

impl War1812 {
    /// war1812.route: the quickest open way from `start`, for a force with this `aim`.
    pub fn route(
        &self,
        state: &State,
        force: &Force,
        aim: Aim,
        start: Place,
        barriers: &Barriers,
    ) -> Option<Found<Place, Link>> {
        let Aim { objective, task, may_use_boats } = aim;
        let enemy_places = state.held[force.side.enemy()];
        let (is_light, is_led) = (force.is_light(), state.is_led(force));
        let will_fight = is_led && task != Task::March;
        let starts_in_contact = barriers.occupied.contains(start);

        let cost = |from, Exit { to, link }| {
            let way = &self.map.ways[link];
            let (is_enemy_place, is_occupied) = (enemy_places.contains(to), barriers.occupied.contains(to));
            let is_leaving_contact = starts_in_contact && from == start;
            if way.is_water() && !(may_use_boats && barriers.is_navigable(way)) {
                return None;
            }
            if is_enemy_place && (!is_led || is_leaving_contact) {
                return None;
            }
            // A force that will not fight goes up to the enemy only to relieve its objective.
            let is_relief = to == objective && !is_enemy_place;
            if is_occupied && !will_fight && !is_relief {
                return None;
            }

            let mut ticks = way.ticks(from, is_light);
            if may_use_boats && !way.is_water() {
                ticks *= WEIGHT_OF_LAND_WITH_BOATS;
            }
            if to != objective && (is_occupied || (is_enemy_place && !will_fight)) {
                ticks += DETOUR_TICKS;
            }
            Some(ticks)
        };
        let estimate = |place| self.map.ticks(place, objective, may_use_boats);
        self.map.graph.search(start, cost, estimate, |place, _| place == objective)
    }

    /// A force that gets a new order between two places turns to the better end, or back on a tie.
    pub(super) fn resolve_turning(&self, number: ForceNo, barriers: &Barriers, cx: &mut Resolution<Self>) {
        let state = cx.state();
        let force = state.force(number);
        let Some(Leg { link, miles, is_returning }) = force.position.leg else {
            return;
        };
        let (way, behind) = (&self.map.ways[link], force.position.place);

        let ticks_by = |end: Place, miles: u16| {
            let to_end = u32::from(miles) * way.ticks_per_mile(way.other_end(end), force.is_light());
            let onward = self.route(state, force, force.aim, end, barriers);
            onward.map_or(u32::MAX, |onward| to_end + onward.cost)
        };
        let returning = ticks_by(behind, miles) <= ticks_by(way.other_end(behind), way.miles - miles);
        if returning != is_returning {
            cx.emit(Event::Marched { force: number, link, miles, returning });
        }
    }
}
