//! Making up a force one click at a time. A pick binds nobody: it only adds that force's orders to
//! the listed actions, which could not hold every possible group.

use super::{
    Pontiac,
    army::Force,
    command::Command,
    components::Means,
    map::PlaceIndex,
    rules,
    seats::BRITISH,
    state::{Phase, State},
};
use crate::engine::{Seat, Violation, require};

impl Pontiac {
    pub(super) fn check_pick(&self, state: &State, seat: Seat, force: Force) -> Result<(), Violation> {
        let pickable = state.place_of(force).map_or(Force::NONE, |place| self.pickable(state, seat, place));
        require!(
            (force - pickable).is_empty(),
            rules::ONE_MOVE,
            "Pick troops that stand together, and can still move or sortie this turn."
        );
        Ok(())
    }

    pub(super) fn picked_by(&self, state: &State, seat: Seat) -> Force {
        state.picked & self.army.commanded_by(seat)
    }

    /// The seat's troops at a place that could still be given an order.
    fn pickable(&self, state: &State, seat: Seat, place: PlaceIndex) -> Force {
        if !self.is_released(state, place) {
            return Force::NONE;
        }
        let can_sortie = state.sortie_from(place).map_or(Force::NONE, |_| self.free_to_sortie(state, seat, place));
        match state.undecided_sortie(seat) {
            Some(sortie) if sortie.place == place => can_sortie,
            Some(_) => Force::NONE,
            None => can_sortie | ((self.free_to_move(state, place) - self.army.ships) & self.army.commanded_by(seat)),
        }
    }

    /// Each unit that could join or leave the picked force, or start a new one somewhere else.
    pub(super) fn list_picks(&self, state: &State, seat: Seat, extras: &mut Vec<Command>) {
        if !matches!(state.phase, Phase::Movement { .. }) || !self.awaited(state).contains(seat) {
            return;
        }
        let picked = self.picked_by(state, seat);
        let mut offer = |force| extras.push(Command::Pick { units: self.army.roster(force) });
        if picked.len() > 1 {
            offer(Force::NONE);
        }
        for place in 0..self.map.places.len() {
            let pickable = self.pickable(state, seat, place);
            let so_far = picked & pickable;
            for unit in pickable.iter().map(Force::only) {
                offer(if so_far.meets(unit) { so_far - unit } else { so_far | unit });
            }
        }
    }

    /// Every order for exactly the picked force, even one that leaves a fort empty.
    pub(super) fn list_picked_orders(&self, state: &State, seat: Seat, orders: &mut Vec<Command>) {
        let picked = self.picked_by(state, seat);
        let Some(place) = state.place_of(picked) else { return };
        let units = self.army.roster(picked);
        let mut candidates = vec![Command::Sortie { fort: self.map.id(place), units: units.clone() }];
        let destinations = |means| self.map.routes(means, place).iter().map(|route| self.map.id(route.to));
        candidates.extend(destinations(Means::Land).map(|to| Command::march(units.clone(), to)));
        let most_spare = if self.map.is_eastern(place) { 0 } else { picked.len() as u8 };
        for spare in 0..=most_spare {
            candidates.extend(destinations(Means::Batteaux).map(|to| Command::row(units.clone(), to, spare)));
        }
        for ship in (state.at(place) & self.army.ships).iter().map(|ship| self.army.id(ship)) {
            if seat == BRITISH {
                candidates.extend(destinations(Means::Ship).map(|to| Command::sail(ship, units.clone(), to)));
            } else {
                candidates.push(Command::Embark { ship, units: units.clone() });
            }
        }
        candidates.retain(|order| self.read_order(state, seat, order).is_ok());
        orders.retain(|usual| !candidates.contains(usual));
        orders.splice(..0, candidates);
    }
}
