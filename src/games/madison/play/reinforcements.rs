//! What the calendar brings at the start of a turn.

use crate::{
    engine::Resolution,
    games::madison::{
        model::{Event, Placement, State, Works},
        scenario::{Madison, Place, Units},
    },
};

impl Madison {
    /// Units that were kept out on their own turn are tried again on every later one.
    pub(super) fn resolve_reinforcements(&self, cx: &mut Resolution<Self>) {
        let now = cx.state().turn;
        for due in self.calendar.arrivals.iter().filter(|due| due.turn <= now) {
            let units = self.able_to_arrive(cx.state(), due.units, due.at);
            self.resolve_placement(units, due.at, Placement::Arrival, cx);
            for unfinished in (units & self.roster.vessels).iter() {
                self.resolve_step_loss(unfinished, cx);
            }
        }
    }

    pub(super) fn able_to_arrive(&self, state: &State, units: Units, at: Place) -> Units {
        state.unarrived(units).filter(|unit| !state.has_enemy_troops(self.units[unit].side, at))
    }

    /// A fort has only its own turn in which to be finished.
    pub(super) fn resolve_fort_plans(&self, cx: &mut Resolution<Self>) {
        let now = cx.state().turn;
        for plan in self.calendar.forts.iter().filter(|plan| plan.turn == now) {
            let works = cx.state().works[plan.at];
            let is_overrun = cx.state().has_enemy_troops(self.map.home_side(plan.at), plan.at);
            if works.fort < plan.strength && (!is_overrun || self.revision.always_finishes_forts()) {
                let works = Works { fort: plan.strength, ..works };
                cx.emit(Event::WorksChanged { at: self.places.id(plan.at), works });
            }
        }
    }

    /// Any enemy troops will do, however weak and however briefly there.
    pub(super) fn resolve_forfeits_to_troops(&self, cx: &mut Resolution<Self>) {
        if self.revision.forfeits_to_any_troops() {
            for due in self.calendar.arrivals.iter().filter(|due| due.is_forfeited_by_capture) {
                if cx.state().has_enemy_troops(self.map.home_side(due.at), due.at) {
                    self.resolve_forfeits(due.at, cx);
                }
            }
        }
    }

    /// Some reinforcements never come once the enemy has occupied their town.
    pub(super) fn resolve_forfeits(&self, town: Place, cx: &mut Resolution<Self>) {
        for due in &self.calendar.arrivals {
            if due.is_forfeited_by_capture && due.at == town {
                self.resolve_loss(cx.state().unarrived(due.units), cx);
            }
        }
    }
}
