//! What an umpire can change.

use std::borrow::Cow;

use super::battle::Account;
use crate::{
    engine::{
        Id, Resolution, Violation,
        common::UMPIRE,
        part::{self, Corrections},
        require,
    },
    games::pontiac::{
        model::{BattleNumber, Correction, Event, FortStatus, Phase, Report, Stance, State},
        scenario::{Area, Areas, Force, Means, PlaceKind, Pontiac, Side, Unit},
    },
};

/// A correction that may be made. Its event names things by id, so only its effect needs more.
pub struct CheckedCorrection<'correction> {
    correction: &'correction Correction,
    effect: Effect<'correction>,
}

/// What a correction brings about, beside the change that it names.
enum Effect<'correction> {
    Nothing,
    War(Area),
    EndOfSieges(Area),
    Aftermath(Account<'correction>),
}

impl part::Corrections for Pontiac {
    type Correction = Correction;
    type CheckedCorrection<'correction> = CheckedCorrection<'correction>;

    /// One of each kind, for the umpire to edit, and a ruling on each battle.
    fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        let site = self.map.forts.first().expect("a checked map has a fort");
        let fort = self.map.id(site);

        let units = || self.army.units.values();
        let moves = units().map(|unit| Correction::MoveUnit { unit: unit.id, to: fort });
        corrections.extend(self.first_acceptable(state, moves));
        for at in [None, Some(fort)] {
            let restorations = units().map(|unit| {
                let figures = unit.figures;
                Correction::SetStrength { unit: unit.id, figures, officer_lost: false, at }
            });
            corrections.extend(self.first_acceptable(state, restorations));
        }
        let repair = |ship| Correction::SetShip { ship, slowed: false, needs_repairs: false };
        corrections.extend(self.first_acceptable(state, units().map(|unit| repair(unit.id))));

        let hold = |fort| Correction::SetFort { fort, status: FortStatus::Held, supply: 0 };
        let holdings = self.map.forts.iter().map(|fort| hold(self.map.id(fort)));
        corrections.extend(self.first_acceptable(state, holdings));
        let count = state.places[site].idle_batteaux.counted;
        let batteaux = Correction::SetBatteaux { place: fort, count };
        corrections.extend(self.first_acceptable(state, [batteaux]));

        let areas = state.areas.iter().map(|(area, now)| {
            let area = self.map.areas.id(area);
            Correction::SetArea { area, index: now.index, stance: now.stance }
        });
        corrections.extend(self.first_acceptable(state, areas));
        let score = Correction::SetScore { side: Side::British, points: state.points[Side::British] };
        corrections.extend(self.first_acceptable(state, [score]));

        for battle in state.battles() {
            let typical = self.middling_report(state, battle);
            let ruling = |report| Correction::RuleOnBattle { battle: battle.number, report };
            corrections.extend(self.first_acceptable(state, [ruling(None), ruling(Some(typical))]));
            corrections.push(Correction::CancelBattle { battle: battle.number });
        }
    }

    fn check_correction<'correction>(
        &self,
        state: &State,
        correction: &'correction Correction,
    ) -> Result<CheckedCorrection<'correction>, Violation> {
        let has_begun = state.phase != Phase::Setup;
        require!(has_begun, UMPIRE, "The position can be corrected once the army is placed.");
        let mut effect = Effect::Nothing;
        match *correction {
            Correction::MoveUnit { unit, to } => self.check_move_unit(state, unit, to)?,
            Correction::SetStrength { unit, figures, at, .. } => self.check_set_strength(state, unit, figures, at)?,
            Correction::SetShip { ship, .. } => self.check_set_ship(state, ship)?,
            Correction::SetFort { fort, status, supply } => self.check_set_fort(state, fort, status, supply)?,
            Correction::SetBatteaux { place, .. } => {
                let is_lake = self.map.is_kind(self.map.places.find(place)?, PlaceKind::Lake);
                require!(!is_lake, UMPIRE, "Batteaux cannot be on a lake.");
            }
            Correction::SetArea { area, index, stance } => {
                effect = self.check_set_area(state, area, index, stance)?;
            }
            Correction::SetScore { .. } => {}
            Correction::RuleOnBattle { battle, ref report } => {
                effect = Effect::Aftermath(self.check_ruling(state, battle, report.as_ref())?);
            }
            Correction::CancelBattle { battle } => {
                state.find_battle(battle)?;
            }
        }
        Ok(CheckedCorrection { correction, effect })
    }

    fn resolve_correction(&self, checked: CheckedCorrection<'_>, cx: &mut Resolution<Self>) {
        let corrected = Event::Corrected { correction: checked.correction.clone() };
        match checked.effect {
            Effect::Nothing => cx.emit(corrected),
            Effect::War(area) => {
                self.resolve_war(Areas::only(area), cx);
                cx.emit(corrected);
            }
            Effect::EndOfSieges(area) => {
                self.resolve_end_of_sieges(area, cx);
                cx.emit(corrected);
            }
            Effect::Aftermath(Account { battle, report }) => {
                cx.emit(corrected);
                self.resolve_aftermath(battle, &report, cx);
            }
        }
        self.advance(cx);
    }
}

