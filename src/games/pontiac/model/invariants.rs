//! What must hold between any two commands.

use super::state::{HIGHEST_INDEX, Stance, State};
use crate::{
    engine::part,
    games::pontiac::scenario::{Pontiac, SMALLEST_COMPANY, Unit},
};

impl part::Invariants for Pontiac {
    fn check_invariants(&self, state: &State) -> Result<(), String> {
        for unit in state.units.indexes() {
            self.check_unit_invariants(state, unit)?;
        }
        for (area, now) in state.areas.iter() {
            let check = checks_on(&self.map.areas[area].name);
            check(now.index <= HIGHEST_INDEX, "has an index over 10")?;
            check(now.stance != Stance::Peace || now.index == 0, "is at peace above 0")?;
        }
        for fort in self.map.forts.iter().filter(|&fort| state.is_besieged(fort)) {
            let check = checks_on(self.map.name(fort));
            check(self.is_at_war(state, fort), "is besieged with no war")?;
        }
        self.check_army_invariants(state)
    }
}

impl Pontiac {
    fn check_unit_invariants(&self, state: &State, unit: Unit) -> Result<(), String> {
        let (now, check) = (state.units[unit], checks_on(self.army.name(unit)));
        check(now.figures <= self.army.units[unit].figures, "is over full strength")?;

        let is_in_play = now.at.is_some() || state.unplaced.contains(unit);
        check(is_in_play == (now.figures > 0), "is neither in play nor lost")?;
        let is_at_its_place = now.at.is_none_or(|place| state.at(place).contains(unit));
        check(is_at_its_place, "is missing from its place")?;

        let is_company = now.has_officer && now.figures >= SMALLEST_COMPANY;
        check(is_company == state.companies.contains(unit), "is miscounted")?;

        let is_ship = self.army.ships.contains(unit);
        let is_afloat = is_ship || now.aboard.is_some();
        check(is_afloat || !self.is_on_a_lake(state, unit), "is on a lake with no ship")?;
        let is_with_its_ship = now.aboard.is_none_or(|ship| state.units[ship].at == now.at);
        check(is_with_its_ship, "is parted from its ship")?;
        if is_ship {
            let load = self.army.load(state.passengers(unit));
            check(load <= self.army.capacity(unit), "is overloaded")?;
        }
        Ok(())
    }

    fn check_army_invariants(&self, state: &State) -> Result<(), String> {
        let check = checks_on("The army");
        let raised: i32 = self.army.units.values().map(|unit| i32::from(unit.figures)).sum();
        let serving: i32 = state.units.values().map(|unit| i32::from(unit.figures)).sum();
        check(serving + state.figures_lost == raised, "has figures unaccounted for")?;

        let in_places: usize = state.places.values().map(|place| place.units.len()).sum();
        let on_the_map = state.units.values().filter(|unit| unit.at.is_some()).count();
        check(in_places == on_the_map, "has a unit in two places")?;

        let in_battles: usize = state.battles().map(|battle| battle.force.len()).sum();
        check(in_battles == state.in_battle().len(), "has a unit in two battles")?;
        let is_present = state.battles().all(|battle| battle.force.is_within(state.at(battle.place)));
        check(is_present, "has left a battle")
    }
}

/// A check that something holds, which otherwise gives a sentence about the subject.
fn checks_on(subject: &str) -> impl Fn(bool, &str) -> Result<(), String> {
    move |holds, fault| if holds { Ok(()) } else { Err(format!("{subject} {fault}.")) }
}
