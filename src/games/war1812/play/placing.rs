//! Putting units on the map, and sending them home.

use crate::{
    engine::Resolution,
    games::war1812::{
        model::{Event, Source, Unit, UnitNo},
        scenario::{Place, Quality, Side, Troops, War1812},
    },
};

#[derive(Clone, Copy)]
pub struct NewUnit {
    pub side: Side,
    pub kind: Troops,
    pub men: u32,
    pub quality: Quality,
    pub source: Source,
}

impl War1812 {
    /// It joins a force that has stopped at the place, or forms a new one with its line laid.
    pub fn resolve_placing(&self, new: NewUnit, place: Place, cx: &mut Resolution<Self>) {
        let (state, NewUnit { side, kind, men, quality, source }) = (cx.state(), new);
        let host = state.forces_of(side).find(|force| force.is_at(place) && force.is_idle());
        let is_new_force = host.is_none();
        let force = host.map_or(state.next_force, |host| host.number);

        let (mut listed, mut region, mut nation) = (None, None, None);
        match source {
            Source::Listed(arrival) => listed = Some(self.arrivals.id(arrival)),
            Source::Region(home) => region = Some(self.regions.id(home)),
            Source::Nation(ally) => nation = Some(self.nations.id(ally)),
            Source::Extra => {}
        }
        let (unit, place) = (state.next_unit, self.places.id(place));
        cx.emit(Event::UnitPlaced { unit, side, kind, men, quality, force, place, listed, region, nation });
        if is_new_force {
            self.resolve_first_line(force, cx);
        }
    }

    pub(super) fn resolve_standing_down(&self, goes_home: impl Fn(&Unit) -> bool, cx: &mut Resolution<Self>) {
        let units = cx.state().units().map(|(_, unit)| unit);
        let leaving: Vec<UnitNo> = units.filter(|it| goes_home(it)).map(|it| it.number).collect();
        for unit in leaving {
            cx.emit(Event::StoodDown { unit });
        }
    }
}
