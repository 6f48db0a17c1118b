//! What must hold of every position.

use super::{
    Madison,
    sets::{Place, Unit, Units},
    side::Side,
    state::{Decision, State, Whereabouts},
};

impl Madison {
    /// Why a unit cannot rest in a place, if it cannot.
    pub(super) fn misplacement(&self, state: &State, unit: Unit, place: Place, reduced: bool) -> Option<&'static str> {
        let (roster, side) = (&self.roster, self.roster.counters[unit].side);
        let (on_lake, enemies) = (self.map.lakes.contains(place), self.units_at(state, side.enemy(), place));
        let is_vessel = roster.vessels.contains(unit);
        let has_ship = roster.naval_leaders.contains(unit) && self.controls_lake(state, side, place);
        let faults = [
            (reduced && !roster.two_sided.contains(unit), "This unit has no reduced side."),
            (on_lake && !is_vessel && !has_ship, "Only vessels, and naval leaders with them, can be in a lake's box."),
            (on_lake && reduced, "An unfinished vessel must be in port."),
            (is_vessel && self.map.sites[place].lake.is_none(), "A vessel must be at a lakeside town or on a lake."),
            (
                enemies.meets(roster.troops) || enemies.any() && (on_lake || roster.troops.contains(unit)),
                "Troops cannot share a space with enemy units, nor vessels a lake's box.",
            ),
        ];
        faults.into_iter().find(|&(applies, _)| applies).map(|(_, fault)| fault)
    }

    pub(super) fn check_invariants(&self, state: &State) -> Result<(), String> {
        let ensure = |holds: bool, fault: &str| if holds { Ok(()) } else { Err(fault.to_owned()) };
        let aboard = state.force.map_or(Units::NONE, |force| force.aboard);
        let stacked: usize = state.stacks.iter().map(|stack| stack.len()).sum();
        let unarrived = state.whereabouts.iter().filter(|&&it| it == Whereabouts::Unarrived).count();
        ensure(
            stacked + aboard.len() + state.lost.len() + unarrived == state.whereabouts.len(),
            "Each unit is on the map, aboard, lost or yet to arrive.",
        )?;
        ensure(state.reduced.is_within(state.on_map | aboard), "Only units in play are reduced.")?;
        let [us, british] = state.hands;
        ensure(
            !us.meets(british) && (us | british).is_within(self.deck.dealable(state.turn) - state.played),
            "Each card in a hand is of this year's deck, and is nowhere else.",
        )?;
        // While these last, the sides share a place and control has yet to be settled.
        if state.battle.is_some() || state.awaited.is_some_and(|(_, decision)| decision == Decision::Harbour) {
            return Ok(());
        }
        let off_hostile_shore = state.force.map(|force| force.at).filter(|_| aboard.any());
        for (unit, place) in state.on_map.iter().filter_map(|unit| Some((unit, state.place_of(unit)?))) {
            let fault = self.misplacement(state, unit, place, state.reduced.contains(unit));
            if let Some(fault) = fault.filter(|_| off_hostile_shore != Some(place) && state.result.is_none()) {
                return Err(format!("`{}` at `{}`: {fault}", self.roster.id(unit), self.map.id(place)));
            }
        }
        let occupied = self.towns_occupied_by(state, Side::Us) | self.towns_occupied_by(state, Side::British);
        ensure(
            state.result.is_some() || state.occupied == occupied,
            "The towns that score are those that are occupied.",
        )
    }
}
