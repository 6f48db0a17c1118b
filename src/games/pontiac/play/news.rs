//! Troops take no orders until news of the war reaches their area, nor in the turn that it rises (`pontiac.release`).

use crate::{
    engine::{Resolution, Violation},
    games::pontiac::{
        model::{Event, State},
        rulebook::RELEASE,
        scenario::{Areas, Place, Pontiac},
    },
};

/// To an area that has gone to war, or borders one that has.
pub const TURNS_TO_GO_NEAR: u8 = 1;
pub const TURNS_TO_GO_FAR: u8 = 2;

impl Pontiac {
    /// News of a later outbreak counts only where it comes sooner.
    pub(super) fn resolve_news(&self, risen: Areas, cx: &mut Resolution<Self>) {
        for (area, &adjacent) in self.map.adjacent_areas.iter() {
            let is_near = risen.contains(area) || risen.meets(adjacent);
            let turn = cx.state().turn + if is_near { TURNS_TO_GO_NEAR } else { TURNS_TO_GO_FAR };
            if cx.state().areas[area].released_on.is_none_or(|due| turn < due) {
                cx.emit(Event::NewsSent { area: self.map.areas.id(area), turn });
            }
        }
    }

    /// Troops that had the news already are held too, in the turn that their own area rises.
    pub(super) fn resolve_standstill(&self, risen: Areas, cx: &mut Resolution<Self>) {
        let turn = cx.state().turn + TURNS_TO_GO_NEAR;
        for area in risen.iter() {
            if cx.state().areas[area].released_on.is_some_and(|due| due < turn) {
                cx.emit(Event::NewsSent { area: self.map.areas.id(area), turn });
            }
        }
    }

    /// Whether troops there take orders.
    pub fn has_news(&self, state: &State, place: Place) -> bool {
        self.area_around(state, place).released_on.is_some_and(|turn| turn <= state.turn)
    }

    pub(super) fn check_news(&self, state: &State, place: Place) -> Result<(), Violation> {
        if self.has_news(state, place) {
            return Ok(());
        }
        let area = self.map.area_of[place];
        let name = &self.map.areas[area].name;
        let until = match state.areas[area].released_on {
            Some(turn) => self.turn_name(turn),
            None => "war breaks out",
        };
        let why = if self.is_at_war(state, place) { "are caught by the outbreak" } else { "have no news of war" };
        Err(RELEASE.refuse(format_args!("Troops in the {name} {why}, and wait until {until}.")))
    }
}
