//! Carrying out a battle's report, whether it came from the dice or the table.
//!
//! On land the winner scores. Then each force in turn surrenders, or else takes its losses, gains
//! experience and, if beaten, falls back. Last, those that are left take or raid the place.

use super::scoring::{gain, resolve_scoring};
use crate::{
    engine::{Id, Resolution},
    games::war1812::{
        model::{Battle, CommanderNo, Event, Force, Leg, Navy, Reason, Report, Site, State, Unit},
        scenario::{Morale, Place, Side, War1812, Waters},
    },
};

/// war1812.battle_points
const FEWEST_POINTS: u32 = 1;
const MOST_POINTS: u32 = 10;
const LOSERS_COUNTED_PER_WINNER: u32 = 2;
const GUNS_PER_POINT: u32 = 20;
/// war1812.experience
const BATTLES_TO_BE_VETERAN: u8 = 2;

/// What becomes of a force.
enum Fate {
    HoldsItsGround,
    FallsBack(Leg),
    /// It has lost every man, or is beaten with no way out.
    Surrenders,
}

impl War1812 {
    pub fn resolve_aftermath(&self, report: &Report, cx: &mut Resolution<Self>) {
        let battle = cx.state().battle().clone();
        cx.emit(Event::BattleEnded { winner: report.winner });
        for &commander in &report.commanders_lost {
            cx.emit(Event::CommanderLost { commander });
        }
        match battle.site {
            Site::Land(site) => self.resolve_land_aftermath(&battle, site.place, report, cx),
            Site::Sea { waters, .. } => self.resolve_sea_aftermath(&battle, waters, report, cx),
        }
    }

    /// What a victory is worth. The winner scores for the men or guns that the loser brought, lost or not.
    pub fn battle_points(&self, state: &State, battle: &Battle, winner: Side) -> u32 {
        let points = match battle.waters() {
            None => {
                let [winners, losers] = [winner, winner.enemy()].map(|side| battle.men_of(state, side));
                let most = if self.revision.limits_upsets() { LOSERS_COUNTED_PER_WINNER * winners } else { losers };
                losers.min(most) / self.combat.men_per_point
            }
            // Beaten blockaders only draw off. The prize is the month's commerce.
            Some(_) if winner == Side::Us && self.has_blockaders(battle) && self.revision.discounts_blockaders() => {
                FEWEST_POINTS
            }
            Some(waters) => self.guns(state, winner.enemy(), waters) / GUNS_PER_POINT,
        };
        points.clamp(FEWEST_POINTS, MOST_POINTS)
    }

    fn resolve_land_aftermath(&self, battle: &Battle, near: Place, report: &Report, cx: &mut Resolution<Self>) {
        if let Some(winner) = report.winner {
            resolve_battle_points(winner, self.battle_points(cx.state(), battle, winner), self.places.id(near), cx);
        }

        for &number in &battle.forces {
            let force = cx.state().force(number).clone();
            match self.fate(cx.state(), &force, report) {
                Fate::HoldsItsGround => self.resolve_losses(battle, &force, report, cx),
                Fate::FallsBack(leg) => {
                    self.resolve_losses(battle, &force, report, cx);
                    self.resolve_retreat(&force, leg, cx);
                }
                Fate::Surrenders => self.resolve_surrender(&force, cx),
            }
        }

        for &number in &battle.forces {
            let has_survived = cx.state().get_force(number).is_some();
            if has_survived {
                self.resolve_conquest(number, cx);
            }
        }
    }

    fn fate(&self, state: &State, force: &Force, report: &Report) -> Fate {
        if force.units.iter().all(|unit| report.men_lost(unit.number) == unit.men) {
            return Fate::Surrenders;
        }
        if !report.is_beaten(force.side) {
            return Fate::HoldsItsGround;
        }
        match self.line_of_retreat(state, force) {
            Some(leg) => Fate::FallsBack(leg),
            None => Fate::Surrenders,
        }
    }

    fn resolve_losses(&self, battle: &Battle, force: &Force, report: &Report, cx: &mut Resolution<Self>) {
        for unit in &force.units {
            let left = unit.men - report.men_lost(unit.number);
            if left < unit.men {
                cx.emit(Event::StrengthChanged { unit: unit.number, from: unit.men, to: left });
            }
            if left > 0 && battle.men_engaged(unit) > 0 {
                self.resolve_experience(unit, report, cx);
            }
        }
    }

    /// A green unit that did not rout is a battle nearer to veteran. Taking colours raises morale.
    fn resolve_experience(&self, unit: &Unit, report: &Report, cx: &mut Resolution<Self>) {
        let Unit { number, mut quality, mut battles, .. } = *unit;
        if !quality.veteran && !report.routed.contains(&number) {
            battles += 1;
            quality.veteran = battles >= BATTLES_TO_BE_VETERAN;
        }
        if report.took_colours.contains(&number) {
            quality.morale = match quality.morale {
                Morale::Shaky => Morale::Steady,
                Morale::Steady | Morale::Keen => Morale::Keen,
            };
        }
        if quality != unit.quality || battles != unit.battles {
            cx.emit(Event::UnitTried { unit: number, quality, battles });
        }
    }

    /// The commanders who are with the force are lost with it.
    fn resolve_surrender(&self, force: &Force, cx: &mut Resolution<Self>) {
        let present = cx.state().commanders.iter().filter(|it| it.is_with(force.number));
        let taken: Vec<CommanderNo> = present.map(|commander| commander.number).collect();
        for commander in taken {
            cx.emit(Event::CommanderLost { commander });
        }
        for unit in &force.units {
            cx.emit(Event::StrengthChanged { unit: unit.number, from: unit.men, to: 0 });
        }
    }

    fn resolve_sea_aftermath(&self, battle: &Battle, waters: Waters, report: &Report, cx: &mut Resolution<Self>) {
        let id = self.waters.id(waters);
        let points = Side::BOTH.map(|side| self.battle_points(cx.state(), battle, side));
        for &ship in &report.ships_lost {
            cx.emit(Event::ShipLost { ship });
        }
        if report.blockaders_lost {
            let Navy { half_squadrons, convoys, .. } = cx.state().navy;
            cx.emit(Event::BlockadeChanged { coast: id, blockaded: false });
            cx.emit(Event::SquadronsChanged { half_squadrons: half_squadrons - 1, convoys });
        }
        if let Some(winner) = report.winner {
            cx.emit(Event::WatersWon { side: winner, waters: id });
            resolve_battle_points(winner, points[winner], id, cx);
        }
    }
}

fn resolve_battle_points(winner: Side, points: u32, site: Id, cx: &mut Resolution<War1812>) {
    resolve_scoring(Reason::Battle, Some(site), gain(winner, points), cx);
}
