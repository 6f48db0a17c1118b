//! Forts in wartime: evacuation, supply, capture and rebuilding.

use crate::{
    engine::{Resolution, Roll, Violation, require, text},
    games::pontiac::{
        model::{Batteaux, Command, Event, FortLoss, FortStatus, State},
        rulebook::{COMMAND, EVACUATION, SUPPLY},
        scenario::{Means, Place, PlaceKind, Pontiac, Role, Side},
    },
};

pub const TURNS_TO_REBUILD: u8 = 2;

impl Pontiac {
    pub(super) fn can_evacuate(&self, state: &State, role: Role, fort: Place) -> bool {
        state.is_british_fort(fort)
            && self.has_news(state, fort)
            && state.sortie_from(fort).is_none()
            && self.army.commander(state.companies_at(fort)) == role
    }

    pub(super) fn list_evacuations(&self, state: &State, role: Role, actions: &mut Vec<Command>) {
        for fort in self.map.forts.iter().filter(|&fort| self.can_evacuate(state, role, fort)) {
            actions.push(Command::Evacuate { fort: self.map.id(fort) });
        }
    }

    pub(super) fn check_evacuation(&self, state: &State, role: Role, fort: Place) -> Result<Place, Violation> {
        let name = self.map.name(fort);
        require!(state.is_british_fort(fort), EVACUATION, "{name} is not a fort in British hands.");
        let has_sortie = state.sortie_from(fort).is_some();
        require!(!has_sortie, EVACUATION, "{name} has a sortie to fight first.");
        self.check_news(state, fort)?;
        let owner = self.army.commander(state.companies_at(fort));
        require!(role == owner, COMMAND, "It is for the {} to evacuate {name}.", owner.name());
        Ok(fort)
    }

    pub(super) fn resolve_evacuation(&self, fort: Place, cx: &mut Resolution<Self>) {
        cx.emit(Event::FortLost { fort: self.map.id(fort), cause: FortLoss::Evacuated });
    }

    /// Whether a fort that is not besieged counts as evacuated if it ends the turn empty.
    pub fn is_lost_if_empty(&self, state: &State, fort: Place) -> bool {
        self.revision.loses_forts_left_empty()
            && state.places[fort].fort == Some(FortStatus::Held)
            && self.is_at_war(state, fort)
    }

    /// `pontiac.evacuation`, at the end of a turn.
    pub(super) fn resolve_empty_forts(&self, cx: &mut Resolution<Self>) {
        for fort in self.map.forts.iter() {
            if self.garrison(cx.state(), fort).is_empty() && self.is_lost_if_empty(cx.state(), fort) {
                cx.emit(Event::FortLost { fort: self.map.id(fort), cause: FortLoss::Deserted });
            }
        }
    }

    /// `pontiac.supply`
    pub(super) fn resolve_supplies(&self, cx: &mut Resolution<Self>) {
        for fort in self.map.forts.iter() {
            if cx.state().is_besieged(fort) {
                self.resolve_turn_of_siege(fort, cx);
            }
        }
    }

    fn resolve_turn_of_siege(&self, fort: Place, cx: &mut Resolution<Self>) {
        if self.garrison(cx.state(), fort).is_empty() {
            return self.resolve_capture(fort, FortLoss::Undefended, cx);
        }
        let now = cx.state().places[fort];
        let brought = if now.reinforced { self.roll_supplies_brought(fort, cx) } else { 0 };
        // An umpire can fill the stores to the largest number that they hold.
        match now.supply.saturating_add(brought) {
            0 => self.resolve_capture(fort, FortLoss::Starved, cx),
            supply => cx.emit(Event::SupplyUsed { fort: self.map.id(fort), supply: supply - 1 }),
        }
    }

    fn roll_supplies_brought(&self, fort: Place, cx: &mut Resolution<Self>) -> u8 {
        let name = self.map.name(fort);
        let roll = Roll::new(&SUPPLY, 1, 6, text!("Supplies brought into {name}"));
        cx.total(roll.by(Side::British.seat()), "", " more") as u8
    }

    /// `pontiac.lost_fort`
    pub(super) fn resolve_capture(&self, fort: Place, cause: FortLoss, cx: &mut Resolution<Self>) {
        let id = self.map.id(fort);
        let troops = cx.state().at(fort) - self.army.ships;
        let ships = cx.state().at(fort) & self.army.ships;
        let batteaux = cx.state().places[fort].batteaux();

        cx.emit(Event::FortLost { fort: id, cause });
        if troops.any() {
            cx.emit(Event::UnitsLost { units: self.army.ids(troops) });
        }
        if batteaux != Batteaux::NONE {
            cx.emit(Event::BatteauxRemoved { place: id, batteaux });
        }
        if ships.any()
            && let Some(refuge) = self.refuge_from(fort)
        {
            let (units, to) = (self.army.ids(ships), self.map.id(refuge));
            cx.emit(Event::Withdrew { units, from: id, to, batteaux: Batteaux::NONE });
        }
    }

    /// Ships stand off to open water if they can. From a port with no way out, they do not move.
    fn refuge_from(&self, fort: Place) -> Option<Place> {
        let onward = || self.map.neighbours(Means::Ship, fort);
        onward().find(|&place| self.map.is_kind(place, PlaceKind::Lake)).or_else(|| onward().next())
    }

    /// `pontiac.rebuilding`
    pub(super) fn resolve_rebuilding(&self, cx: &mut Resolution<Self>) {
        for site in self.map.forts.iter() {
            let (fort, now) = (self.map.id(site), cx.state().places[site]);
            let can_be_rebuilt = now.fort == Some(FortStatus::Lost) && !now.abandoned;
            let builders = cx.state().companies_at(site);
            let is_fresh_start = self.revision.needs_builders_to_stay() && builders.is_within(cx.state().moved);
            let done_before = if is_fresh_start { 0 } else { now.turns_rebuilding };
            let turns = if can_be_rebuilt && builders.any() { done_before + 1 } else { 0 };
            if turns >= TURNS_TO_REBUILD {
                cx.emit(Event::FortRebuilt { fort });
            } else if turns != now.turns_rebuilding {
                cx.emit(Event::RebuildingCounted { fort, turns });
            }
        }
    }
}
