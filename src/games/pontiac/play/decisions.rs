//! Whether a seat has anything to decide during movement. One that has not is not asked.

use crate::games::pontiac::{
    model::State,
    scenario::{Pontiac, Role, Side, Unit},
};

impl Pontiac {
    pub(super) fn can_give_orders(&self, state: &State, role: Role) -> bool {
        if state.undecided_sortie(role).is_some() {
            return true;
        }
        let units = self.army.commanded_by(role);
        let can_evacuate = || self.map.forts.iter().any(|fort| self.can_evacuate(state, role, fort));
        if self.revision.skips_empty_decisions() {
            return !self.is_all_won(state)
                && (can_evacuate() || units.iter().any(|unit| self.can_act(state, role, unit)));
        }
        let has_news = |unit| state.units[unit].at.is_some_and(|place| self.has_news(state, place));
        units.iter().any(has_news) || role == Role::British && can_evacuate()
    }

    /// Whether it could move, or its place could sortie.
    fn can_act(&self, state: &State, role: Role, unit: Unit) -> bool {
        state.units[unit].at.is_some_and(|place| {
            let can_move = self.has_news(state, place) && self.free_to_move(state, place).contains(unit);
            can_move || self.pickable(state, role, place).contains(unit) || self.can_announce(state, role, place)
        })
    }

    /// With peace everywhere, every fort garrisoned and no ship out on a lake, an order could only lose points.
    fn is_all_won(&self, state: &State) -> bool {
        state.areas.indexes().all(|area| !self.can_index_change(state, area))
            && self.map.forts.iter().all(|fort| self.scorer_of(state, fort) == Side::British)
            && !self.army.ships.iter().any(|ship| self.is_on_a_lake(state, ship))
    }
}
