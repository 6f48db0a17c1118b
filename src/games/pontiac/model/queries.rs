//! Plain questions about a position.

use std::cmp::Reverse;

use super::{
    batteaux::Batteaux,
    battle::{Battle, BattleKind, BattleNumber, Pending},
    state::{AreaState, FortStatus, Phase, PlaceState, Stance, State},
};
use crate::games::pontiac::scenario::{Force, Place, PlaceKind, Pontiac, Role, Unit};

impl State {
    pub fn at(&self, place: Place) -> Force {
        self.places[place].units
    }

    pub fn companies_at(&self, place: Place) -> Force {
        self.at(place) & self.companies
    }

    /// Where the first of a force stands. `None` if it is empty, or off the map.
    pub fn place_of(&self, force: Force) -> Option<Place> {
        self.units[force.first()?].at
    }

    pub fn figures(&self, force: Force) -> u16 {
        force.iter().map(|unit| u16::from(self.units[unit].figures)).sum()
    }

    /// Of equals the last is left out, so that a column leads with its first companies.
    pub fn without_weakest_company(&self, force: Force) -> Force {
        let weakness = |&unit: &Unit| Reverse(self.units[unit].figures);
        let weakest = (force & self.companies).iter().max_by_key(weakness);
        force - Force::from_iter(weakest)
    }

    /// Whether a ship is at half speed this turn.
    pub fn is_slowed(&self, ship: Unit) -> bool {
        self.units[ship].needs_repairs || self.units[ship].slowed_on == Some(self.turn)
    }

    pub fn passengers(&self, ship: Unit) -> Force {
        let Some(place) = self.units[ship].at else { return Force::NONE };
        self.at(place).filter(|unit| self.units[unit].aboard == Some(ship))
    }

    pub fn is_british_fort(&self, place: Place) -> bool {
        matches!(self.places[place].fort, Some(FortStatus::Held | FortStatus::Besieged))
    }

    pub fn is_besieged(&self, place: Place) -> bool {
        self.places[place].fort == Some(FortStatus::Besieged)
    }

    /// Whether the fort is besieged, and no company has reached it this turn.
    pub fn is_awaiting_help(&self, fort: Place) -> bool {
        self.is_besieged(fort) && !self.places[fort].reinforced
    }

    /// Whether the fort surrenders at the end of this turn, as things stand.
    pub fn is_starving(&self, fort: Place) -> bool {
        self.is_awaiting_help(fort) && self.places[fort].supply == 0
    }

    /// A turn has at most a battle for each unit and fort, so the numbers cannot run out.
    pub fn next_battle_number(&self) -> BattleNumber {
        self.battles_so_far + 1
    }

    pub fn battles(&self) -> impl Iterator<Item = &Battle> {
        self.pending.iter().map(|pending| &pending.battle)
    }

    pub fn in_battle(&self) -> Force {
        self.battles().fold(Force::NONE, |force, battle| force | battle.force)
    }

    /// The battle that an event or an accepted command names.
    pub fn known_battle(&self, number: BattleNumber) -> &Pending {
        &self.pending[self.position_of_battle(number)]
    }

    pub(super) fn position_of_battle(&self, number: BattleNumber) -> usize {
        let position = self.battles().position(|battle| battle.number == number);
        position.expect("a battle that was checked is pending")
    }

    pub fn sortie_from(&self, fort: Place) -> Option<&Battle> {
        self.battles().find(|battle| battle.kind == BattleKind::Relief && battle.place == fort)
    }

    /// The sortie that a seat has announced, but has neither sent out nor called off.
    pub fn undecided_sortie(&self, role: Role) -> Option<&Battle> {
        self.battles().find(|battle| battle.force.is_empty() && battle.commander == role)
    }
}

impl PlaceState {
    pub fn batteaux(&self) -> Batteaux {
        self.idle_batteaux.plus(self.moved_batteaux)
    }
}

impl Pontiac {
    /// The area that a place lies in, as it stands.
    pub fn area_around<'state>(&self, state: &'state State, place: Place) -> &'state AreaState {
        &state.areas[self.map.area_of[place]]
    }

    pub fn is_at_war(&self, state: &State, place: Place) -> bool {
        self.area_around(state, place).stance == Stance::War
    }

    pub fn is_on_a_lake(&self, state: &State, unit: Unit) -> bool {
        state.units[unit].at.is_some_and(|place| self.map.is_kind(place, PlaceKind::Lake))
    }

    /// The turns that have yet to be scored, this one included.
    pub fn turns_to_score(&self, state: &State) -> usize {
        if state.phase == Phase::Over { 0 } else { self.turns.len() + 1 - usize::from(state.turn.max(1)) }
    }

    /// The companies and traders in a fort.
    pub fn garrison(&self, state: &State, fort: Place) -> Force {
        state.at(fort) & (state.companies | self.army.traders)
    }

    /// Whether this force is all the garrison that a British fort has.
    pub fn is_emptied_by(&self, state: &State, fort: Place, force: Force) -> bool {
        let garrison = self.garrison(state, fort);
        state.is_british_fort(fort) && garrison.any() && garrison.is_within(force)
    }
}
