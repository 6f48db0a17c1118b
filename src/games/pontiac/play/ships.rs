//! Loading ships, and sailing them.

use super::{movement::Party, routes::Move};
use crate::{
    engine::{Id, Resolution, Violation, require},
    games::pontiac::{
        model::{Event, State},
        rulebook::SHIPS,
        scenario::{Force, Means, Place, Pontiac, Role, Unit},
    },
};

/// Troops that may board a ship.
pub struct Embarkation {
    ship: Unit,
    troops: Force,
}

/// A voyage that the rules allow, and those who board for it, who may be nobody.
pub struct Voyage {
    embarkation: Embarkation,
    pub(super) passage: Move,
}

impl Pontiac {
    pub(super) fn room_aboard(&self, state: &State, ship: Unit) -> usize {
        self.army.capacity(ship).saturating_sub(self.army.load(state.passengers(ship)))
    }

    /// The ship with her passengers, once `boarding` have joined them.
    pub fn ship_party(&self, state: &State, ship: Unit, boarding: Force, from: Place) -> Party {
        let force = Force::only(ship) | state.passengers(ship) | boarding;
        let party = Party::new(Means::Ship, force, from);
        if state.is_slowed(ship) { Party { allowance: party.allowance / 2, ..party } } else { party }
    }

    /// The seat's troops that could each go aboard a ship now.
    pub fn able_to_board(&self, state: &State, role: Role, ship: Unit) -> Force {
        let Some(place) = state.units[ship].at else { return Force::NONE };
        let troops = self.free_to_move(state, place) & self.army.commanded_by(role);
        troops.filter(|unit| self.check_boarding(state, ship, Force::only(unit)).is_ok())
    }

    pub(super) fn check_embarkation(
        &self,
        state: &State,
        role: Role,
        ship: Id,
        units: &[Id],
    ) -> Result<Embarkation, Violation> {
        let ship = self.army.units.find(ship)?;
        let troops = self.check_own_units(role, units)?;
        require!(troops.any(), SHIPS, "Name at least one unit to go aboard.");
        self.check_boarding(state, ship, troops)?;
        Ok(Embarkation { ship, troops })
    }

    pub(super) fn check_voyage(
        &self,
        state: &State,
        role: Role,
        ship: Id,
        units: &[Id],
        via: &[Id],
        to: Id,
    ) -> Result<Voyage, Violation> {
        let ship = self.check_own_unit(role, ship)?;
        let boarding = self.check_own_units(role, units)?;
        let from = self.check_boarding(state, ship, boarding)?;
        let party = self.ship_party(state, ship, boarding, from);
        let passage = self.check_route(state, party, via, to)?;
        // Where an umpire has put a ship ashore, troops can be named who are still aboard.
        let troops = boarding.filter(|unit| state.units[unit].aboard != Some(ship));
        Ok(Voyage { embarkation: Embarkation { ship, troops }, passage })
    }

    /// Where the ship is, if she has yet to sail and these troops can join her there.
    pub fn check_boarding(&self, state: &State, ship: Unit, troops: Force) -> Result<Place, Violation> {
        require!(self.army.ships.contains(ship), SHIPS, "{} is not a ship.", self.army.name(ship));
        require!(!troops.meets(self.army.ships), SHIPS, "Only troops can go aboard a ship.");
        let from = self.check_ready(state, Force::only(ship) | troops)?;
        require!(
            self.army.load(troops) <= self.room_aboard(state, ship),
            SHIPS,
            "The {} holds {} in all, counting a company or traders as 1 and a headquarters as half.",
            self.army.name(ship),
            self.army.ship(ship).holds
        );
        Ok(from)
    }

    pub(super) fn resolve_embarkation(&self, embarkation: Embarkation, cx: &mut Resolution<Self>) {
        let Embarkation { ship, troops } = embarkation;
        cx.emit(Event::Embarked { ship: self.army.id(ship), units: self.army.ids(troops) });
    }

    pub(super) fn resolve_voyage(&self, role: Role, voyage: Voyage, cx: &mut Resolution<Self>) {
        if voyage.embarkation.troops.any() {
            self.resolve_embarkation(voyage.embarkation, cx);
        }
        self.resolve_move(role, voyage.passage, cx);
    }
}
