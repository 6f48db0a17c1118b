//! What an umpire can change.

use super::scoring::{resolve_points, resolve_score};
use crate::{
    engine::{Id, Resolution, Violation, part, require},
    games::madison::{
        model::{Correction, Decision, Event, Placement, State, Works},
        rulebook::CORRECTIONS,
        scenario::{Alliance, Madison, Place, Side, Unit, Units},
    },
};

/// The limit in the schema of a correction. Play can take the score past it.
pub const GREATEST_LEAD: i32 = 1000;

pub enum CheckedCorrection {
    SetScore(i32),
    PlaceUnit { unit: Unit, at: Place, is_reduced: bool },
    RemoveUnit(Unit),
    SetWorks { at: Place, works: Works },
    SetLakeMarker { lake: Place, holder: Option<Side> },
    ReviveConfederacy(Alliance),
}

impl part::Corrections for Madison {
    type Correction = Correction;
    type CheckedCorrection<'correction> = CheckedCorrection;

    fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        let score = state.score.clamp(-GREATEST_LEAD, GREATEST_LEAD);
        let mut instances = vec![Correction::SetScore { score }];
        for side in Side::BOTH {
            self.list_unit_corrections(state, side, &mut instances);
        }
        if let Some(space) = self.map.spaces.first() {
            let at = self.places.id(space);
            instances.push(Correction::SetWorks { at, works: state.works[space] });
        }
        for lake in self.map.lakes.iter() {
            let holder = state.lake_holder(lake);
            instances.push(Correction::SetLakeMarker { lake: self.places.id(lake), holder });
        }
        instances.push(Correction::ReviveConfederacy {});
        instances.retain(|instance| self.check_correction(state, instance).is_ok());
        corrections.extend(instances);
    }

    fn check_correction(&self, state: &State, correction: &Correction) -> Result<CheckedCorrection, Violation> {
        let Some(awaited) = state.awaited else {
            return Err(CORRECTIONS.refuse(format_args!("Only a game in play can be corrected.")));
        };
        require!(
            awaited.decision == Decision::Card || matches!(correction, Correction::SetScore { .. }),
            CORRECTIONS,
            "A card is being carried out. Make this correction once it is done."
        );
        match *correction {
            Correction::SetScore { score } => Ok(CheckedCorrection::SetScore(score)),
            Correction::PlaceUnit { unit, at, reduced } => self.check_placing(state, unit, at, reduced),
            Correction::RemoveUnit { unit: id } => {
                let unit = self.units.find(id)?;
                require!(state.on_map.contains(unit), CORRECTIONS, "{} is not on the map.", self.units[unit].name);
                Ok(CheckedCorrection::RemoveUnit(unit))
            }
            Correction::SetWorks { at, works } => {
                let at = self.places.find(at)?;
                let is_space = self.map.spaces.contains(at);
                require!(is_space, CORRECTIONS, "A lake has no works. Name a space.");
                Ok(CheckedCorrection::SetWorks { at, works })
            }
            Correction::SetLakeMarker { lake, holder } => {
                let lake = self.places.find(lake)?;
                let is_empty_box = self.map.lakes.contains(lake) && state.stacks[lake].is_empty();
                require!(is_empty_box, CORRECTIONS, "Name a lake whose box is empty.");
                Ok(CheckedCorrection::SetLakeMarker { lake, holder })
            }
            Correction::ReviveConfederacy {} => self.check_revival(state),
        }
    }

    fn resolve_correction(&self, checked: CheckedCorrection, cx: &mut Resolution<Self>) {
        match checked {
            // This one may come in the middle of a battle, when control must not be settled.
            // If it names the present score it is accepted all the same, and records no event.
            CheckedCorrection::SetScore(score) => return resolve_score(score, cx),
            CheckedCorrection::PlaceUnit { unit, at, is_reduced } => {
                self.resolve_placement(Units::only(unit), at, Placement::Umpire, cx);
                let was_reduced = cx.state().reduced.contains(unit);
                let unit = self.units.id(unit);
                if is_reduced && !was_reduced {
                    cx.emit(Event::UnitReduced { unit });
                } else if was_reduced && !is_reduced {
                    cx.emit(Event::UnitRestored { unit });
                }
            }
            CheckedCorrection::RemoveUnit(unit) => self.resolve_loss(Units::only(unit), cx),
            CheckedCorrection::SetWorks { at, works } => {
                cx.emit(Event::WorksChanged { at: self.places.id(at), works });
            }
            CheckedCorrection::SetLakeMarker { lake, holder } => {
                self.resolve_lake_change(lake, holder, holder.is_some(), cx);
            }
            CheckedCorrection::ReviveConfederacy(alliance) => {
                cx.emit(Event::ConfederacyChanged { dissolved: false });
                resolve_points(alliance.side, alliance.value, cx);
            }
        }
        self.resolve_control(cx);
    }
}

impl Madison {
    fn list_unit_corrections(&self, state: &State, side: Side, instances: &mut Vec<Correction>) {
        let troops = self.roster.troops & self.roster.sides[side];
        let (on_map, lost) = (troops & state.on_map, troops & state.lost);
        if let Some(unit) = lost.first().or(on_map.iter().last())
            && let Some(at) = state.garrisoned[side].first()
        {
            let (unit, at) = (self.units.id(unit), self.places.id(at));
            instances.push(Correction::PlaceUnit { unit, at, reduced: false });
        }
        if let Some(unit) = on_map.first() {
            instances.push(Correction::RemoveUnit { unit: self.units.id(unit) });
        }
    }

    fn check_placing(&self, state: &State, unit: Id, at: Id, is_reduced: bool) -> Result<CheckedCorrection, Violation> {
        let (unit, at) = (self.units.find(unit)?, self.places.find(at)?);
        if let Some(fault) = self.placing_fault(state, unit, at, is_reduced) {
            return Err(CORRECTIONS.refuse(format_args!("{fault}")));
        }
        Ok(CheckedCorrection::PlaceUnit { unit, at, is_reduced })
    }

    /// Why an umpire cannot put a unit in a place, if he cannot.
    pub fn placing_fault(&self, state: &State, unit: Unit, at: Place, is_reduced: bool) -> Option<&'static str> {
        let is_frozen = state.turn.is_winter() && self.map.lakes.contains(at);
        self.misplacement(state, unit, at, is_reduced).or(is_frozen.then_some("In winter vessels stay in port."))
    }

    fn check_revival(&self, state: &State) -> Result<CheckedCorrection, Violation> {
        match self.roster.alliance {
            Some(alliance) if state.confederacy_dissolved && !alliance.is_broken_by(state.lost) => {
                Ok(CheckedCorrection::ReviveConfederacy(alliance))
            }
            _ => Err(CORRECTIONS.refuse(format_args!(
                "The confederacy must be dissolved, and enough of its members back on the map to hold it together."
            ))),
        }
    }
}
