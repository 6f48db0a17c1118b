//! What must hold between any two commands.

use super::{
    Pontiac,
    army::{Force, UnitIndex},
    components::PlaceKind,
    state::{HIGHEST_INDEX, SMALLEST_COMPANY, Stance, State},
};

impl Pontiac {
    pub(super) fn check_invariants(&self, state: &State) -> Result<(), String> {
        for unit in 0..state.units.len() {
            first_fault(self.army.name(unit), &self.unit_invariants(state, unit))?;
        }
        for (area, now) in self.map.areas.iter().zip(&state.areas) {
            let peace = now.stance != Stance::Peace || now.index == 0;
            first_fault(
                &area.name,
                &[(now.index <= HIGHEST_INDEX, "has an index over 10"), (peace, "is at peace above 0")],
            )?;
        }
        for &fort in &self.map.forts {
            let is_at_war = state.areas[self.map.area_of[fort]].stance == Stance::War;
            first_fault(self.map.name(fort), &[(is_at_war || !state.is_besieged(fort), "is besieged with no war")])?;
        }
        let raised: i32 = self.army.units.iter().map(|unit| i32::from(unit.figures)).sum();
        let serving: i32 = state.units.iter().map(|unit| i32::from(unit.figures)).sum();
        let on_the_map: usize = state.places.iter().map(|place| place.units.len()).sum();
        let fighting: usize = state.battles.iter().map(|battle| battle.force.len()).sum();
        let army = [
            (serving + state.figures_lost == raised, "has figures unaccounted for"),
            (on_the_map == state.units.iter().filter(|unit| unit.at.is_some()).count(), "has a unit in two places"),
            (fighting == state.in_battle().len(), "has a unit in two battles"),
            (
                state.battles.iter().all(|battle| (battle.force - state.at(battle.place)).is_empty()),
                "has left a battle",
            ),
        ];
        first_fault("The army", &army)
    }

    fn unit_invariants(&self, state: &State, unit: UnitIndex) -> [(bool, &'static str); 7] {
        let now = state.units[unit];
        let is_ship = self.army.ships.contains(unit);
        let is_on_a_lake = now.at.is_some_and(|place| self.map.is(place, PlaceKind::Lake));
        let load = self.army.load(if is_ship { state.passengers(unit) } else { Force::NONE });
        [
            (now.figures <= self.army.units[unit].figures, "is over full strength"),
            ((now.figures > 0) == (now.at.is_some() || state.unplaced.contains(unit)), "is neither in play nor lost"),
            (now.at.is_none_or(|place| state.at(place).contains(unit)), "is missing from its place"),
            (state.companies.contains(unit) == (now.has_officer && now.figures >= SMALLEST_COMPANY), "is miscounted"),
            (is_ship || !is_on_a_lake || now.aboard.is_some(), "is on a lake with no ship"),
            (now.aboard.is_none_or(|ship| state.units[ship].at == now.at), "is parted from its ship"),
            (load <= 2 * usize::from(self.army.ship(unit).holds), "is overloaded"),
        ]
    }
}

fn first_fault(subject: &str, invariants: &[(bool, &str)]) -> Result<(), String> {
    invariants.iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, fault)| Err(format!("{subject} {fault}.")))
}
