//! The questions that would have only one sensible answer. Each rests on public facts alone.

use super::{sailing::LEG_COST, transport::LANDING_COST};
use crate::{
    engine::Resolution,
    games::madison::{
        model::{Event, Force, State},
        scenario::{Madison, Side, Unit, Units},
    },
};

impl Madison {
    pub(super) fn can_use_operations(&self, state: &State, side: Side) -> bool {
        if state.present[side].iter().any(|at| self.check_unit_activation(state, at).is_ok()) {
            return true;
        }
        let mut actions = Vec::new();
        self.list_activations(state, &mut actions);
        self.list_refits(state, &mut actions);
        !actions.is_empty()
    }

    /// A force with no leader, and one unit that could join it, is that unit.
    pub(super) fn resolve_forced_pick_up(&self, cx: &mut Resolution<Self>) {
        let (state, force) = (cx.state(), cx.state().force());
        if !self.revision.makes_forced_choices() || force.leader.is_some() {
            return;
        }
        let here = self.units_at(state, force.side, force.at);
        let joiners = here.filter(|unit| self.check_pick_up(state, force, Units::only(unit)).is_ok());
        if joiners.len() == 1 {
            cx.emit(Event::PickedUp { units: self.unit_ids(joiners) });
        }
    }

    /// Whether a force that has moved, and has no vessel at hand, has nobody who can pay for any link.
    pub(super) fn is_marched_out(&self, state: &State, force: &Force) -> bool {
        let movers = force.leader.map_or(force.members, Units::only);
        let can_pay = |cost| movers.iter().any(|unit| cost <= self.unit_points_left(state, force, unit));
        self.revision.makes_forced_choices()
            && force.has_moved
            && self.ready_vessels_at(state, force.side, force.at).is_empty()
            && !self.map.routes.exits(force.at).iter().any(|exit| can_pay(exit.link.cost))
    }

    /// Whether passengers have come to a town from which they can sail no further.
    pub(super) fn has_to_land(&self, state: &State, force: &Force) -> bool {
        let can_sail_on = self.points_left(state, force, force.members) >= LEG_COST + LANDING_COST;
        self.revision.makes_forced_choices() && force.aboard.any() && !(can_sail_on && force.hindrance.can_enter(1))
    }

    /// The lead unit, if there is only one, or if it can make no difference.
    pub(super) fn obvious_lead(&self, state: &State, fighters: Units) -> Option<Unit> {
        if !self.revision.makes_forced_choices() {
            return fighters.sole();
        }
        let allies = self.roster.alliance.map_or(Units::NONE, |alliance| alliance.units());
        let traits = |unit| {
            let counter = &self.units[unit];
            let ally = allies.contains(unit).then_some(unit);
            (
                counter.role,
                counter.class,
                counter.strength,
                counter.reduced_strength,
                state.reduced.contains(unit),
                ally,
            )
        };
        fighters.first().filter(|&first| fighters.iter().all(|other| traits(other) == traits(first)))
    }
}
