//! What an umpire can change.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Cx, Pontiac,
    army::{Force, UnitIndex},
    battle::Report,
    components::{Means, PlaceKind},
    event::Event,
    map::PlaceIndex,
    seats::Side,
    state::{FortStatus, Phase, Stance, State},
};
use crate::engine::{Id, Violation, common::UMPIRE, require};

/// An umpire's correction in Pontiac's War. It changes only what it names: no dice follow from it,
/// and it does not count toward an index, except that a ruling on a battle has the usual aftermath.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = pontiac::Correction)]
pub enum Correction {
    /// Put a unit somewhere else. A ship takes her passengers along.
    #[serde(rename = "pontiac.move_unit")]
    MoveUnit { unit: Id, to: Id },
    /// Set a unit's strength, remove it, or bring it back `at` a place.
    #[serde(rename = "pontiac.set_strength")]
    SetStrength {
        unit: Id,
        /// Its figures, with any officer. 0 removes it.
        #[schema(maximum = 24)]
        figures: u8,
        /// Whether a company is without its officer.
        #[serde(default)]
        officer_lost: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Id>,
    },
    /// Set the damage to a ship.
    #[serde(rename = "pontiac.set_ship")]
    SetShip {
        ship: Id,
        /// Whether she is at half speed this turn.
        slowed: bool,
        /// Whether she is at half speed until repaired.
        needs_repairs: bool,
    },
    /// Set who holds a fort. One that is given back to the British has its guns again.
    #[serde(rename = "pontiac.set_fort")]
    SetFort {
        fort: Id,
        status: FortStatus,
        /// Its turns of supply, if besieged.
        #[serde(default)]
        #[schema(maximum = 255)]
        supply: u8,
    },
    /// Set the batteaux at a place, leaving aside any that are from the East or have moved this turn.
    #[serde(rename = "pontiac.set_batteaux")]
    SetBatteaux {
        place: Id,
        /// How many.
        #[schema(maximum = 1000)]
        count: u16,
    },
    /// Set an area's index and stance. War begun this way brings no surprise attacks.
    #[serde(rename = "pontiac.set_area")]
    SetArea {
        area: Id,
        /// 0 at peace, and otherwise 1 to 10.
        #[schema(maximum = 10)]
        index: u8,
        stance: Stance,
    },
    /// Set a side's total.
    #[serde(rename = "pontiac.set_score")]
    SetScore {
        side: Side,
        /// Its points.
        #[schema(minimum = 0)]
        points: i32,
    },
    /// Decide a battle by a `report`. With none, the latest report stands, even if disputed.
    #[serde(rename = "pontiac.rule_on_battle")]
    RuleOnBattle {
        /// The number on its sheet.
        #[schema(maximum = 65535)]
        battle: u16,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        report: Option<Report>,
    },
    /// Strike out a pending battle. Its troops stay where they are.
    #[serde(rename = "pontiac.cancel_battle")]
    CancelBattle {
        /// The number on its sheet.
        #[schema(maximum = 65535)]
        battle: u16,
    },
}

