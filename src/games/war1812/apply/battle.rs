//! The course of a battle.

use crate::{
    engine::tabletop::Review,
    games::war1812::{
        War1812,
        battle::{Battle, Site, Wait},
        event::Event,
        state::{Phase, State},
        terms::*,
    },
};

impl War1812 {
    pub(super) fn fold_battle(&self, state: &mut State, event: &Event) -> Option<()> {
        match *event {
            Event::BattleBegan { ref forces, attacker, .. } => {
                let (site, now) = (Site::Land(state.force(*forces.first()?)?.position), (state.month, state.step));
                for force in state.forces.iter_mut().filter(|force| forces.contains(&force.number)) {
                    force.last_fought = Some(now);
                    let has_warriors = force.units.iter().any(|unit| unit.kind == Troops::Warriors);
                    state.british_used_warriors |= force.side == Side::British && has_warriors;
                }
                state.phase = Phase::Battle(Box::new(Battle::new(site, attacker, forces.clone())));
            }
            Event::SeaBattleBegan { waters, attacker, commander_absent } => {
                let site = Site::Sea { waters: self.waters_ix(waters)?, commander_absent };
                state.phase = Phase::Battle(Box::new(Battle::new(site, Some(attacker), Vec::new())));
            }
            Event::BattleEnded { .. } => state.phase = Phase::Running,
            _ => {}
        }
        let Phase::Battle(battle) = &mut state.phase else { return None };
        match (event, &mut battle.wait) {
            (&Event::TurnedOut { unit, men }, _) => battle.turnout.push((unit, men)),
            (&Event::AdvantageGained { side }, wait) => *wait = Wait::Stratagem(side),
            (&Event::StratagemSucceeded { side, stratagem }, _) => battle.stratagem = Some((side, stratagem)),
            (Event::ReportAwaited {}, wait) => {
                *wait = Wait::Report(Review::between(Side::Us.seat(), Side::British.seat()))
            }
            (Event::Reported { side, report }, Wait::Report(review)) => {
                review.record_report(side.seat(), (**report).clone())
            }
            (Event::Disputed { .. }, Wait::Report(review)) => review.record_dispute(),
            _ => {}
        }
        Some(())
    }
}
