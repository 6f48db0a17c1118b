//! What an umpire can change. None of it touches a sealed order or plan.

use super::{placing::NewUnit, scoring::resolve_scoring};
use crate::{
    engine::{Resolution, Violation, part, require},
    games::war1812::{
        model::{Commander, Correction, Event, ForceNo, Reason, Report, ShipStatus, Source, State, Unit},
        rulebook::{BLOCKADE, CORRECTION},
        scenario::{Place, Quality, Side, Troops, War1812},
    },
};

// The limits in the corrections' schemas, which play can pass.
pub const MOST_HALF_POINTS: i32 = 2_000;
pub const MOST_MEN: u32 = 2_000;

pub enum CheckedCorrection<'correction> {
    RuleBattle(&'correction Report),
    AddPoints {
        half_points: i32,
    },
    MoveForce {
        force: ForceNo,
        place: Place,
    },
    SetUnit {
        unit: Unit,
        men: u32,
        quality: Option<Quality>,
    },
    AddUnit {
        unit: NewUnit,
        place: Place,
    },
    SetControl {
        place: Place,
        side: Side,
    },
    SetCommander {
        commander: Commander,
        initiative: u8,
        is_lost: bool,
    },
    /// One that is checked straight into its event.
    Plain(Event),
}

impl part::Corrections for War1812 {
    type Correction = Correction;
    type CheckedCorrection<'correction> = CheckedCorrection<'correction>;

    fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        let half_points = state.half_points.clamp(-MOST_HALF_POINTS, MOST_HALF_POINTS);
        corrections.push(Correction::SetPoints { half_points });
        let Some(battle) = state.get_battle() else {
            self.list_land_corrections(state, corrections);
            self.list_sea_and_levy_corrections(state, corrections);
            return self.list_for_an_empty_map(state, corrections);
        };
        if let Some(review) = battle.review() {
            let report = match review.latest() {
                Some((_, report)) => report.clone(),
                None => self.usual_report(state, None),
            };
            corrections.push(Correction::RuleBattle { report: report.into() });
        }
    }

    fn check_correction<'correction>(
        &self,
        state: &State,
        correction: &'correction Correction,
    ) -> Result<CheckedCorrection<'correction>, Violation> {
        use CheckedCorrection as Checked;
        let is_in_time = state.get_battle().is_none()
            || matches!(correction, Correction::RuleBattle { .. } | Correction::SetPoints { .. });
        require!(is_in_time, CORRECTION, "Settle the battle first, or rule on it.");
        Ok(match *correction {
            Correction::RuleBattle { ref report } => {
                state.find_review()?;
                Checked::RuleBattle(self.check_report(state, report)?)
            }
            Correction::SetPoints { half_points } => {
                Checked::AddPoints { half_points: half_points - state.half_points }
            }
            Correction::MoveForce { force, place } => {
                state.find_force(force)?;
                Checked::MoveForce { force, place: self.places.find(place)? }
            }
            Correction::SetUnit { unit, men, quality } => {
                let (_, &unit) = state.find_unit(unit)?;
                Checked::SetUnit { unit, men, quality }
            }
            Correction::AddUnit { side, kind, men, quality, place } => {
                let unit = NewUnit { side, kind, men, quality, source: Source::Extra };
                Checked::AddUnit { unit, place: self.places.find(place)? }
            }
            Correction::SetControl { place, side } => Checked::SetControl { place: self.places.find(place)?, side },
            Correction::SetCommander { commander, initiative, lost } => {
                let commander = *state.find_commander(commander)?;
                Checked::SetCommander { commander, initiative, is_lost: lost }
            }
            Correction::SetShip { ship, afloat } => {
                state.find_ship(ship)?;
                let event = if afloat { Event::ShipReady { ship } } else { Event::ShipLost { ship } };
                Checked::Plain(event)
            }
            Correction::SetSquadrons { half_squadrons, convoys } => {
                let stationed = state.navy.blockaded.count();
                let are_enough = half_squadrons >= stationed;
                require!(are_enough, BLOCKADE, "{stationed} half squadrons are on station.");
                Checked::Plain(Event::SquadronsChanged { half_squadrons, convoys })
            }
            Correction::SetManpower { region, regulars, militia } => {
                self.regions.find(region)?;
                Checked::Plain(Event::ManpowerChanged { region, regulars, militia })
            }
        })
    }

    fn resolve_correction(&self, checked: CheckedCorrection<'_>, cx: &mut Resolution<Self>) {
        use CheckedCorrection as Checked;
        match checked {
            Checked::RuleBattle(report) => {
                self.resolve_aftermath(report, cx);
                self.advance(cx);
            }
            // Setting the points that Britain already has is accepted, and records nothing.
            Checked::AddPoints { half_points } => resolve_scoring(Reason::Correction, None, half_points, cx),
            Checked::MoveForce { force, place } => {
                cx.emit(Event::Reached { force, place: self.places.id(place), link: None });
                self.resolve_first_line(force, cx);
            }
            Checked::SetUnit { unit, men, quality } => {
                if let Some(quality) = quality {
                    cx.emit(Event::UnitTried { unit: unit.number, quality, battles: unit.battles });
                }
                cx.emit(Event::StrengthChanged { unit: unit.number, from: unit.men, to: men });
            }
            Checked::AddUnit { unit, place } => self.resolve_placing(unit, place, cx),
            Checked::SetControl { place, side } => {
                let changes_hands = !cx.state().held[side].contains(place);
                cx.emit(Event::Captured { place: self.places.id(place), side });
                if changes_hands && self.revision.has_tidy_corrections() {
                    self.resolve_burning(place, cx);
                }
            }
            Checked::SetCommander { commander: before, initiative, is_lost } => {
                let commander = before.number;
                cx.emit(Event::CommanderRated {
                    commander,
                    initiative,
                    corrected: self.revision.has_tidy_corrections(),
                });
                if is_lost && !before.is_lost {
                    cx.emit(Event::CommanderLost { commander });
                } else if before.is_lost && !is_lost {
                    cx.emit(Event::CommanderRestored { commander });
                }
            }
            Checked::Plain(event) => cx.emit(event),
        }
    }
}

