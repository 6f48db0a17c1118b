//! The changes that several events make, each keeping the parts of the state in step.

use super::{
    batteaux::Batteaux,
    battle::{BattleNumber, Pending},
    state::{FortStatus, PlaceState, State, UnitState},
};
use crate::games::pontiac::scenario::{Force, Place, SMALLEST_COMPANY, Unit};

impl State {
    pub(super) fn put(&mut self, force: Force, place: Place) {
        self.lift(force);
        for unit in force.iter() {
            self.units[unit].at = Some(place);
        }
        self.places[place].units |= force;
        if force.meets(self.companies) {
            self.places[place].abandoned = false;
        }
    }

    /// Takes units from wherever they were, on the map or waiting to be placed.
    fn lift(&mut self, force: Force) {
        for unit in force.iter() {
            if let Some(from) = self.units[unit].at.take() {
                self.places[from].units.set(unit, false);
            }
        }
        self.unplaced -= force;
        self.picked -= force;
    }

    pub(super) fn spend_move(&mut self, force: Force) {
        self.moved |= force;
        self.picked -= force;
    }

    /// With no figures, the unit leaves the map.
    pub(super) fn set_strength(&mut self, unit: Unit, figures: u8, has_officer: bool) {
        self.companies.set(unit, has_officer && figures >= SMALLEST_COMPANY);
        if figures == 0 {
            self.lift(Force::only(unit));
            self.units[unit] = UnitState::default();
        } else {
            self.units[unit] = UnitState { figures, has_officer, ..self.units[unit] };
        }
    }

    /// A unit can lose no more than it has.
    pub(super) fn lose_figures(&mut self, unit: Unit, figures: u8, is_officer_lost: bool) {
        let before = self.units[unit];
        let lost = figures.min(before.figures);
        self.figures_lost += i32::from(lost);
        self.set_strength(unit, before.figures - lost, before.has_officer && !is_officer_lost);
    }

    pub(super) fn lose_unit(&mut self, unit: Unit) {
        self.figures_lost += i32::from(self.units[unit].figures);
        self.set_strength(unit, 0, false);
    }

    pub(super) fn battle_mut(&mut self, number: BattleNumber) -> &mut Pending {
        let position = self.position_of_battle(number);
        &mut self.pending[position]
    }

    pub(super) fn remove_battle(&mut self, number: BattleNumber) {
        self.pending.remove(self.position_of_battle(number));
    }
}

impl PlaceState {
    pub(super) fn set_fort(&mut self, status: FortStatus, supply: u8) {
        self.fort = Some(status);
        self.supply = supply;
        self.turns_rebuilding = 0;
    }

    /// They cannot move again this turn.
    pub(super) fn receive_batteaux(&mut self, batteaux: Batteaux) {
        self.moved_batteaux = self.moved_batteaux.plus(batteaux);
    }

    /// Those that have moved go first, since only they can be in a battle.
    pub(super) fn remove_batteaux(&mut self, batteaux: Batteaux) {
        self.idle_batteaux = self.idle_batteaux.minus(batteaux.minus(self.moved_batteaux));
        self.moved_batteaux = self.moved_batteaux.minus(batteaux);
    }
}
