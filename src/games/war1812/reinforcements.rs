//! British arrivals: historical, hastened and bought.

use super::{
    Cx, War1812,
    command::Command,
    event::Event,
    force::Source,
    map::PlaceIx,
    organisation::NewUnit,
    rules::*,
    state::State,
    terms::*,
    victory::{can_afford, score},
};
use crate::engine::{Id, Roll, Violation, require, text};

impl Purchase {
    /// war1812.purchase, in whole victory points.
    pub fn price(self) -> i32 {
        match self {
            Self::Regiment => 3,
            Self::Battery => 1,
            Self::Squadron | Self::Convoy => 10,
        }
    }
}

impl War1812 {
    /// The id, name and sort of a listed unit or squadron.
    pub(super) fn arrival(&self, at: usize) -> (Id, &str, Purchase) {
        match self.parts.units.get(at) {
            Some(unit) if unit.kind == Troops::Artillery => (unit.id, &unit.name, Purchase::Battery),
            Some(unit) => (unit.id, &unit.name, Purchase::Regiment),
            None => {
                let squadron = &self.parts.squadrons[at - self.parts.units.len()];
                (squadron.id, &squadron.name, Purchase::Squadron)
            }
        }
    }

    pub(super) fn vary_arrivals(&self, cx: &mut Cx) {
        let today = cx.state().date();
        for (at, unit) in self.parts.units.iter().enumerate().filter(|_| self.options.variable_arrivals) {
            let Some(due) = cx.state().due[at].filter(|&due| due > today) else { continue };
            let name = &unit.name;
            let roll = Roll::new(&VARIABLE_ARRIVALS, 1, 6, text!("Arrival of {name}")).by(Side::British.seat());
            let shift = cx.roll(roll, |dice| match dice.total {
                1 => (1, "a season late"),
                6 => (-1, "a season early"),
                _ => (0, "on time"),
            });
            if shift != 0 {
                cx.emit(Event::ArrivalMoved { arrival: unit.id, due: due.plus(shift) });
            }
        }
    }

    /// war1812.arrivals
    pub(super) fn land_arrivals(&self, cx: &mut Cx) {
        for at in 0..cx.state().due.len() {
            let state = cx.state();
            if state.due[at].is_none_or(|due| due > state.date()) {
                continue;
            }
            let Some(unit) = self.parts.units.get(at) else {
                cx.emit(Event::SquadronArrived { listed: Some(self.arrival(at).0) });
                continue;
            };
            let planned = self.place_ix(unit.place).filter(|&place| state.held[unit.side].contains(place));
            if let Some(place) = planned.or_else(|| self.landings(state).next()) {
                let source = Source::Listed(at as u16);
                let new = NewUnit { side: unit.side, kind: unit.kind, men: unit.men, quality: unit.quality, source };
                self.place_unit(new, place, cx);
            }
        }
    }

    pub(super) fn landings(&self, state: &State) -> impl Iterator<Item = PlaceIx> {
        state.held[Side::British].iter().filter(|&place| self.place(place).landing)
    }

    pub(super) fn check_buy(
        &self,
        state: &State,
        side: Side,
        item: Purchase,
        place: Option<Id>,
    ) -> Result<(), Violation> {
        require!(side == Side::British, PURCHASE, "Only Britain buys with victory points.");
        state.require_stage(Stage::Muster)?;
        require!(
            item == Purchase::Convoy || state.is_levy(),
            SEASON,
            "Outside spring and summer only convoys are bought."
        );
        let place = place.map(|id| self.find_place(id)).transpose()?;
        if matches!(item, Purchase::Regiment | Purchase::Battery) {
            let can_land = self.landings(state).any(|port| Some(port) == place);
            require!(can_land, PURCHASE, "Give a `place` that Britain holds and where reinforcements can land.");
        } else {
            require!(place.is_none(), PURCHASE, "A squadron takes no `place`.");
        }
        can_afford(state, 2 * item.price())
    }

    pub(super) fn buy(&self, item: Purchase, place: Option<Id>, cx: &mut Cx) {
        let (setup, navy) = (&self.parts.setup, &cx.state().navy);
        match (item, place.and_then(|id| self.place_ix(id))) {
            (Purchase::Convoy, _) => {
                cx.emit(Event::SquadronsChanged { half_squadrons: navy.half_squadrons, convoys: navy.convoys + 1 });
            }
            (Purchase::Squadron, _) | (_, None) => cx.emit(Event::SquadronArrived { listed: None }),
            (_, Some(place)) => {
                let (kind, men) = match item {
                    Purchase::Battery => (Troops::Artillery, setup.battery_men),
                    _ => (Troops::Regulars, setup.regiment_men),
                };
                let (quality, source) = (Quality::VETERAN, Source::Extra);
                self.place_unit(NewUnit { side: Side::British, kind, men, quality, source }, place, cx);
            }
        }
        let reason = match item {
            Purchase::Regiment => Reason::Regiment,
            Purchase::Battery => Reason::Battery,
            Purchase::Squadron => Reason::Squadron,
            Purchase::Convoy => Reason::Convoy,
        };
        score(reason, place, -2 * item.price(), cx);
    }

    /// In half points: half the price for each season.
    pub(super) fn hastening_cost(&self, arrival: usize, seasons: i16) -> i32 {
        self.arrival(arrival).2.price() * i32::from(seasons)
    }

    pub(super) fn check_hasten(
        &self,
        state: &State,
        side: Side,
        arrival: usize,
        seasons: i16,
    ) -> Result<(), Violation> {
        require!(side == Side::British, HASTEN, "Only Britain has arrivals to hasten.");
        require!(state.is_levy(), SEASON, "Arrivals are hastened at the spring and summer musters.");
        let wait = state.due[arrival].map_or(0, |due| due.number().saturating_sub(state.date().number())) as i16;
        require!(wait > 0, HASTEN, "Name an arrival that is due after this season.");
        require!((1..=wait).contains(&seasons), HASTEN, "Give `seasons` of at most {wait}, which brings it now.");
        can_afford(state, self.hastening_cost(arrival, seasons))
    }

    pub(super) fn hasten(&self, at: usize, seasons: i16, cx: &mut Cx) {
        let (Some(due), arrival) = (cx.state().due[at], self.arrival(at).0) else { return };
        cx.emit(Event::ArrivalMoved { arrival, due: due.plus(-seasons) });
        score(Reason::Hastening, Some(arrival), -self.hastening_cost(at, seasons), cx);
    }

    /// Offers to hasten only what is due next season.
    pub(super) fn list_purchases(&self, state: &State, actions: &mut Vec<Command>) {
        let is_offered = |item: Purchase| {
            (item == Purchase::Convoy || state.is_levy()) && can_afford(state, 2 * item.price()).is_ok()
        };
        for item in [Purchase::Convoy, Purchase::Squadron].into_iter().filter(|&item| is_offered(item)) {
            actions.push(Command::Buy { item, place: None });
        }
        for item in [Purchase::Regiment, Purchase::Battery].into_iter().filter(|&item| is_offered(item)) {
            actions.extend(self.landings(state).map(|port| Command::Buy { item, place: Some(self.place(port).id) }));
        }
        let next = Some(state.date().plus(1));
        for at in (0..state.due.len()).filter(|&at| state.due[at] == next) {
            if self.check_hasten(state, Side::British, at, 1).is_ok() {
                actions.push(Command::Hasten { arrival: self.arrival(at).0, seasons: 1 });
            }
        }
    }
}
