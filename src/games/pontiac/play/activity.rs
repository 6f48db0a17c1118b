//! How the indexes of Native activity rise and fall at the end of a turn, and peace.

use crate::{
    engine::Resolution,
    games::pontiac::{
        model::{Event, HIGHEST_INDEX, Stance, State},
        scenario::{Area, Areas, Pontiac},
    },
};

pub const WARRIORS_PER_INDEX_POINT: i32 = 16;

impl Pontiac {
    /// `pontiac.index`, then `pontiac.spread`, then `pontiac.peace`.
    pub(super) fn resolve_index_changes(&self, cx: &mut Resolution<Self>) {
        // All areas change at once, so these are settled before any of them makes peace.
        let state = cx.state();
        let areas = Areas::first_few(self.map.areas.len());
        let changeable = areas.filter(|area| self.can_index_change(state, area));
        let rising = changeable.filter(|area| self.local_change(state, area) > 0);
        let falling = changeable.filter(|area| self.local_change(state, area) < 0);

        for area in changeable.iter() {
            let local = self.local_change(cx.state(), area);
            let adjacent = self.map.adjacent_areas[area];
            let spread = (adjacent & rising).count() as i32 - (adjacent & falling).count() as i32;
            let before = i32::from(cx.state().areas[area].index);
            let index = (before + local + spread).clamp(0, HIGHEST_INDEX.into()) as u8;

            let id = self.map.areas.id(area);
            if local != 0 || spread != 0 {
                cx.emit(Event::IndexChanged { area: id, local, spread, index });
            }
            if index == 0 {
                cx.emit(Event::PeaceMade { area: id });
                self.resolve_end_of_sieges(area, cx);
            }
        }
    }

    pub fn can_index_change(&self, state: &State, area: Area) -> bool {
        self.map.areas[area].uprising.is_some() && state.areas[area].stance != Stance::Peace
    }

    /// What this turn's forts and battles there do to an area's index.
    pub fn local_change(&self, state: &State, area: Area) -> i32 {
        if !self.can_index_change(state, area) {
            return 0;
        }
        let now = state.areas[area];
        now.momentum - now.warriors_lost / WARRIORS_PER_INDEX_POINT
    }

    pub(super) fn resolve_end_of_sieges(&self, area: Area, cx: &mut Resolution<Self>) {
        for fort in self.map.forts_in(area).iter() {
            if cx.state().is_besieged(fort) {
                cx.emit(Event::SiegeLifted { fort: self.map.id(fort) });
            }
        }
    }
}
