//! What an umpire can change. None of it touches a sealed order.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Cx, War1812,
    event::Event,
    force::Source,
    organisation::NewUnit,
    report::Report,
    rules::{BLOCKADE, CORRECTION},
    state::{ShipStatus, State},
    terms::*,
    victory::score,
};
use crate::engine::{Id, Violation, require};

/// An umpire's change to the position. Only `set_points` and `rule_battle` change the victory points.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = war1812::Correction)]
pub enum Correction {
    /// Settles the battle that awaits a report or an answer.
    #[serde(rename = "war1812.rule_battle")]
    RuleBattle { report: Box<Report> },
    /// Sets Britain's victory points. The ledger shows the difference.
    #[serde(rename = "war1812.set_points")]
    SetPoints {
        /// The new total, doubled.
        #[schema(minimum = -2000, maximum = 2000)]
        half_points: i32,
    },
    /// Puts a force at a place, where it stops, with a new supply line.
    #[serde(rename = "war1812.move_force")]
    MoveForce { force: ForceNo, place: Id },
    /// Sets a unit's strength, and perhaps its quality.
    #[serde(rename = "war1812.set_unit")]
    SetUnit {
        unit: UnitNo,
        /// Its men. 0 removes it.
        #[schema(maximum = 2000)]
        men: u32,
        quality: Option<Quality>,
    },
    /// Puts a unit on the map, as when one was wrongly destroyed.
    #[serde(rename = "war1812.add_unit")]
    AddUnit {
        side: Side,
        kind: Troops,
        /// Its men.
        #[schema(minimum = 1, maximum = 2000)]
        men: u32,
        quality: Quality,
        place: Id,
    },
    /// Gives a place to a side.
    #[serde(rename = "war1812.set_control")]
    SetControl { place: Id, side: Side },
    /// Sets a commander's initiative, and removes him or brings him back without a post.
    #[serde(rename = "war1812.set_commander")]
    SetCommander {
        commander: CommanderNo,
        /// His rating.
        #[schema(minimum = 2, maximum = 6)]
        initiative: u8,
        /// Whether he is out of the war.
        lost: bool,
    },
    /// Sinks a ship, or puts it with its fleet.
    #[serde(rename = "war1812.set_ship")]
    SetShip {
        ship: ShipNo,
        /// Whether it is afloat.
        afloat: bool,
    },
    /// Sets the Royal Navy's strength.
    #[serde(rename = "war1812.set_squadrons")]
    SetSquadrons {
        /// Half squadrons for the blockade, at least as many as are on station.
        #[schema(maximum = 1000)]
        half_squadrons: u32,
        /// Squadrons on convoy duty.
        #[schema(maximum = 1000)]
        convoys: u32,
    },
    /// Sets a region's unformed manpower.
    #[serde(rename = "war1812.set_manpower")]
    SetManpower {
        region: Id,
        /// The men free for regular and volunteer regiments.
        #[schema(maximum = 200000)]
        regulars: u32,
        /// The men free for militia regiments.
        #[schema(maximum = 200000)]
        militia: u32,
    },
}

impl War1812 {
    pub(super) fn judge_correction(&self, state: &State, correction: &Correction) -> Result<(), Violation> {
        let suits_battle = matches!(correction, Correction::RuleBattle { .. } | Correction::SetPoints { .. });
        require!(suits_battle || state.battle().is_none(), CORRECTION, "Settle the battle first, or rule on it.");
        match *correction {
            Correction::RuleBattle { ref report } => self.check_report(state, state.review()?.0, report),
            Correction::SetPoints { .. } => Ok(()),
            Correction::MoveForce { force, place } => state.find_force(force).and(self.find_place(place)).map(drop),
            Correction::SetUnit { unit, .. } => state.find_unit(unit).map(drop),
            Correction::AddUnit { place, .. } | Correction::SetControl { place, .. } => {
                self.find_place(place).map(drop)
            }
            Correction::SetCommander { commander, .. } => state.find_commander(commander).map(drop),
            Correction::SetShip { ship, .. } => state.find_ship(ship).map(drop),
            Correction::SetSquadrons { half_squadrons, .. } => {
                let stationed = state.navy.blockaded.count();
                require!(half_squadrons >= stationed, BLOCKADE, "{stationed} half squadrons are on station.");
                Ok(())
            }
            Correction::SetManpower { region, .. } => self.index.regions.find(region).map(drop),
        }
    }

