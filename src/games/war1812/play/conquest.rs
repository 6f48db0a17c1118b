//! Taking and raiding places.

use super::scoring::{gain, resolve_scoring};
use crate::{
    engine::Resolution,
    games::war1812::{
        model::{Event, Force, ForceNo, Reason, State, Task},
        scenario::{Place, Side, War1812},
    },
};

impl War1812 {
    /// war1812.places: even with no garrison, a great place does not yield to a handful of men.
    pub fn can_overawe(&self, force: &Force, place: Place) -> bool {
        force.men() >= self.men_to_overawe(force.side, place)
    }

    /// war1812.home_guard: its own people do not resist the side that it first belonged to.
    pub fn men_to_overawe(&self, side: Side, place: Place) -> u32 {
        let place = &self.places[place];
        let home_guard = place.home_guard.filter(|_| place.side != Some(side)).unwrap_or(0);
        home_guard.max(self.setup.men_to_take * u32::from(place.points))
    }

    /// A force takes or raids the place where it stands unopposed, if those are its orders.
    pub(super) fn resolve_conquest(&self, number: ForceNo, cx: &mut Resolution<Self>) {
        let state = cx.state();
        let force = state.force(number);
        let (side, place) = (force.side, force.position.place);
        let can_act = force.position.is_at_a_place() && state.is_on_offensive(force);
        if !can_act || state.has_force_at(side.enemy(), place) {
            return;
        }
        let has_enough_men = self.can_overawe(force, place);
        match force.aim.task {
            Task::Attack if has_enough_men && state.held[side.enemy()].contains(place) => {
                self.resolve_capture(side, place, cx);
            }
            Task::Raid if force.is_idle() => {
                let home = self.raiders_home(state, force);
                if has_enough_men {
                    self.resolve_raid(side, place, cx);
                }
                cx.emit(Event::Withdrew { force: number, toward: self.places.id(home) });
            }
            _ => {}
        }
    }

    /// The last place of its own side on its supply line, or else the nearest. If its side holds
    /// no other, it stays.
    fn raiders_home(&self, state: &State, force: &Force) -> Place {
        let is_own = |place: &Place| state.held[force.side].contains(*place);
        let here = force.position.place;
        let stops = force.line.iter().flat_map(|line| self.map.stops(line.source, &line.path));
        let on_its_line = stops.filter(is_own).last();
        on_its_line.or_else(|| self.map.nearest(here).find(is_own)).unwrap_or(here)
    }

    pub fn resolve_capture(&self, side: Side, place: Place, cx: &mut Resolution<Self>) {
        let (id, points) = (self.places.id(place), u32::from(self.places[place].points));
        cx.emit(Event::Captured { place: id, side });
        resolve_scoring(Reason::Capture, Some(id), gain(side, points), cx);
        self.resolve_burning(place, cx);
    }

    /// war1812.raid: an enemy place yields half its points, rounded down, once a season.
    pub fn resolve_raid(&self, side: Side, place: Place, cx: &mut Resolution<Self>) {
        let targets = cx.state().held[side.enemy()] - cx.state().raided;
        if targets.contains(place) {
            let (id, points) = (self.places.id(place), u32::from(self.places[place].points));
            cx.emit(Event::Raided { place: id, side });
            resolve_scoring(Reason::Raid, Some(id), gain(side, points / 2), cx);
            self.resolve_burning(place, cx);
        }
    }
}
