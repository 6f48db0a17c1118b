use super::state::{Decision, State, Whereabouts};
use crate::{
    engine::part,
    games::madison::scenario::{Madison, Place, Side, Unit},
};

impl part::Invariants for Madison {
    fn check_invariants(&self, state: &State) -> Result<(), String> {
        check_unit_count(state)?;
        self.check_hands(state)?;
        // In a battle, or while a fleet seeks a port, the sides share a place and control has yet
        // to be settled. The treaty can end the game before it is.
        let is_seeking_port = state.awaited.is_some_and(|awaited| awaited.decision == Decision::Harbour);
        if state.battle.is_some() || is_seeking_port || state.result.is_some() {
            return Ok(());
        }
        self.check_stacks(state)?;
        let [by_americans, by_british] = Side::BOTH.map(|side| self.towns_occupied_by(state, side));
        if state.occupied != by_americans | by_british {
            return Err("The towns that score are those that are occupied.".into());
        }
        Ok(())
    }
}

fn check_unit_count(state: &State) -> Result<(), String> {
    let aboard = state.passengers();
    let stacked: usize = state.stacks.values().map(|stack| stack.len()).sum();
    let unarrived = state.whereabouts.values().filter(|&&now| now == Whereabouts::Unarrived).count();
    if stacked + aboard.len() + state.lost.len() + unarrived != state.whereabouts.len() {
        return Err("Each unit is on the map, aboard, lost or yet to arrive.".into());
    }
    if !state.reduced.is_within(state.on_map | aboard) {
        return Err("Only units in play are reduced.".into());
    }
    Ok(())
}

impl Madison {
    fn check_hands(&self, state: &State) -> Result<(), String> {
        let [american, british] = state.hands;
        let unplayed = self.deck.dealable(state.turn) - state.played;
        if american.meets(british) || !(american | british).is_within(unplayed) {
            return Err("Each card in a hand is of this year's deck, and is nowhere else.".into());
        }
        Ok(())
    }

    fn check_stacks(&self, state: &State) -> Result<(), String> {
        // Loaded vessels may lie off an enemy town.
        let anchorage = state.force.filter(|force| force.aboard.any()).map(|force| force.at);
        for unit in state.on_map.iter() {
            if let Some(place) = state.place_of(unit)
                && Some(place) != anchorage
                && let Some(fault) = self.misplacement(state, unit, place, state.reduced.contains(unit))
            {
                return Err(format!("`{}` at `{}`: {fault}", self.units.id(unit), self.places.id(place)));
            }
        }
        Ok(())
    }

    /// Why a unit cannot rest in a place, if it cannot.
    pub fn misplacement(&self, state: &State, unit: Unit, place: Place, is_reduced: bool) -> Option<&'static str> {
        let (roster, side) = (&self.roster, self.units[unit].side);
        let is_in_box = self.map.lakes.contains(place);
        let is_vessel = roster.vessels.contains(unit);
        let has_flagship = roster.naval_leaders.contains(unit) && self.has_lake_control(state, side, place);
        let enemies = self.units_at(state, side.enemy(), place);
        let excludes_enemies = is_in_box || roster.troops.contains(unit);

        if is_reduced && !roster.two_sided.contains(unit) {
            Some("This unit has no reduced side.")
        } else if is_in_box && !is_vessel && !has_flagship {
            Some("Only vessels, and naval leaders with them, can be in a lake's box.")
        } else if is_in_box && is_reduced {
            Some("An unfinished vessel must be in port.")
        } else if is_vessel && self.map.lake_of[place].is_none() {
            Some("A vessel must be at a lakeside town or on a lake.")
        } else if enemies.meets(roster.troops) || (excludes_enemies && enemies.any()) {
            Some("Troops cannot share a space with enemy units, nor vessels a lake's box.")
        } else {
            None
        }
    }
}
