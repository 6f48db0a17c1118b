//! What follows a battle, whether dice, players or the umpire decided it.

use super::{
    Cx, Pontiac,
    army::{Force, UnitIndex},
    battle::{Battle, BattleKind, BattleNumber, Loss, Report},
    components::PlaceKind,
    event::Event,
    map::PlaceIndex,
    rules,
    seats::{BRITISH, Side},
    state::{Batteaux, State},
};
use crate::engine::{Roll, text};

impl Pontiac {
    pub(super) fn settle_battle(&self, number: BattleNumber, report: &Report, cx: &mut Cx) {
        let Some(battle) = cx.state().battle(number).cloned() else { return };
        let (place, winner) = (self.map.id(battle.place), battle.winner(cx.state(), report));
        cx.emit(Event::BattleEnded { battle: number, place, winner, report: report.clone() });
        if (battle.kind, winner) == (BattleKind::Ship, Side::Native) {
            return cx.emit(Event::UnitsLost { units: self.army.ids(battle.force) });
        }
        for &loss in report.losses.iter().filter(|loss| loss.casualties > 0) {
            self.recover(loss, cx);
        }
        let batteaux = self.burn_batteaux(&battle, report, cx);
        let survivors = battle.force & cx.state().at(battle.place);
        let mut rallies_at = battle.place;
        match (battle.kind, winner) {
            (BattleKind::Relief, Side::British) if cx.state().is_besieged(battle.place) => {
                cx.emit(Event::SiegeLifted { fort: place });
            }
            (BattleKind::Land | BattleKind::Batteaux, Side::Native) if !survivors.is_empty() => {
                rallies_at = battle.came_from;
                let (units, to) = (self.army.ids(survivors), self.map.id(rallies_at));
                cx.emit(Event::Withdrew { units, from: place, to, batteaux });
            }
            _ => {}
        }
        self.merge_remnants(rallies_at, cx);
    }

    fn recover(&self, loss: Loss, cx: &mut Cx) {
        let Loss { unit, casualties, officer } = loss;
        let (name, recovered) = (self.unit_name(unit), casualties / 2);
        let purpose = text!("The officer of {name} recovers, on {recovered} or less");
        let roll = Roll::new(&rules::RECOVERY, 1, casualties.into(), purpose).by(BRITISH);
        let is_lost = |total| if total <= recovered.into() { (false, "he returns") } else { (true, "he is lost") };
        let officer_lost = officer && (recovered == 0 || cx.roll(roll, |dice| is_lost(dice.total)));
        cx.emit(Event::CasualtiesTaken { unit, casualties, recovered, officer_lost });
    }

    /// Returns the batteaux that are left. Those from the East are lost first.
    fn burn_batteaux(&self, battle: &Battle, report: &Report, cx: &mut Cx) -> Batteaux {
        let eastern = report.destroyed.min(battle.batteaux.eastern);
        let batteaux = Batteaux { counted: (report.destroyed - eastern).min(battle.batteaux.counted), eastern };
        if batteaux != Batteaux::NONE {
            cx.emit(Event::BatteauxRemoved { place: self.map.id(battle.place), batteaux });
        }
        battle.batteaux.minus(batteaux)
    }

    /// `pontiac.merging`. Men with no officer go first, since they can make a remnant that has one whole.
    pub(super) fn merge_remnants(&self, place: PlaceIndex, cx: &mut Cx) {
        let remnants = (cx.state().at(place) & self.army.infantry) - cx.state().companies;
        if remnants.is_empty() {
            return;
        }
        let remnants = remnants - cx.state().in_battle();
        let leaderless: Force = remnants.iter().filter(|&unit| !cx.state().units[unit].has_officer).collect();
        for remnant in leaderless.iter().chain((remnants - leaderless).iter()) {
            while let Some((into, figures)) = self.best_merger(cx.state(), remnant) {
                cx.emit(Event::Merged { from: self.army.id(remnant), into: self.army.id(into), figures });
            }
        }
    }

    fn best_merger(&self, state: &State, remnant: UnitIndex) -> Option<(UnitIndex, u8)> {
        let men = state.units[remnant];
        let place = men.at.filter(|_| !state.companies.contains(remnant))?;
        let room = |unit: UnitIndex| self.army.units[unit].figures.saturating_sub(state.units[unit].figures);
        let is_within_reach =
            |unit: UnitIndex| state.units[unit].aboard == men.aboard || !self.map.is(place, PlaceKind::Lake);
        let is_stranger = |unit: UnitIndex| self.army.units[unit].regiment != self.army.units[remnant].regiment;
        let others = state.at(place) - state.in_battle() - Force::only(remnant);
        let into = (others.iter())
            .filter(|&unit| state.units[unit].has_officer && room(unit) > 0 && is_within_reach(unit))
            .min_by_key(|&unit| (is_stranger(unit), state.units[unit].figures))?;
        Some((into, room(into).min(men.figures)))
    }
}
