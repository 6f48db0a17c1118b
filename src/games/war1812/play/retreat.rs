//! Where a beaten force falls back to.

use super::barriers::Barriers;
use crate::{
    engine::Resolution,
    games::war1812::{
        model::{Event, Force, Leg, Position, State},
        scenario::{War1812, Way},
    },
};

const RETREAT_MILES: u16 = 10;

impl War1812 {
    /// Where the force ends up, making for a place free of the enemy. `None` if it has no way out.
    pub fn line_of_retreat(&self, state: &State, force: &Force) -> Option<Leg> {
        let (from, barriers) = (force.position.place, self.barriers(state, force.side));
        let is_refuge = |place| !barriers.is_hostile(state, place);

        // From a place, it leaves by the best way that is open.
        let Some(leg) = force.position.leg else {
            let way = self.way_out(state, force, &barriers)?;
            return Some(short_of_either_end(way, RETREAT_MILES, false));
        };

        // On a link, it goes back if it can, and otherwise on.
        let way = &self.map.ways[leg.link];
        if is_refuge(from) {
            Some(short_of_either_end(way, leg.miles.saturating_sub(RETREAT_MILES), true))
        } else if is_refuge(way.other_end(from)) {
            Some(short_of_either_end(way, leg.miles + RETREAT_MILES, false))
        } else {
            None
        }
    }

    /// Back along its supply line if that is open, and otherwise the shortest way that is.
    fn way_out(&self, state: &State, force: &Force, barriers: &Barriers) -> Option<&Way> {
        let here = force.position.place;
        let are_ready = |gathered| force.is_afloat || gathered <= state.month.first_day();
        let has_boats = force.boats.is_some_and(are_ready);
        let can_travel = |way: &Way| !way.is_water() || (has_boats && barriers.is_navigable(way));
        let has_victors_on = |way: &Way| {
            state.forces_of(force.side.enemy()).any(|enemy| {
                enemy.position.leg.is_some_and(|leg| leg.link == way.link)
                    && enemy.position.is_in_reach_of(force.position, &self.map)
            })
        };
        let open = self.map.ways_from(here).filter(|way| {
            let leads_to_refuge = !barriers.is_hostile(state, way.other_end(here));
            can_travel(way) && leads_to_refuge && !has_victors_on(way)
        });

        let supply_link = force.line.as_ref().and_then(|line| line.path.last().copied());
        open.min_by_key(|way| {
            let leaves_its_line = Some(way.link) != supply_link;
            (leaves_its_line, way.miles)
        })
    }

    pub(super) fn resolve_retreat(&self, force: &Force, leg: Leg, cx: &mut Resolution<Self>) {
        let refuge = Position { leg: Some(leg), ..force.position }.heading(&self.map);
        let Leg { link, miles, is_returning: returning } = leg;
        cx.emit(Event::Marched { force: force.number, link, miles, returning });
        cx.emit(Event::Withdrew { force: force.number, toward: self.places.id(refuge) });
    }
}

/// A retreat never reaches a place by itself: the force marches the rest in its next move.
fn short_of_either_end(way: &Way, miles: u16, is_returning: bool) -> Leg {
    Leg { link: way.link, miles: miles.clamp(1, way.miles - 1), is_returning }
}