impl War1812 {
    fn list_land_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        if let Some((force, &Unit { number, kind, men, quality, .. })) = state.units().next() {
            let (side, men) = (force.side, men.min(MOST_MEN));
            let place = self.places.id(force.position.place);
            corrections.extend([
                Correction::MoveForce { force: force.number, place },
                Correction::SetUnit { unit: number, men, quality: Some(quality) },
                Correction::AddUnit { side, kind, men, quality, place },
                Correction::SetControl { place, side },
            ]);
        }
        if let Some(&Commander { number, initiative, is_lost: lost, .. }) = state.commanders.first() {
            corrections.push(Correction::SetCommander { commander: number, initiative, lost });
        }
    }

    /// With no unit to copy, these start from the first place.
    fn list_for_an_empty_map(&self, state: &State, corrections: &mut Vec<Correction>) {
        if state.forces.is_empty()
            && let Some(first) = self.places.values().next()
        {
            let (place, side, men) = (first.id, first.side.unwrap_or(Side::British), self.setup.regiment_men);
            corrections.extend([
                Correction::AddUnit { side, kind: Troops::Regulars, men, quality: Quality::GREEN, place },
                Correction::SetControl { place, side },
            ]);
        }
    }

    fn list_sea_and_levy_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        if let Some(ship) = state.navy.ships.first() {
            let afloat = ship.status != ShipStatus::Lost;
            corrections.push(Correction::SetShip { ship: ship.number, afloat });
        }
        let (half_squadrons, convoys) = (state.navy.half_squadrons, state.navy.convoys);
        corrections.push(Correction::SetSquadrons { half_squadrons, convoys });
        if let Some((region, manpower)) = state.regions.iter().next() {
            corrections.push(Correction::SetManpower {
                region: self.regions.id(region),
                regulars: manpower.recruits,
                militia: manpower.militia,
            });
        }
    }
}
