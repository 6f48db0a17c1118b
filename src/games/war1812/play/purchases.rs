//! What Britain spends victory points on: extra forces, and early arrivals.

use super::{placing::NewUnit, scoring::resolve_scoring};
use crate::{
    engine::{Id, Resolution, Violation, require},
    games::war1812::{
        model::{Command, Event, Navy, Purchase, Reason, Source, Stage, State, in_halves},
        rulebook::{HASTEN, PURCHASE, SEASON},
        scenario::{Arrival, Date, Listed, Place, Quality, Side, Troops, War1812},
    },
};

/// A purchase that the rules allow.
pub enum Buy {
    Regiment { port: Place },
    Battery { port: Place },
    Squadron,
    Convoy,
}

/// An early arrival that the rules allow.
pub struct Hastening {
    arrival: Arrival,
    pub due: Date,
    /// In half points.
    pub cost: i32,
}

impl Purchase {
    /// In half points.
    pub fn price(self) -> i32 {
        in_halves(match self {
            Self::Regiment => 3,
            Self::Battery => 1,
            Self::Squadron | Self::Convoy => 10,
        })
    }

    fn is_in_season(self, state: &State) -> bool {
        self == Self::Convoy || state.is_levy()
    }
}

impl War1812 {
    /// Offers to hasten only what is due next season.
    pub(super) fn list_purchases(&self, state: &State, actions: &mut Vec<Command>) {
        let can_buy = |item: &Purchase| item.is_in_season(state) && state.can_afford(item.price());
        for item in [Purchase::Convoy, Purchase::Squadron].into_iter().filter(can_buy) {
            actions.push(Command::Buy { item, place: None });
        }
        for item in [Purchase::Regiment, Purchase::Battery].into_iter().filter(can_buy) {
            let ports = self.landings(state).iter().map(|port| self.places.id(port));
            actions.extend(ports.map(|port| Command::Buy { item, place: Some(port) }));
        }
        let next_season = Some(state.date().plus(1));
        for (arrival, _) in state.due.iter().filter(|(_, due)| **due == next_season) {
            if self.check_hasten(state, Side::British, arrival, 1).is_ok() {
                actions.push(Command::Hasten { arrival: self.arrivals.id(arrival), seasons: 1 });
            }
        }
    }

    pub(super) fn check_buy(
        &self,
        state: &State,
        side: Side,
        item: Purchase,
        place: Option<Id>,
    ) -> Result<Buy, Violation> {
        require!(side == Side::British, PURCHASE, "Only Britain buys with victory points.");
        state.check_stage(Stage::Muster)?;
        let is_in_season = item.is_in_season(state);
        require!(is_in_season, SEASON, "Outside spring and summer only convoys are bought.");
        let place = place.map(|id| self.places.find(id)).transpose()?;
        let buy = match (item, place) {
            (Purchase::Regiment, _) => Buy::Regiment { port: self.check_port(state, place)? },
            (Purchase::Battery, _) => Buy::Battery { port: self.check_port(state, place)? },
            (Purchase::Squadron, None) => Buy::Squadron,
            (Purchase::Convoy, None) => Buy::Convoy,
            (Purchase::Squadron | Purchase::Convoy, Some(_)) => {
                return Err(PURCHASE.refuse(format_args!("A squadron takes no `place`.")));
            }
        };
        state.check_cost(item.price())?;
        Ok(buy)
    }

    fn check_port(&self, state: &State, place: Option<Place>) -> Result<Place, Violation> {
        let detail = format_args!("Give a `place` that Britain holds and where reinforcements can land.");
        let port = place.filter(|&place| self.landings(state).contains(place));
        port.ok_or_else(|| PURCHASE.refuse(detail))
    }

    pub(super) fn resolve_buy(&self, buy: Buy, cx: &mut Resolution<Self>) {
        let veterans =
            |kind, men| NewUnit { side: Side::British, kind, men, quality: Quality::VETERAN, source: Source::Extra };
        match buy {
            Buy::Regiment { port } => {
                self.resolve_placing(veterans(Troops::Regulars, self.setup.regiment_men), port, cx);
                resolve_scoring(Reason::Regiment, Some(self.places.id(port)), -Purchase::Regiment.price(), cx);
            }
            Buy::Battery { port } => {
                self.resolve_placing(veterans(Troops::Artillery, self.setup.battery_men), port, cx);
                resolve_scoring(Reason::Battery, Some(self.places.id(port)), -Purchase::Battery.price(), cx);
            }
            Buy::Squadron => {
                cx.emit(Event::SquadronArrived { listed: None });
                resolve_scoring(Reason::Squadron, None, -Purchase::Squadron.price(), cx);
            }
            Buy::Convoy => {
                let Navy { half_squadrons, convoys, .. } = cx.state().navy;
                cx.emit(Event::SquadronsChanged { half_squadrons, convoys: convoys + 1 });
                resolve_scoring(Reason::Convoy, None, -Purchase::Convoy.price(), cx);
            }
        }
    }

    pub fn check_hasten(
        &self,
        state: &State,
        side: Side,
        arrival: Arrival,
        seasons: i16,
    ) -> Result<Hastening, Violation> {
        require!(side == Side::British, HASTEN, "Only Britain has arrivals to hasten.");
        let is_levy = state.is_levy();
        require!(is_levy, SEASON, "Arrivals are hastened at the spring and summer musters.");
        let Some(due) = state.due[arrival].filter(|&due| due > state.date()) else {
            return Err(HASTEN.refuse(format_args!("Name an arrival that is due after this season.")));
        };
        let wait = state.date().seasons_until(due);
        let is_possible = (1..=wait).contains(&seasons);
        require!(is_possible, HASTEN, "Give `seasons` of at most {wait}, which brings it now.");

        let priced_as = match &self.arrivals[arrival] {
            Listed::Unit(unit) if unit.kind == Troops::Artillery => Purchase::Battery,
            Listed::Unit(_) => Purchase::Regiment,
            Listed::Squadron(_) => Purchase::Squadron,
        };
        let half_its_price = priced_as.price() / 2;
        let cost = half_its_price * i32::from(seasons);
        state.check_cost(cost)?;
        Ok(Hastening { arrival, due: due.plus(-seasons), cost })
    }

    pub(super) fn resolve_hasten(&self, hastening: Hastening, cx: &mut Resolution<Self>) {
        let arrival = self.arrivals.id(hastening.arrival);
        cx.emit(Event::ArrivalMoved { arrival, due: hastening.due });
        resolve_scoring(Reason::Hastening, Some(arrival), -hastening.cost, cx);
    }
}