impl Pontiac {
    fn first_acceptable(&self, state: &State, candidates: impl IntoIterator<Item = Correction>) -> Option<Correction> {
        candidates.into_iter().find(|candidate| self.check_correction(state, candidate).is_ok())
    }

    fn check_move_unit(&self, state: &State, id: Id, to: Id) -> Result<(), Violation> {
        let unit = self.check_unengaged(state, id)?;
        let is_lost = state.units[unit].at.is_none();
        require!(!is_lost, UMPIRE, "`{id}` is lost. `pontiac.set_strength` brings it back.");
        self.check_footing(unit, to)
    }

    fn check_set_strength(&self, state: &State, id: Id, figures: u8, at: Option<Id>) -> Result<(), Violation> {
        let unit = self.check_unengaged(state, id)?;
        let full = self.army.units[unit].figures;
        require!(figures <= full, UMPIRE, "`{id}` has at most {full} figures.");
        let comes_back = state.units[unit].at.is_none() && figures > 0;
        require!(comes_back == at.is_some(), UMPIRE, "Give `at` when bringing back a lost unit, and only then.");
        let strands_passengers = figures == 0 && state.passengers(unit).any();
        require!(!strands_passengers, UMPIRE, "Move or remove her passengers first.");
        at.map_or(Ok(()), |at| self.check_footing(unit, at))
    }

    pub fn check_unengaged(&self, state: &State, id: Id) -> Result<Unit, Violation> {
        let unit = self.army.units.find(id)?;
        let is_engaged = (Force::only(unit) | state.passengers(unit)).meets(state.in_battle());
        require!(!is_engaged, UMPIRE, "`{id}` is in a pending battle. Rule on it or cancel it first.");
        Ok(unit)
    }

    pub fn check_footing(&self, unit: Unit, at: Id) -> Result<(), Violation> {
        let place = self.map.places.find(at)?;
        if self.army.ships.contains(unit) {
            let is_on_a_route = self.map.neighbours(Means::Ship, place).next().is_some();
            let is_navigable = self.map.places[place].port || is_on_a_route;
            require!(is_navigable, UMPIRE, "Ships cannot reach {}.", self.map.name(place));
        } else {
            require!(!self.map.is_kind(place, PlaceKind::Lake), UMPIRE, "Troops cannot be put on a lake.");
        }
        Ok(())
    }

    fn check_set_ship(&self, state: &State, id: Id) -> Result<(), Violation> {
        let ship = self.army.units.find(id)?;
        let is_afloat = self.army.ships.contains(ship) && state.units[ship].at.is_some();
        require!(is_afloat, UMPIRE, "`{id}` is not a ship in play.");
        Ok(())
    }

    fn check_set_fort(&self, state: &State, id: Id, status: FortStatus, supply: u8) -> Result<(), Violation> {
        let fort = self.map.places.find(id)?;
        require!(self.map.is_kind(fort, PlaceKind::Fort), UMPIRE, "`{id}` is not a fort.");
        if status == FortStatus::Besieged {
            let is_at_war = self.is_at_war(state, fort);
            require!(is_at_war, UMPIRE, "A fort can be besieged only in an area at war.");
        } else {
            require!(supply == 0, UMPIRE, "Only a besieged fort counts its supply.");
        }
        let is_calm = state.battles().all(|battle| battle.place != fort);
        require!(is_calm, UMPIRE, "A battle is pending at `{id}`. Rule on it or cancel it first.");
        Ok(())
    }

    fn check_set_area(&self, state: &State, id: Id, index: u8, stance: Stance) -> Result<Effect<'static>, Violation> {
        let area = self.map.areas.find(id)?;
        require!(self.map.areas[area].uprising.is_some(), UMPIRE, "`{id}` has no index.");
        let is_peace = stance == Stance::Peace;
        require!(is_peace == (index == 0), UMPIRE, "The index is 0 at peace, and only then.");
        Ok(match stance {
            Stance::War if state.areas[area].stance == Stance::War => Effect::Nothing,
            Stance::War => Effect::War(area),
            Stance::Quiet | Stance::Peace => Effect::EndOfSieges(area),
        })
    }

    /// With no report of the umpire's own, the latest stands.
    fn check_ruling<'correction>(
        &self,
        state: &State,
        number: BattleNumber,
        report: Option<&'correction Report>,
    ) -> Result<Account<'correction>, Violation> {
        let pending = state.find_battle(number)?;
        let is_due = state.phase == Phase::Battles;
        require!(is_due, UMPIRE, "A battle can be decided once movement is over.");
        let battle = pending.battle;
        match (report, pending.review.latest()) {
            (Some(report), _) => self.check_account(state, battle, report),
            (None, Some((_, latest))) => Ok(Account { battle, report: Cow::Owned(latest.clone()) }),
            (None, None) => Err(UMPIRE.refuse(format_args!("Nobody has reported it. Give a `report`."))),
        }
    }
}
