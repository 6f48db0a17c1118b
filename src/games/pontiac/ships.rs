//! Loading ships, squalls and repairs.

use super::{
    Cx, Pontiac,
    army::{Force, UnitIndex},
    components::{Means, PlaceKind},
    event::Event,
    map::PlaceIndex,
    movement::Party,
    rules,
    seats::BRITISH,
    state::{Batteaux, State},
    tables::Squall,
};
use crate::engine::{Roll, Violation, require, text};

impl Pontiac {
    /// The ship with her passengers, once `boarding` have joined them.
    pub(super) fn muster_ship(&self, state: &State, ship: UnitIndex, boarding: Force) -> Result<Party, Violation> {
        let name = self.army.name(ship);
        require!(self.army.ships.contains(ship), rules::SHIPS, "`{}` is not a ship.", self.army.id(ship));
        require!(!boarding.meets(self.army.ships), rules::SHIPS, "Only troops can go aboard a ship.");
        let from = self.check_ready(state, Force::only(ship) | boarding)?;
        require!(
            self.army.load(boarding) <= self.room_aboard(state, ship),
            rules::SHIPS,
            "The {name} holds {} in all, counting a company or traders as 1 and a headquarters as half.",
            self.army.ship(ship).holds
        );
        let allowance = Means::Ship.allowance() / if state.is_slowed(ship) { 2 } else { 1 };
        let force = Force::only(ship) | state.passengers(ship) | boarding;
        Ok(Party { means: Means::Ship, force, from, batteaux: Batteaux::NONE, allowance })
    }

    /// In half companies.
    pub(super) fn room_aboard(&self, state: &State, ship: UnitIndex) -> usize {
        (2 * usize::from(self.army.ship(ship).holds)).saturating_sub(self.army.load(state.passengers(ship)))
    }

    pub(super) fn embark(&self, ship: UnitIndex, force: Force, cx: &mut Cx) {
        if !force.is_empty() {
            cx.emit(Event::Embarked { ship: self.army.id(ship), units: self.army.ids(force) });
        }
    }

    pub(super) fn roll_squalls(&self, cx: &mut Cx) {
        for ship in self.army.ships.iter() {
            if cx.state().units[ship].at.is_some_and(|place| self.map.is(place, PlaceKind::Lake)) {
                match self.roll_weather(ship, cx) {
                    Squall::None => {}
                    Squall::Lost => self.lose_ship(ship, cx),
                    harm => {
                        cx.emit(Event::ShipDamaged { ship: self.army.id(ship), needs_repairs: harm == Squall::Repairs })
                    }
                }
            }
        }
    }

    fn roll_weather(&self, ship: UnitIndex, cx: &mut Cx) -> Squall {
        let name = self.army.name(ship);
        let weather = Roll::new(&rules::SQUALL, 1, 6, text!("Weather for the {name}, with a squall on 6")).by(BRITISH);
        if !cx.roll(weather, |dice| if dice.total == 6 { (true, "a squall") } else { (false, "fair") }) {
            return Squall::None;
        }
        let table = if self.options.mild_squalls { &self.tables.squalls.mild } else { &self.tables.squalls.usual };
        cx.roll(Roll::new(&rules::SQUALL, 1, 6, text!("The squall strikes the {name}")).by(BRITISH), |dice| {
            let harm = table.get(dice.total as usize - 1).copied().unwrap_or(Squall::None);
            let words = match harm {
                Squall::None => "no harm",
                Squall::Rigging => "rigging damaged",
                Squall::Repairs => "repairs needed",
                Squall::Lost => "lost with all aboard",
            };
            (harm, words)
        })
    }

    pub(super) fn lose_ship(&self, ship: UnitIndex, cx: &mut Cx) {
        cx.emit(Event::UnitsLost { units: self.army.ids(Force::only(ship) | cx.state().passengers(ship)) });
    }

    /// `pontiac.repairs`
    pub(super) fn repair_ships(&self, cx: &mut Cx) {
        for ship in (self.army.ships - cx.state().moved).iter() {
            let now = cx.state().units[ship];
            let is_port = |place: PlaceIndex| self.map.places[place].port && cx.state().is_british_fort(place);
            if now.needs_repairs && now.at.is_some_and(is_port) {
                cx.emit(Event::ShipRepaired { ship: self.army.id(ship) });
            }
        }
    }

    /// Ships leave a captured fort for open water if they can (`pontiac.lost_fort`).
    pub(super) fn stand_off(&self, fort: PlaceIndex, cx: &mut Cx) {
        let ships = cx.state().at(fort) & self.army.ships;
        let refuge = self.map.neighbours(Means::Ship, fort).iter().min_by_key(|&&to| !self.map.is(to, PlaceKind::Lake));
        if let Some(&to) = refuge.filter(|_| !ships.is_empty()) {
            let (from, to) = (self.map.id(fort), self.map.id(to));
            cx.emit(Event::Withdrew { units: self.army.ids(ships), from, to, batteaux: Batteaux::NONE });
        }
    }
}

impl State {
    pub fn is_slowed(&self, ship: UnitIndex) -> bool {
        self.units[ship].needs_repairs || self.units[ship].slowed_on == Some(self.turn)
    }
}
