//! Changes to the course of a battle.

use super::{
    battle::{Battle, Site, Wait},
    report::Report,
    state::{Phase, State},
    terms::ForceNo,
};
use crate::{
    engine::tabletop::Review,
    games::war1812::scenario::{Side, Troops, Waters},
};

impl State {
    /// It is fought where the first of its forces stands.
    pub(super) fn begin_battle(&mut self, forces: &[ForceNo], attacker: Option<Side>) {
        let (site, now) = (Site::Land(self.force(forces[0]).position), self.now());
        for &number in forces {
            let force = self.force_mut(number);
            force.last_fought = Some(now);
            let has_warriors = force.units.iter().any(|unit| unit.kind == Troops::Warriors);
            if force.side == Side::British && has_warriors {
                self.has_britain_used_warriors = true;
            }
        }
        self.phase = Phase::Battle(Box::new(Battle::new(site, attacker, forces.to_vec())));
    }

    pub(super) fn begin_sea_battle(&mut self, waters: Waters, attacker: Side, is_commander_absent: bool) {
        let site = Site::Sea { waters, is_commander_absent };
        self.phase = Phase::Battle(Box::new(Battle::new(site, Some(attacker), Vec::new())));
    }

    pub(super) fn await_report(&mut self) {
        let review = Review::between(Side::Us.seat(), Side::British.seat());
        self.battle_mut().wait = Wait::Report(review);
    }

    pub(super) fn review_mut(&mut self) -> &mut Review<Report> {
        match &mut self.battle_mut().wait {
            Wait::Report(review) => review,
            _ => unreachable!("only a battle on the table is reported"),
        }
    }
}
