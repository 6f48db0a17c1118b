//! The men of a broken company fill up the others at its place (`pontiac.merging`).

use crate::{
    engine::Resolution,
    games::pontiac::{
        model::{Event, State},
        scenario::{Force, Place, PlaceKind, Pontiac, Unit},
    },
};

impl Pontiac {
    /// Men with no officer go first, since they can make a remnant that has one whole.
    pub(super) fn resolve_mergers(&self, place: Place, cx: &mut Resolution<Self>) {
        let state = cx.state();
        let remnants = (state.at(place) & self.army.infantry) - state.companies;
        if remnants.is_empty() {
            return;
        }
        let remnants = remnants - state.in_battle();
        let officered = remnants.filter(|unit| state.units[unit].has_officer);
        for remnant in (remnants - officered).iter().chain(officered.iter()) {
            self.resolve_merger(remnant, place, cx);
        }
    }

    /// Goes on until the remnant has no men left, or nobody has room for them.
    fn resolve_merger(&self, remnant: Unit, place: Place, cx: &mut Resolution<Self>) {
        let is_broken = |state: &State| state.units[remnant].figures > 0 && !state.companies.contains(remnant);
        while is_broken(cx.state())
            && let Some(into) = self.best_to_join(cx.state(), remnant, place)
        {
            let figures = self.vacancies(cx.state(), into).min(cx.state().units[remnant].figures);
            cx.emit(Event::Merged { from: self.army.id(remnant), into: self.army.id(into), figures });
        }
    }

    /// The weakest with an officer and room, in the remnant's own regiment if there is one.
    fn best_to_join(&self, state: &State, remnant: Unit, place: Place) -> Option<Unit> {
        let is_ashore = !self.map.is_kind(place, PlaceKind::Lake);
        let can_take_men = |&unit: &Unit| {
            let is_within_reach = is_ashore || state.units[unit].aboard == state.units[remnant].aboard;
            state.units[unit].has_officer && self.vacancies(state, unit) > 0 && is_within_reach
        };
        let others = state.at(place) - state.in_battle() - Force::only(remnant);
        others.iter().filter(can_take_men).min_by_key(|&unit| {
            let is_stranger = self.army.units[unit].regiment != self.army.units[remnant].regiment;
            (is_stranger, state.units[unit].figures)
        })
    }

    fn vacancies(&self, state: &State, unit: Unit) -> u8 {
        self.army.units[unit].figures - state.units[unit].figures
    }
}
