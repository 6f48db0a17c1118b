//! The changes by which `apply` moves units and the force.

use super::{
    card_play::Force,
    state::{State, Whereabouts},
};
use crate::games::madison::scenario::{Madison, Place, Unit, Units};

impl Madison {
    /// Moves units, keeping the tables that follow from their whereabouts.
    pub(super) fn put(&self, state: &mut State, units: Units, to: Whereabouts) {
        for unit in units.iter() {
            if let Whereabouts::At(place) = std::mem::replace(&mut state.whereabouts[unit], to) {
                self.set_in_stack(state, unit, place, false);
            }
            if let Whereabouts::At(place) = to {
                self.set_in_stack(state, unit, place, true);
            }
            state.on_map.set(unit, matches!(to, Whereabouts::At(_)));
            state.lost.set(unit, to == Whereabouts::Lost);
        }
    }

    fn set_in_stack(&self, state: &mut State, unit: Unit, place: Place, is_there: bool) {
        let side = self.units[unit].side;
        state.stacks[place].set(unit, is_there);
        let friends = self.units_at(state, side, place);
        state.present[side].set(place, friends.any());
        state.garrisoned[side].set(place, friends.meets(self.roster.troops));
    }

    pub(super) fn apply_move(&self, state: &mut State, to: Place, cost: u8) {
        let force = state.force_mut();
        force.at = to;
        force.has_moved = true;
        force.left_here = Units::NONE;
        force.hindrance.spaces = force.hindrance.spaces.map(|spaces| spaces - 1);
        let all_but_passengers = force.members - force.aboard;
        state.spend_movement(cost);
        self.put(state, all_but_passengers, Whereabouts::At(to));
    }

    pub(super) fn apply_embarkation(&self, state: &mut State, boarders: Units, cost: u8) {
        let force = state.force_mut();
        force.add(boarders);
        force.aboard |= boarders;
        force.port = force.at;
        state.spend_movement(cost);
        self.put(state, boarders, Whereabouts::Aboard);
    }

    pub(super) fn apply_landing(&self, state: &mut State, cost: u8) {
        state.spend_movement(cost);
        let force = state.force_mut();
        let (town, passengers) = (force.at, force.aboard);
        force.remove(passengers);
        state.halted |= passengers;
        self.put(state, passengers, Whereabouts::At(town));
    }

    pub(super) fn apply_loss(&self, state: &mut State, units: Units) {
        self.put(state, units, Whereabouts::Lost);
        state.reduced -= units;
        if let Some(force) = &mut state.force {
            force.remove(units);
        }
    }
}

impl State {
    pub(super) fn set_out(&mut self, named_at: Place) {
        let operations = self.operations_mut();
        let position = operations.named.iter().position(|named| named.at == named_at);
        let named = operations.named.remove(position.expect("a force was named there"));
        let (side, points) = (operations.side, operations.points);
        let extra_movement = operations.extra_movement;
        // The first force of a campaign may have driven the enemy on to the second one's leader,
        // who has then escaped, or been lost.
        let at = match named.leader.and_then(|leader| self.place_of(leader)) {
            Some(with_the_leader) => with_the_leader,
            None => named_at,
        };
        let force = Force::gathering(side, at, named.leader, points);
        self.force = Some(Force { extra_movement, hindrance: named.hindrance, ..force });
    }

    /// Every member of the force pays.
    fn spend_movement(&mut self, cost: u8) {
        for unit in self.force().members.iter() {
            self.spent[unit] += cost;
        }
    }
}

impl Force {
    pub(super) fn add(&mut self, units: Units) {
        self.members |= units;
        self.activated |= units;
    }

    pub(super) fn remove(&mut self, units: Units) {
        self.members -= units;
        self.aboard -= units;
    }
}
