//! Who sets out, on foot, in batteaux or by ship. `routes` asks where they go.

use super::{choices::Muster, routes::Way};
use crate::{
    engine::{Form, Id},
    games::pontiac::{
        model::{Command, State},
        scenario::{Force, Means, Pontiac, Role, Unit},
    },
};

impl Pontiac {
    pub(super) fn compose_march(
        &self,
        state: &State,
        role: Role,
        drafted: &[Id],
        way: Way,
        form: &mut Form,
    ) -> Option<Command> {
        let column = |units: &[Id]| self.check_column(state, role, units).ok();
        let candidates = self.able_to_go(state, role, Means::Land);
        let muster = Muster { label: "Who marches", drafted, candidates, fewest: 1 };
        let units = self.ask_units(state, muster, |force| column(&self.army.ids::<Vec<_>>(force)).is_some(), form)?;
        let (to, via) = self.ask_route(state, column(&units)?, way, form)?;
        Some(Command::March { units: units.into(), to, via })
    }

    /// Spare batteaux come last, since towing them can only shorten the way.
    pub(super) fn compose_row(
        &self,
        state: &State,
        role: Role,
        drafted: &[Id],
        way: Way,
        spare: Option<u8>,
        form: &mut Form,
    ) -> Option<Command> {
        let convoy = |units: &[Id], spare| self.check_convoy(state, role, units, spare).ok();
        let candidates = self.able_to_go(state, role, Means::Batteaux);
        let muster = Muster { label: "Who rows", drafted, candidates, fewest: 1 };
        let units =
            self.ask_units(state, muster, |force| convoy(&self.army.ids::<Vec<_>>(force), 0).is_some(), form)?;
        let (to, via) = self.ask_route(state, convoy(&units, 0)?, way, form)?;

        let can_tow =
            |&spare: &u8| convoy(&units, spare).is_some_and(|convoy| self.check_route(state, convoy, &via, to).is_ok());
        let spare = (1..=u8::MAX)
            .take_while(can_tow)
            .last()
            .map(|most| form.ask("/spare", "Empty batteaux to tow").number(spare.unwrap_or(0), 0..=most, "batteaux"));
        Some(Command::Row { units: units.into(), to, via, spare: spare.filter(|&spare| spare > 0) })
    }

    pub(super) fn compose_voyage(
        &self,
        state: &State,
        role: Role,
        ship: Id,
        drafted: &[Id],
        way: Way,
        form: &mut Form,
    ) -> Option<Command> {
        let berth = |ship| self.check_boarding(state, ship, Force::NONE).ok();
        let can_sail = |ship| berth(ship).is_some_and(|from| !self.routes.in_a_turn(Means::Ship, from).is_empty());
        let ships = (self.army.ships & self.army.commanded_by(role)).filter(can_sail);
        let ship = self.ask_ship(state, ship, ships, form)?;
        let units = self.ask_passengers(state, role, ship, drafted, 0, form)?;
        let party = self.ship_party(state, ship, self.army.known(&units), berth(ship)?);
        let (to, via) = self.ask_route(state, party, way, form)?;
        Some(Command::Sail { ship: self.army.id(ship), units: units.into(), to, via })
    }

    pub(super) fn compose_embarkation(
        &self,
        state: &State,
        role: Role,
        ship: Id,
        drafted: &[Id],
        form: &mut Form,
    ) -> Option<Command> {
        let ships = self.army.ships.filter(|ship| self.able_to_board(state, role, ship).any());
        let ship = self.ask_ship(state, ship, ships, form)?;
        let units = self.ask_passengers(state, role, ship, drafted, 1, form)?;
        Some(Command::Embark { ship: self.army.id(ship), units: units.into() })
    }

    pub(super) fn ask_ship(&self, state: &State, drafted: Id, ships: Force, form: &mut Form) -> Option<Unit> {
        let describe = |ship| self.unit_choice(state, ship);
        form.ask("/ship", "Which ship").one(self.army.units.get(drafted), ships.iter(), describe)
    }

    fn ask_passengers(
        &self,
        state: &State,
        role: Role,
        ship: Unit,
        drafted: &[Id],
        fewest: usize,
        form: &mut Form,
    ) -> Option<Vec<Id>> {
        let candidates = self.able_to_board(state, role, ship);
        let muster = Muster { label: "Who goes aboard", drafted, candidates, fewest };
        self.ask_units(state, muster, |troops| self.check_boarding(state, ship, troops).is_ok(), form)
    }
}