impl Pontiac {
    pub(super) fn judge_correction(&self, state: &State, correction: &Correction) -> Result<(), Violation> {
        require!(state.phase != Phase::Setup, UMPIRE, "The position can be corrected once the army is placed.");
        let place = |id: &Id| self.map.place_index.find(*id);
        match correction {
            Correction::MoveUnit { unit: id, to } => {
                let unit = self.find_unengaged(state, *id)?;
                require!(
                    state.units[unit].at.is_some(),
                    UMPIRE,
                    "`{id}` is lost. `pontiac.set_strength` brings it back."
                );
                self.check_footing(unit, place(to)?)?;
            }
            Correction::SetStrength { unit: id, figures, at, .. } => {
                let unit = self.find_unengaged(state, *id)?;
                let full = self.army.units[unit].figures;
                require!(*figures <= full, UMPIRE, "`{id}` has at most {full} figures.");
                let returns = state.units[unit].at.is_none() && *figures > 0;
                require!(returns == at.is_some(), UMPIRE, "Give `at` when bringing back a lost unit, and only then.");
                require!(
                    *figures > 0 || state.passengers(unit).is_empty(),
                    UMPIRE,
                    "Move or remove her passengers first."
                );
                if let Some(at) = at {
                    self.check_footing(unit, place(at)?)?;
                }
            }
            Correction::SetShip { ship: id, .. } => {
                let ship = self.army.index.find(*id)?;
                let is_afloat = self.army.ships.contains(ship) && state.units[ship].at.is_some();
                require!(is_afloat, UMPIRE, "`{id}` is not a ship in play.");
            }
            Correction::SetFort { fort: id, status, supply } => {
                let (fort, is_siege) = (place(id)?, *status == FortStatus::Besieged);
                let is_at_war = state.areas[self.map.area_of[fort]].stance == Stance::War;
                require!(self.map.is(fort, PlaceKind::Fort), UMPIRE, "`{id}` is not a fort.");
                require!(is_at_war || !is_siege, UMPIRE, "A fort can be besieged only in an area at war.");
                require!(is_siege || *supply == 0, UMPIRE, "Only a besieged fort counts its supply.");
                let is_calm = state.battles.iter().all(|battle| battle.place != fort);
                require!(is_calm, UMPIRE, "A battle is pending at `{id}`. Rule on it or cancel it first.");
            }
            Correction::SetBatteaux { place: id, .. } => {
                require!(!self.map.is(place(id)?, PlaceKind::Lake), UMPIRE, "Batteaux cannot be on a lake.");
            }
            Correction::SetArea { area: id, index, stance } => {
                let area = self.map.area_index.find(*id)?;
                require!(self.map.areas[area].uprising.is_some(), UMPIRE, "`{id}` has no index.");
                require!(
                    (*index == 0) == (*stance == Stance::Peace),
                    UMPIRE,
                    "The index is 0 at peace, and only then."
                );
            }
            Correction::SetScore { .. } => {}
            Correction::RuleOnBattle { battle, report } => {
                let battle = state.find_battle(*battle)?;
                require!(state.phase == Phase::Battles, UMPIRE, "A battle can be decided once movement is over.");
                match report {
                    Some(report) => self.check_report(state, battle, report)?,
                    None => {
                        require!(battle.review.latest().is_some(), UMPIRE, "Nobody has reported it. Give a `report`.");
                    }
                }
            }
            Correction::CancelBattle { battle } => drop(state.find_battle(*battle)?),
        }
        Ok(())
    }

    fn find_unengaged(&self, state: &State, id: Id) -> Result<UnitIndex, Violation> {
        let unit = self.army.index.find(id)?;
        let is_engaged = (Force::only(unit) | state.passengers(unit)).meets(state.in_battle());
        require!(!is_engaged, UMPIRE, "`{id}` is in a pending battle. Rule on it or cancel it first.");
        Ok(unit)
    }

    fn check_footing(&self, unit: UnitIndex, place: PlaceIndex) -> Result<(), Violation> {
        if self.army.ships.contains(unit) {
            let is_navigable = self.map.places[place].port || !self.map.neighbours(Means::Ship, place).is_empty();
            require!(is_navigable, UMPIRE, "Ships cannot reach {}.", self.map.name(place));
        } else {
            require!(!self.map.is(place, PlaceKind::Lake), UMPIRE, "Troops cannot be put on a lake.");
        }
        Ok(())
    }

    pub(super) fn make_correction(&self, correction: &Correction, cx: &mut Cx) {
        if let Correction::SetArea { area, stance, .. } = correction
            && let Some(area) = self.map.area_index.get(*area)
        {
            match stance {
                Stance::War if cx.state().areas[area].stance == Stance::War => {}
                Stance::War => self.go_to_war(&[area], cx),
                Stance::Quiet | Stance::Peace => self.lift_sieges(area, cx),
            }
        }
        cx.emit(Event::Corrected { correction: correction.clone() });
        if let Correction::RuleOnBattle { battle, report } = correction {
            let latest = || Some(cx.state().battle(*battle)?.review.latest()?.1.clone());
            if let Some(report) = report.clone().or_else(latest) {
                self.settle_battle(*battle, &report, cx);
            }
        }
    }

