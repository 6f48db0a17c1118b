//! Orders of a kind that is legal but not among the usual ones, such as a march when only the forts' last companies
//! are left. One of each is listed, since a player composes an order by starting from its like.

use std::mem::discriminant;

use crate::{
    engine::part::Dispatch,
    games::pontiac::{
        model::{Command, State},
        scenario::{Force, Means, Pontiac, Role},
    },
};

impl Pontiac {
    pub(super) fn list_unusual_orders(&self, state: &State, role: Role, extras: &mut Vec<Command>) {
        let mut listed = Vec::new();
        self.list_actions(state, role.seat(), &mut listed);
        for order in self.sample_orders(state, role) {
            let is_new = listed.iter().all(|other| discriminant(other) != discriminant(&order));
            if is_new && self.check(state, role.seat(), &order).is_ok() {
                listed.push(order.clone());
                extras.push(order);
            }
        }
    }

    /// Among them is a legal order of each kind that has one, but for voyages, which are always listed.
    fn sample_orders(&self, state: &State, role: Role) -> impl Iterator<Item = Command> {
        let first_step = |means| {
            let unit = self.able_to_go(state, role, means).take(1);
            let next = self.map.neighbours(means, state.place_of(unit)?).next()?;
            Some((self.army.ids(unit), self.map.id(next)))
        };
        let march = first_step(Means::Land).map(|(units, to)| Command::march(units, to));
        let row = first_step(Means::Batteaux).map(|(units, to)| Command::row(units, to, 0));
        let embarkations = self.army.ships.iter().filter_map(move |ship| {
            let unit = Force::only(self.able_to_board(state, role, ship).first()?);
            Some(Command::Embark { ship: self.army.id(ship), units: self.army.ids(unit) })
        });
        let sorties = state.battles().map(move |battle| Command::Sortie {
            fort: self.map.id(battle.place),
            units: self.army.ids(self.free_to_sortie(state, role, battle.place)),
        });
        march.into_iter().chain(row).chain(embarkations).chain(sorties)
    }
}