    pub(super) fn make_correction(&self, correction: &Correction, cx: &mut Cx) -> Option<()> {
        match *correction {
            Correction::RuleBattle { ref report } => {
                self.conclude(report, cx);
                self.run_month(cx);
            }
            Correction::SetPoints { half_points } => {
                score(Reason::Correction, None, half_points - cx.state().half_points, cx)
            }
            Correction::MoveForce { force, place } => {
                cx.emit(Event::Reached { force, place, link: None });
                self.grant_line(force, cx);
            }
            Correction::SetUnit { unit, men, quality } => {
                let before = *cx.state().find_unit(unit).ok()?.1;
                if let Some(quality) = quality {
                    cx.emit(Event::UnitTried { unit, quality, battles: before.battles });
                }
                cx.emit(Event::StrengthChanged { unit, from: before.men, to: men });
            }
            Correction::AddUnit { side, kind, men, quality, place } => {
                self.place_unit(NewUnit { side, kind, men, quality, source: Source::Extra }, self.place_ix(place)?, cx);
            }
            Correction::SetControl { place, side } => cx.emit(Event::Captured { place, side }),
            Correction::SetCommander { commander, initiative, lost } => {
                cx.emit(Event::CommanderRated { commander, initiative });
                if cx.state().find_commander(commander).ok()?.lost != lost {
                    cx.emit(if lost {
                        Event::CommanderLost { commander }
                    } else {
                        Event::CommanderRestored { commander }
                    });
                }
            }
            Correction::SetShip { ship, afloat } => {
                cx.emit(if afloat { Event::ShipReady { ship } } else { Event::ShipLost { ship } })
            }
            Correction::SetSquadrons { half_squadrons, convoys } => {
                cx.emit(Event::SquadronsChanged { half_squadrons, convoys })
            }
            Correction::SetManpower { region, regulars, militia } => {
                cx.emit(Event::ManpowerChanged { region, regulars, militia })
            }
        }
        Some(())
    }

    pub(super) fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        corrections.push(Correction::SetPoints { half_points: state.half_points.clamp(-2_000, 2_000) });
        if let Ok((battle, review)) = state.review() {
            let latest = review.latest().map(|(_, report)| Box::new(report.clone()));
            corrections.push(Correction::RuleBattle {
                report: latest.unwrap_or_else(|| self.usual_report(state, battle, None)),
            });
        }
        if state.battle().is_some() {
            return;
        }
        if let Some((force, unit)) = state.units().next() {
            let (side, place, men) = (force.side, self.place(force.position.place).id, unit.men.min(2_000));
            corrections.extend([
                Correction::MoveForce { force: force.number, place },
                Correction::SetUnit { unit: unit.number, men, quality: Some(unit.quality) },
                Correction::AddUnit { side, kind: unit.kind, men, quality: unit.quality, place },
                Correction::SetControl { place, side },
            ]);
        }
        let (navy, commander) = (&state.navy, state.commanders.first());
        corrections.extend(commander.map(|it| Correction::SetCommander {
            commander: it.number,
            initiative: it.initiative,
            lost: it.lost,
        }));
        corrections.extend(
            navy.ships.first().map(|it| Correction::SetShip { ship: it.number, afloat: it.status != ShipStatus::Lost }),
        );
        corrections.push(Correction::SetSquadrons { half_squadrons: navy.half_squadrons, convoys: navy.convoys });
        let region = self.parts.regions.first().zip(state.regions.first());
        corrections.extend(region.map(|(it, men)| Correction::SetManpower {
            region: it.id,
            regulars: men.regulars,
            militia: men.militia,
        }));
    }
}
