//! Naval transport: embarking and landing.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::next::Next;
use crate::{
    engine::{Resolution, Violation, require},
    games::madison::{
        model::{Approach, Command, Event, Force, State},
        rulebook::{LANDING, TRANSPORT},
        scenario::{Madison, Place, Unit, Units},
    },
};

pub const EMBARKING_COST: u8 = 1;
pub const LANDING_COST: u8 = 1;
pub const OPPOSED_LANDING_COST: u8 = 2;

/// An embarkation that the rules allow.
pub struct Embarkation {
    pub boarders: Units,
    /// Members who do not board, and so leave the force.
    pub left_ashore: Units,
}

/// A landing that the rules allow.
pub struct Landing {
    cost: u8,
}

impl Madison {
    /// A full load, and then each unit alone.
    pub(super) fn list_embarkations(&self, state: &State, force: &Force, actions: &mut Vec<Command>) {
        let embark = |units| Command::Embark { units: self.unit_ids(units) };
        let ashore = self.units_at(state, force.side, force.at) & self.roster.army;
        let able = ashore.filter(|unit| self.check_embark(state, force, Units::only(unit)).is_ok());
        let full_load = self.full_load(state, force, able);
        if full_load.len() > 1 {
            actions.push(embark(full_load));
        }
        actions.extend(able.iter().map(Units::only).map(embark));
    }

    /// As many of the units as the force can embark together, the strongest first.
    pub fn full_load(&self, state: &State, force: &Force, units: Units) -> Units {
        let mut strongest_first: SmallVec<[Unit; 16]> = units.iter().collect();
        strongest_first.sort_by_key(|&unit| Reverse(self.strength(state, unit)));
        let mut load = Units::NONE;
        for unit in strongest_first {
            if self.check_embark(state, force, load | Units::only(unit)).is_ok() {
                load.set(unit, true);
            }
        }
        load
    }

    pub fn check_embark(&self, state: &State, force: &Force, named: Units) -> Result<Embarkation, Violation> {
        let has_vessels = force.members.meets(self.roster.vessels);
        require!(has_vessels, TRANSPORT, "The force has no vessels. Pick some up first.");
        let ashore = self.roster.army - force.aboard;
        require!(named.is_within(ashore), TRANSPORT, "Name troops or land leaders who are ashore.");
        let newcomers = named - force.members;
        if newcomers.any() {
            self.check_joining(state, force, newcomers)?;
        }
        self.check_open_water(state, force, force.at)?;

        // A land leader in command boards whether he is named or not.
        let boarders = named | (Units::from_iter(force.leader) & ashore);
        let passengers = force.aboard | boarders;
        self.check_capacity(state, force.members, passengers)?;
        let afloat = (force.members & self.roster.navy) | passengers;
        require!(
            self.points_left(state, force, afloat) >= EMBARKING_COST + LANDING_COST,
            LANDING,
            "Too few movement points are left to embark and land again."
        );
        Ok(Embarkation { boarders, left_ashore: force.members - afloat })
    }

    /// Whether passengers can be carried on the lake that a place is, or is on.
    pub(super) fn check_open_water(&self, state: &State, force: &Force, place: Place) -> Result<(), Violation> {
        let is_open = |lake| !self.has_lake_control(state, force.side.enemy(), lake);
        require!(
            self.map.lake_of[place].is_some_and(is_open),
            TRANSPORT,
            "Nobody can be carried on a lake that the enemy controls. Drive his vessels from its box first."
        );
        Ok(())
    }

    pub(super) fn resolve_embark(&self, embarkation: Embarkation, cx: &mut Resolution<Self>) -> Next {
        let Embarkation { boarders, left_ashore } = embarkation;
        if left_ashore.any() {
            cx.emit(Event::DroppedOff { units: self.unit_ids(left_ashore) });
        }
        cx.emit(Event::Embarked { units: self.unit_ids(boarders), cost: EMBARKING_COST });
        Next::Advance
    }

    /// Points are not asked for, since embarking and each leg have kept them.
    pub(super) fn check_landing(&self, state: &State, force: &Force) -> Result<Landing, Violation> {
        require!(force.aboard.any(), LANDING, "Nobody is aboard.");
        let is_at_town = self.map.spaces.contains(force.at);
        require!(is_at_town, LANDING, "Nobody lands in a lake's box. Sail to a town first.");
        Ok(Landing { cost: landing_cost(state, force, force.at) })
    }

    pub(super) fn resolve_landing(&self, Landing { cost }: Landing, cx: &mut Resolution<Self>) -> Next {
        let Force { side, at, port, .. } = *cx.state().force();
        cx.emit(Event::Landed { at: self.places.id(at), cost });
        if cx.state().has_enemy_troops(side, at) {
            self.resolve_contact(port, Approach::Amphibious, cx)
        } else {
            Next::Advance
        }
    }
}

pub fn landing_cost(state: &State, force: &Force, town: Place) -> u8 {
    if state.has_enemy_troops(force.side, town) { OPPOSED_LANDING_COST } else { LANDING_COST }
}
