//! The umpire's corrections. A ruling on a battle is in `report`.

use crate::{
    engine::{Choice, Form, Id, part::Corrections, shape::LARGEST_NUMBER},
    games::pontiac::{
        model::{BattleNumber, Correction, FortStatus, HIGHEST_INDEX, Stance, State},
        scenario::{Place, Pontiac, Side, Unit},
    },
};

/// As the correction's schema has it.
const MOST_BATTEAUX: u16 = 1000;

impl Pontiac {
    pub(super) fn compose_move_unit(&self, state: &State, unit: Id, to: Id, form: &mut Form) -> Option<Correction> {
        let unit = self.ask_unengaged(state, unit, |unit| state.units[unit].at.is_some(), form)?;
        let describe = |place| self.place_choice(place);
        let to = form.ask("/to", "Where to").one(self.map.places.get(to), self.footings(unit), describe)?;
        Some(Correction::MoveUnit { unit: self.army.id(unit), to: self.map.id(to) })
    }

    pub(super) fn compose_set_strength(
        &self,
        state: &State,
        unit: Id,
        figures: u8,
        is_officer_lost: bool,
        drafted_place: Option<Id>,
        form: &mut Form,
    ) -> Option<Correction> {
        let unit = self.ask_unengaged(state, unit, |_| true, form)?;
        let strengths = u8::from(state.passengers(unit).any())..=self.army.units[unit].figures;
        let figures = form.ask("/figures", "Its strength").number(figures, strengths, "figures");
        let is_led = figures > 0 && self.army.infantry.contains(unit);
        let officer_lost = is_led && form.ask("/officer_lost", "Its officer is lost").flag(is_officer_lost);
        let mut at = None;
        if figures > 0 && state.units[unit].at.is_none() {
            let drafted = drafted_place.and_then(|id| self.map.places.get(id));
            let question = form.ask("/at", "Where it comes back");
            at = Some(self.map.id(question.one(drafted, self.footings(unit), |place| self.place_choice(place))?));
        }
        Some(Correction::SetStrength { unit: self.army.id(unit), figures, officer_lost, at })
    }

    pub(super) fn compose_set_ship(
        &self,
        state: &State,
        ship: Id,
        is_slowed: bool,
        needs_repairs: bool,
        form: &mut Form,
    ) -> Option<Correction> {
        let afloat = self.army.ships.filter(|ship| state.units[ship].at.is_some());
        Some(Correction::SetShip {
            ship: self.army.id(self.ask_ship(state, ship, afloat, form)?),
            slowed: form.ask("/slowed", "At half speed this turn").flag(is_slowed),
            needs_repairs: form.ask("/needs_repairs", "At half speed until repaired").flag(needs_repairs),
        })
    }

    pub(super) fn compose_set_fort(
        &self,
        state: &State,
        fort: Id,
        status: FortStatus,
        supply: u8,
        form: &mut Form,
    ) -> Option<Correction> {
        let can_be = |fort, status| {
            self.check_correction(state, &Correction::SetFort { fort: self.map.id(fort), status, supply: 0 }).is_ok()
        };
        let forts = self.map.forts.iter().filter(|&fort| can_be(fort, FortStatus::Held));
        let fort = form.ask("/fort", "Which fort").one(self.map.places.get(fort), forts, |at| self.place_choice(at))?;
        let statuses = [FortStatus::Held, FortStatus::Besieged, FortStatus::Lost];
        let statuses = statuses.into_iter().filter(|&status| can_be(fort, status));
        let describe = |status: FortStatus| Choice::new(status, status.words());
        let status = form.ask("/status", "Its condition").one(Some(status), statuses, describe)?;
        let supply = match status {
            FortStatus::Besieged => form.ask("/supply", "Its supplies").number(supply, 0..=u8::MAX, "turns"),
            FortStatus::Held | FortStatus::Lost => 0,
        };
        Some(Correction::SetFort { fort: self.map.id(fort), status, supply })
    }

    pub(super) fn compose_set_batteaux(
        &self,
        state: &State,
        at: Id,
        count: u16,
        form: &mut Form,
    ) -> Option<Correction> {
        let places = self.map.places.indexes().filter(|&place| {
            self.check_correction(state, &Correction::SetBatteaux { place: self.map.id(place), count: 0 }).is_ok()
        });
        let place = form.ask("/place", "Where").one(self.map.places.get(at), places, |at| self.place_choice(at))?;
        let count = form.ask("/count", "Batteaux that have yet to move").number(count, 0..=MOST_BATTEAUX, "batteaux");
        Some(Correction::SetBatteaux { place: self.map.id(place), count })
    }

    pub(super) fn compose_set_area(&self, area: Id, index: u8, stance: Stance, form: &mut Form) -> Option<Correction> {
        let areas = &self.map.areas;
        let with_an_index: Vec<_> = areas.those(|area| area.uprising.is_some());
        let describe = |area| Choice::new(areas.id(area), &areas[area].name);
        let area = form.ask("/area", "Which area").one(areas.get(area), with_an_index, describe)?;
        let stances = [Stance::Quiet, Stance::War, Stance::Peace];
        let describe = |stance: Stance| Choice::new(stance, stance.words());
        let stance = form.ask("/stance", "Its stance").one(Some(stance), stances, describe)?;
        let index = match stance {
            Stance::Quiet | Stance::War => form.ask("/index", "Its index").number(index, 1..=HIGHEST_INDEX, ""),
            Stance::Peace => 0,
        };
        Some(Correction::SetArea { area: areas.id(area), index, stance })
    }

    pub(super) fn compose_cancellation(
        &self,
        state: &State,
        number: BattleNumber,
        form: &mut Form,
    ) -> Option<Correction> {
        Some(Correction::CancelBattle { battle: self.ask_battle(state, number, |_| true, form)?.battle.number })
    }

    fn ask_unengaged(
        &self,
        state: &State,
        drafted: Id,
        is_fit: impl Fn(Unit) -> bool,
        form: &mut Form,
    ) -> Option<Unit> {
        let is_free = |&unit: &Unit| is_fit(unit) && self.check_unengaged(state, self.army.id(unit)).is_ok();
        let units = self.army.units.indexes().filter(is_free);
        form.ask("/unit", "Which unit").one(self.army.units.get(drafted), units, |unit| self.unit_choice(state, unit))
    }

    fn footings(&self, unit: Unit) -> impl Iterator<Item = Place> {
        self.map.places.indexes().filter(move |&place| self.check_footing(unit, self.map.id(place)).is_ok())
    }
}

pub fn compose_set_score(side: Side, points: i32, form: &mut Form) -> Option<Correction> {
    let describe = |side: Side| Choice::new(side, side.name());
    let side = form.ask("/side", "Whose score").one(Some(side), Side::BOTH, describe)?;
    let points = form.ask("/points", "The total").number(points, 0..=LARGEST_NUMBER as i32, "points");
    Some(Correction::SetScore { side, points })
}
