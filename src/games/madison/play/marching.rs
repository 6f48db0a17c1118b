//! Moving along a link over land.

use super::next::Next;
use crate::{
    engine::{Resolution, Violation, require},
    games::madison::{
        model::{Approach, Command, Event, Force, State},
        rulebook::{MOVEMENT_POINTS, PICKING_UP, ROUTES},
        scenario::{Madison, Place, Route},
    },
};

/// A march that the rules allow.
pub struct March {
    to: Place,
    route: Route,
}

impl Madison {
    pub(super) fn list_marches(&self, state: &State, force: &Force, actions: &mut Vec<Command>) {
        let points = self.points_left(state, force, force.members);
        for exit in self.map.routes.exits(force.at) {
            // The cost is tested first, to spare writing out its refusal.
            if exit.link.cost <= points && self.check_march(state, force, exit.to).is_ok() {
                actions.push(Command::March { to: self.places.id(exit.to) });
            }
        }
    }

    pub(super) fn check_march(&self, state: &State, force: &Force, to: Place) -> Result<March, Violation> {
        require!(force.members.any(), PICKING_UP, "The force has no units. Pick some up first.");
        let has_vessels = force.members.meets(self.roster.vessels);
        require!(!has_vessels, ROUTES, "Vessels cannot march. Sail, or drop them off.");
        let Some(route) = self.map.routes.between(force.at, to) else {
            let neighbours = self.quoted_ids(self.map.neighbours[force.at]);
            return Err(ROUTES.refuse(format_args!("No link leads there. The links from here lead to: {neighbours}.")));
        };
        self.check_entry(state, force, force.members, to)?;
        for unit in force.members.iter() {
            let (cost, name) = (route.cost, &self.units[unit].name);
            let left = self.unit_points_left(state, force, unit);
            require!(
                cost <= left,
                MOVEMENT_POINTS,
                "The link costs {cost} and {name} has {left} movement points left. \
                 Drop off those who cannot pay, or finish."
            );
        }
        Ok(March { to, route })
    }

    pub(super) fn resolve_march(&self, March { to, route }: March, cx: &mut Resolution<Self>) -> Next {
        let Force { side, at: from, .. } = *cx.state().force();
        cx.emit(Event::ForceMoved { from: self.places.id(from), to: self.places.id(to), cost: route.cost });
        if cx.state().has_enemy_troops(side, to) {
            self.resolve_contact(from, Approach::over(route.kind), cx)
        } else {
            Next::Advance
        }
    }
}
