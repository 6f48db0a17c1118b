//! What follows a battle, whether dice, players or the umpire decided it.

use crate::{
    engine::Resolution,
    games::pontiac::{
        model::{Batteaux, Battle, BattleKind, Event, Report},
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

        self.resolve_recoveries(&report.losses, cx);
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
}

/// Those from the East are lost first. A column has none, whatever became of its wagons.
fn batteaux_destroyed(battle: &Battle, report: &Report) -> Batteaux {
    let eastern = report.destroyed.min(battle.batteaux.eastern);
    let counted = (report.destroyed - eastern).min(battle.batteaux.counted);
    Batteaux { counted, eastern }
}
