//! The fields of the umpire's corrections. A ruling on a battle has those of a report.

use std::ops::RangeInclusive;

use super::choices::side_choice;
use crate::{
    engine::{Choice, Form, Id},
    games::war1812::{
        model::{CommanderNo, Correction, ForceNo, ShipNo, State, UnitNo},
        play::{MOST_HALF_POINTS, MOST_MEN},
        scenario::{Morale, Quality, Side, Troops, War1812},
        show::points,
    },
};

// The limits in the corrections' schemas.
const INITIATIVES: RangeInclusive<u8> = 2..=6;
const MOST_SQUADRONS: u32 = 1_000;
const MOST_MANPOWER: u32 = 200_000;

/// The member counts in halves, so each total is offered under its real figure.
pub fn compose_points(drafted: i32, form: &mut Form) -> Option<Correction> {
    let totals = -MOST_HALF_POINTS..=MOST_HALF_POINTS;
    let question = form.ask("/half_points", "Britain's victory points");
    Some(Correction::SetPoints { half_points: question.one(Some(drafted), totals, |it| Choice::new(it, points(it)))? })
}

pub fn compose_squadrons(state: &State, half_squadrons: u32, convoys: u32, form: &mut Form) -> Correction {
    let at_least_those_on_station = state.navy.blockaded.count()..=MOST_SQUADRONS;
    Correction::SetSquadrons {
        half_squadrons: form.ask("/half_squadrons", "For the blockade").number(
            half_squadrons,
            at_least_those_on_station,
            "half squadrons",
        ),
        convoys: form.ask("/convoys", "On convoy duty").number(convoys, 0..=MOST_SQUADRONS, "squadrons"),
    }
}

impl War1812 {
    pub(super) fn compose_move_force(
        &self,
        state: &State,
        force: ForceNo,
        place: Id,
        form: &mut Form,
    ) -> Option<Correction> {
        let forces = state.forces.iter().map(|force| force.number);
        let force = form.ask("/force", "Force").one(Some(force), forces, |force| self.force_choice(state, force))?;
        Some(Correction::MoveForce { force, place: self.ask_place(state, place, form)? })
    }

    pub(super) fn compose_set_unit(
        &self,
        state: &State,
        unit: UnitNo,
        men: u32,
        quality: Option<Quality>,
        form: &mut Form,
    ) -> Option<Correction> {
        let units = state.units().map(|(_, unit)| unit.number);
        Some(Correction::SetUnit {
            unit: form.ask("/unit", "Unit").one(Some(unit), units, |unit| self.unit_choice(state, unit))?,
            men: form.ask("/men", "Strength (0 removes it)").number(men, 0..=MOST_MEN, "men"),
            quality: form.ask("/quality", "Quality").one_or_none("As it is", quality, qualities(), quality_choice),
        })
    }

    pub(super) fn compose_add_unit(
        &self,
        state: &State,
        (side, kind, men, quality): (Side, Troops, u32, Quality),
        place: Id,
        form: &mut Form,
    ) -> Option<Correction> {
        Some(Correction::AddUnit {
            side: form.ask("/side", "Side").one(Some(side), Side::BOTH, side_choice)?,
            kind: form.ask("/kind", "Kind of troops").one(Some(kind), Troops::ALL, |kind| Choice::new(kind, kind))?,
            men: form.ask("/men", "Strength").number(men, 1..=MOST_MEN, "men"),
            quality: form.ask("/quality", "Quality").one(Some(quality), qualities(), quality_choice)?,
            place: self.ask_place(state, place, form)?,
        })
    }

    pub(super) fn compose_set_control(
        &self,
        state: &State,
        place: Id,
        side: Side,
        form: &mut Form,
    ) -> Option<Correction> {
        Some(Correction::SetControl {
            place: self.ask_place(state, place, form)?,
            side: form.ask("/side", "Held by").one(Some(side), Side::BOTH, side_choice)?,
        })
    }

    pub(super) fn compose_set_commander(
        &self,
        state: &State,
        commander: CommanderNo,
        initiative: u8,
        lost: bool,
        form: &mut Form,
    ) -> Option<Correction> {
        let commanders = state.commanders.iter().map(|commander| commander.number);
        Some(Correction::SetCommander {
            commander: form
                .ask("/commander", "Commander")
                .one(Some(commander), commanders, |it| self.commander_choice(state, it))?,
            initiative: form.ask("/initiative", "Initiative").number(initiative, INITIATIVES, ""),
            lost: form.ask("/lost", "Out of the war").flag(lost),
        })
    }

    pub(super) fn compose_set_ship(
        &self,
        state: &State,
        ship: ShipNo,
        afloat: bool,
        form: &mut Form,
    ) -> Option<Correction> {
        let ships = state.navy.ships.iter().map(|ship| ship.number);
        Some(Correction::SetShip {
            ship: form.ask("/ship", "Ship").one(Some(ship), ships, |ship| self.ship_choice(state, ship))?,
            afloat: form.ask("/afloat", "Afloat, with its fleet").flag(afloat),
        })
    }

    pub(super) fn compose_set_manpower(
        &self,
        state: &State,
        region: Id,
        recruits: u32,
        militia: u32,
        form: &mut Form,
    ) -> Option<Correction> {
        let describe = |region| self.region_choice(state, region);
        let region = form.ask("/region", "Region").one(self.regions.get(region), self.regions.indexes(), describe)?;
        Some(Correction::SetManpower {
            region: self.regions.id(region),
            regulars: form.ask("/regulars", "Recruits").number(recruits, 0..=MOST_MANPOWER, "men"),
            militia: form.ask("/militia", "Militia").number(militia, 0..=MOST_MANPOWER, "men"),
        })
    }

    fn ask_place(&self, state: &State, drafted: Id, form: &mut Form) -> Option<Id> {
        let describe = |place| self.place_choice(state, place);
        Some(self.places.id(form.ask("/place", "Place").one(
            self.places.get(drafted),
            self.places_by_name(),
            describe,
        )?))
    }
}

fn qualities() -> impl Iterator<Item = Quality> {
    let with = |veteran| [Morale::Shaky, Morale::Steady, Morale::Keen].map(|morale| Quality { veteran, morale });
    [false, true].into_iter().flat_map(with)
}

fn quality_choice(quality: Quality) -> Choice {
    Choice::new(quality, quality)
}
