//! Moving over land, along one link or a whole path.

use smallvec::smallvec;

use super::{
    next::Next,
    routes::{Path, can_pass},
};
use crate::{
    engine::{Id, Resolution, Violation, require},
    games::madison::{
        model::{Approach, Command, Event, Force, State},
        rulebook::{CONTACT, MOVEMENT_POINTS, PICKING_UP, REACTION, ROUTES},
        scenario::{Madison, Place},
    },
};

/// A march that the rules allow.
pub struct March {
    pub path: Path,
    pub cost: u8,
}

impl Madison {
    /// The cheapest path to each place in reach, and every single link.
    pub(super) fn list_marches(&self, state: &State, force: &Force, actions: &mut Vec<Command>) {
        let points = self.points_left(state, force, force.members);
        for exit in self.map.routes.exits(force.at) {
            // The cost is tested first, to spare writing out its refusal.
            if exit.link.cost <= points && self.check_path(state, force, &[exit.to]).is_ok() {
                actions.push(self.march_along(&[exit.to]));
            }
        }
        if self.revision.has_whole_marches() {
            let ways = self.ways_on(state, force);
            let paths = ways.cheapest().map(|way| ways.path(way));
            actions.extend(paths.filter(|path| path.len() > 1).map(|path| self.march_along(&path)));
        }
    }

    pub fn check_march(&self, state: &State, force: &Force, to: Id, via: &[Id]) -> Result<March, Violation> {
        let (to, has_paths) = (self.places.find(to)?, self.revision.has_whole_marches());
        require!(via.is_empty() || has_paths, ROUTES, "In this revision a force marches one link at a time.");
        let path = if via.is_empty() && has_paths && !self.map.neighbours[force.at].contains(to) {
            let ways = self.ways_on(state, force);
            ways.to(to).map_or(smallvec![to], |way| ways.path(way))
        } else {
            via.iter().map(|&space| self.places.find(space)).chain([Ok(to)]).collect::<Result<_, _>>()?
        };
        Ok(March { cost: self.check_path(state, force, &path)?, path })
    }

    /// Gives its cost.
    pub(super) fn check_path(&self, state: &State, force: &Force, path: &[Place]) -> Result<u8, Violation> {
        require!(force.members.any(), PICKING_UP, "The force has no units. Pick some up first.");
        let has_vessels = force.members.meets(self.roster.vessels);
        require!(!has_vessels, ROUTES, "Vessels cannot march. Sail, or drop them off.");
        let (mut from, mut cost) = (force.at, 0);
        for (links, &to) in (0..).zip(path) {
            let name = &self.places[from].name;
            require!(
                links == 0 || can_pass(state, force, from),
                CONTACT,
                "The enemy is at {name}. End this march there."
            );
            let Some(route) = self.map.routes.between(from, to) else {
                let (goal, onward) = (&self.places[to].name, self.any_one_of(self.map.neighbours[from]));
                return Err(ROUTES.refuse(format_args!(
                    "The force has no way to {goal}. From {name} it can take a link to {onward}."
                )));
            };
            let is_new = to != force.at && !path[..usize::from(links)].contains(&to);
            require!(is_new, ROUTES, "One march enters no space twice. To go back, march again.");
            require!(
                force.hindrance.can_enter(links + 1),
                REACTION,
                "The reaction card lets this force go no further."
            );
            self.check_entry(state, force, force.members, to)?;
            (from, cost) = (to, cost + route.cost);
            self.check_cost(state, force, cost)?;
        }
        Ok(cost)
    }

    fn check_cost(&self, state: &State, force: &Force, cost: u8) -> Result<(), Violation> {
        for unit in force.members.iter() {
            let (left, name) = (self.unit_points_left(state, force, unit), &self.units[unit].name);
            require!(
                cost <= left,
                MOVEMENT_POINTS,
                "The way costs {cost} or more, and {name} has {left} movement points left. \
                 Drop off those who cannot pay, or finish."
            );
        }
        Ok(())
    }

    /// A town that is only marched through would score and be given up again, so control waits for the end.
    pub(super) fn resolve_march(&self, march: &March, cx: &mut Resolution<Self>) -> Next {
        for &to in &march.path {
            let Force { side, at: from, .. } = *cx.state().force();
            let route = self.map.routes.between(from, to).expect("a checked path follows links");
            cx.emit(Event::ForceMoved { from: self.places.id(from), to: self.places.id(to), cost: route.cost });
            if cx.state().has_enemy_troops(side, to) {
                return self.resolve_contact(from, Approach::over(route.kind), cx);
            }
            self.resolve_forfeits_to_troops(cx);
        }
        Next::Advance
    }
}