    pub(super) fn fold_correction(&self, state: &mut State, correction: &Correction) -> Option<()> {
        let place = |id: Id| self.map.place_index.get(id);
        match *correction {
            Correction::MoveUnit { unit, to } => {
                let (unit, to) = (self.army.index.get(unit)?, place(to)?);
                state.put(Force::only(unit) | state.passengers(unit), Some(to));
                state.units[unit].aboard = None;
            }
            Correction::SetStrength { unit, figures, officer_lost, at } => {
                let unit = self.army.index.get(unit)?;
                if let Some(at) = at {
                    state.put(Force::only(unit), Some(place(at)?));
                }
                state.figures_lost += i32::from(state.units[unit].figures) - i32::from(figures);
                state.set_strength(unit, figures, self.army.infantry.contains(unit) && !officer_lost);
            }
            Correction::SetShip { ship, slowed, needs_repairs } => {
                let ship = &mut state.units[self.army.index.get(ship)?];
                (ship.slowed_on, ship.needs_repairs) = (slowed.then_some(state.turn), needs_repairs);
            }
            Correction::SetFort { fort, status, supply } => {
                let fort = &mut state.places[place(fort)?];
                fort.has_guns = status != FortStatus::Lost && (fort.has_guns || fort.fort == Some(FortStatus::Lost));
                fort.abandoned = false;
                fort.set_fort(status, supply);
            }
            Correction::SetBatteaux { place: id, count } => state.places[place(id)?].idle_batteaux.counted = count,
            Correction::SetArea { area, index, stance } => {
                let area = &mut state.areas[self.map.area_index.get(area)?];
                (area.index, area.stance) = (index, stance);
            }
            Correction::SetScore { side: Side::British, points } => state.british_points = points,
            Correction::SetScore { side: Side::Native, points } => state.native_points = points,
            Correction::CancelBattle { battle } => state.remove_battle(battle),
            // The battle's own events follow.
            Correction::RuleOnBattle { .. } => {}
        }
        Some(())
    }

    /// One of each kind, for the umpire to edit, and a ruling on each battle.
    pub(super) fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        let Some(&site) = self.map.forts.first() else { return };
        let (fort, now) = (self.map.id(site), state.places[site]);
        let is_acceptable = |correction: &Correction| self.judge_correction(state, correction).is_ok();
        let mut offer = |candidates: &mut dyn Iterator<Item = Correction>| {
            corrections.extend(candidates.filter(is_acceptable).take(1));
        };
        let units = || self.army.units.iter();
        offer(&mut units().map(|unit| Correction::MoveUnit { unit: unit.id, to: fort }));
        for at in [None, Some(fort)] {
            let restore = |unit, figures| Correction::SetStrength { unit, figures, officer_lost: false, at };
            offer(&mut units().map(|unit| restore(unit.id, unit.figures)));
        }
        offer(&mut units().map(|unit| Correction::SetShip { ship: unit.id, slowed: false, needs_repairs: false }));
        let forts = self.map.forts.iter().map(|&fort| self.map.id(fort));
        offer(&mut forts.map(|fort| Correction::SetFort { fort, status: FortStatus::Held, supply: 0 }));
        offer(&mut [Correction::SetBatteaux { place: fort, count: now.idle_batteaux.counted }].into_iter());
        let areas = self.map.areas.iter().zip(&state.areas);
        offer(&mut areas.map(|(area, now)| Correction::SetArea {
            area: area.id,
            index: now.index,
            stance: now.stance,
        }));
        offer(&mut [Correction::SetScore { side: Side::British, points: state.british_points }].into_iter());
        for pending in &state.battles {
            let (battle, typical) = (pending.number, self.typical_report(state, pending, self.battle_result(7)));
            offer(&mut [None, Some(typical)].into_iter().map(|report| Correction::RuleOnBattle { battle, report }));
            offer(&mut [Correction::CancelBattle { battle }].into_iter());
        }
    }
}
