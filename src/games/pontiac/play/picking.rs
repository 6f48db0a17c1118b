//! Making up a force one click at a time. A pick binds nobody: it only adds that force's orders to
//! the listed actions, which could not hold every possible group.

use crate::{
    engine::{Id, Resolution, Violation, require},
    games::pontiac::{
        model::{Command, Event, State, UnitIds},
        rulebook::ONE_MOVE,
        scenario::{Force, Means, Place, Pontiac, Role},
    },
};

impl Pontiac {
    pub fn picked_by(&self, state: &State, role: Role) -> Force {
        state.picked & self.army.commanded_by(role)
    }

    /// The seat's troops at a place that could still be given an order.
    pub fn pickable(&self, state: &State, role: Role, place: Place) -> Force {
        if !self.has_news(state, place) {
            return Force::NONE;
        }
        let can_sortie = match state.sortie_from(place) {
            Some(_) => self.free_to_sortie(state, role, place),
            None => Force::NONE,
        };
        match state.undecided_sortie(role) {
            Some(sortie) if sortie.place == place => can_sortie,
            Some(_) => Force::NONE,
            None => {
                let can_move = self.free_to_move(state, place) - self.army.ships;
                can_sortie | (can_move & self.army.commanded_by(role))
            }
        }
    }

    /// Each unit that could join or leave the picked force, or start a new one somewhere else.
    pub(super) fn list_picks(&self, state: &State, role: Role, extras: &mut Vec<Command>) {
        let picked = self.picked_by(state, role);
        let mut offer = |force| extras.push(Command::Pick { units: self.army.ids(force) });
        if picked.len() > 1 {
            offer(Force::NONE);
        }
        for place in self.map.places.indexes() {
            let pickable = self.pickable(state, role, place);
            let so_far = picked & pickable;
            for unit in pickable.iter().map(Force::only) {
                offer(if so_far.meets(unit) { so_far - unit } else { so_far | unit });
            }
        }
    }

    /// Picking nobody is always allowed, and clears the last pick.
    pub(super) fn check_pick(&self, state: &State, role: Role, units: &[Id]) -> Result<Force, Violation> {
        let force = self.check_own_units(role, units)?;
        let is_pickable = |place| force.is_within(self.pickable(state, role, place));
        require!(
            force.is_empty() || state.place_of(force).is_some_and(is_pickable),
            ONE_MOVE,
            "Pick troops that stand together, and can still move or sortie this turn."
        );
        Ok(force)
    }

    pub(super) fn resolve_pick(&self, role: Role, force: Force, cx: &mut Resolution<Self>) {
        cx.emit(Event::Picked { by: role, units: self.army.ids(force) });
    }

    /// Every order worth checking for exactly the picked force, even one that leaves a fort empty.
    /// `None` if nobody is picked.
    pub(super) fn candidate_orders_for_pick(&self, state: &State, role: Role) -> Option<Vec<Command>> {
        let picked = self.picked_by(state, role);
        let place = state.place_of(picked)?;
        let units: UnitIds = self.army.ids(picked);
        let ends = |means| {
            let routes = self.routes.in_a_turn(means, place);
            routes.iter().map(|route| self.map.id(route.to))
        };

        let mut orders = vec![Command::Sortie { fort: self.map.id(place), units: units.clone() }];
        orders.extend(ends(Means::Land).map(|to| Command::march(units.clone(), to)));
        let most_spare = if self.map.is_eastern(place) { 0 } else { picked.len() as u8 };
        for spare in 0..=most_spare {
            orders.extend(ends(Means::Batteaux).map(|to| Command::row(units.clone(), to, spare)));
        }
        for ship in (state.at(place) & self.army.ships).iter().map(|ship| self.army.id(ship)) {
            if role == Role::British {
                orders.extend(ends(Means::Ship).map(|to| Command::sail(ship, units.clone(), to)));
            } else {
                orders.push(Command::Embark { ship, units: units.clone() });
            }
        }
        Some(orders)
    }
}
