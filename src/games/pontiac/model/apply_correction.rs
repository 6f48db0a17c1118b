//! How an umpire's correction changes the position.

use super::{
    command::Correction,
    state::{FortStatus, State},
};
use crate::games::pontiac::scenario::{Force, Pontiac};

impl Pontiac {
    pub(super) fn apply_correction(&self, state: &mut State, correction: &Correction) {
        let (places, units) = (&self.map.places, &self.army.units);
        match *correction {
            Correction::MoveUnit { unit, to } => {
                let unit = units.known(unit);
                let passengers = state.passengers(unit);
                state.put(Force::only(unit) | passengers, places.known(to));
                state.units[unit].aboard = None;
                self.restock(state, Force::only(unit) | passengers);
                if self.revision.lands_passengers_of_a_moved_ship() && !self.is_on_a_lake(state, unit) {
                    passengers.iter().for_each(|passenger| state.units[passenger].aboard = None);
                }
            }
            Correction::SetStrength { unit, figures, officer_lost, at } => {
                let unit = units.known(unit);
                if let Some(at) = at {
                    state.put(Force::only(unit), places.known(at));
                    self.restock(state, Force::only(unit));
                }
                let has_officer = self.army.infantry.contains(unit) && !officer_lost;
                state.figures_lost += i32::from(state.units[unit].figures) - i32::from(figures);
                state.set_strength(unit, figures, has_officer);
            }
            Correction::SetShip { ship, slowed, needs_repairs } => {
                let ship = &mut state.units[units.known(ship)];
                ship.slowed_on = slowed.then_some(state.turn);
                ship.needs_repairs = needs_repairs;
            }
            Correction::SetFort { fort, status, supply } => {
                let site = places.known(fort);
                if status == FortStatus::Besieged && !state.is_besieged(site) {
                    self.shut_in_garrison(state, site);
                }
                let fort = &mut state.places[site];
                if status == FortStatus::Lost {
                    fort.has_guns = false;
                } else if fort.fort == Some(FortStatus::Lost) {
                    fort.has_guns = true;
                }
                fort.abandoned = false;
                fort.set_fort(status, supply);
            }
            Correction::SetBatteaux { place, count } => {
                state.places[places.known(place)].idle_batteaux.counted = count;
            }
            Correction::SetArea { area, index, stance } => {
                let area = &mut state.areas[self.map.areas.known(area)];
                area.index = index;
                area.stance = stance;
            }
            Correction::SetScore { side, points } => state.points[side] = points,
            Correction::CancelBattle { battle } => state.remove_battle(battle),
            // The battle's own events follow.
            Correction::RuleOnBattle { .. } => {}
        }
    }
}
