//! What follows a battle, whether dice, players or the umpire decided it.

use crate::{
    engine::{Id, Resolution, Roll, text},
    games::pontiac::{
        model::{Batteaux, Battle, BattleKind, Event, Loss, Report},
        rulebook::RECOVERY,
        scenario::{Pontiac, Side},
    },
};

impl Pontiac {
    pub(super) fn resolve_aftermath(&self, battle: Battle, report: &Report, cx: &mut Resolution<Self>) {
        let place = self.map.id(battle.place);
        let winner = battle.winner(cx.state(), report);
        cx.emit(Event::BattleEnded { battle: battle.number, place, winner, report: report.clone() });
        let is_beaten = winner == Side::Native;

        // A ship that is taken is lost with all aboard.
        if is_beaten && battle.kind == BattleKind::Ship {
            return cx.emit(Event::UnitsLost { units: self.army.ids(battle.force) });
        }

        for &loss in report.losses.iter().filter(|loss| loss.casualties > 0) {
            self.resolve_recovery(loss, cx);
        }
        let destroyed = batteaux_destroyed(&battle, report);
        if destroyed != Batteaux::NONE {
            cx.emit(Event::BatteauxRemoved { place, batteaux: destroyed });
        }

        // An umpire may have ended the siege already.
        if !is_beaten && battle.kind == BattleKind::Relief && cx.state().is_besieged(battle.place) {
            cx.emit(Event::SiegeLifted { fort: place });
        }

        let survivors = battle.force & cx.state().at(battle.place);
        if is_beaten && battle.kind.can_fall_back() && survivors.any() {
            cx.emit(Event::Withdrew {
                units: self.army.ids(survivors),
                from: place,
                to: self.map.id(battle.came_from),
                batteaux: battle.batteaux.minus(destroyed),
            });
            self.resolve_mergers(battle.came_from, cx);
        } else {
            self.resolve_mergers(battle.place, cx);
        }
    }

    /// Half the casualties come back, rounded down.
    fn resolve_recovery(&self, loss: Loss, cx: &mut Resolution<Self>) {
        let Loss { unit, casualties, officer: officer_fell } = loss;
        let recovered = casualties / 2;
        let is_in_doubt = officer_fell && recovered > 0;
        let is_officer_back = is_in_doubt && self.roll_for_officer(unit, casualties, recovered, cx);
        let officer_lost = officer_fell && !is_officer_back;
        cx.emit(Event::CasualtiesTaken { unit, casualties, recovered, officer_lost });
    }

    /// He is as likely as any other casualty to be among the recovered.
    fn roll_for_officer(&self, unit: Id, casualties: u8, recovered: u8, cx: &mut Resolution<Self>) -> bool {
        let name = self.army.name(self.army.units.known(unit));
        let purpose = text!("The officer of {name} recovers, on {recovered} or less");
        let roll = Roll::among(&RECOVERY, casualties.into(), purpose).by(Side::British.seat());
        cx.passes(roll, ..=i32::from(recovered), "he returns", "he is lost")
    }
}

/// Those from the East are lost first. A column has none, whatever became of its wagons.
fn batteaux_destroyed(battle: &Battle, report: &Report) -> Batteaux {
    let eastern = report.destroyed.min(battle.batteaux.eastern);
    let counted = (report.destroyed - eastern).min(battle.batteaux.counted);
    Batteaux { counted, eastern }
}
