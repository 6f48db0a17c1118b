//! What the result of a round costs each side.

use crate::{
    engine::Resolution,
    games::madison::{
        model::Battle,
        scenario::{CombatResult, Madison, Side, Units},
    },
};

/// How hard one side is hit.
#[derive(Clone, Copy)]
enum Blow {
    Exchange,
    Beaten,
    Routed,
}

impl Madison {
    /// `battle` is as it stood for the roll, with both lead units named.
    pub(super) fn resolve_battle_losses(&self, battle: &Battle, result: CombatResult, cx: &mut Resolution<Self>) {
        let (attacker, defender) = (battle.attacker, battle.defender());
        let mut strike = |side, blow| self.resolve_blow(battle, side, blow, cx);
        match result {
            CombatResult::AttackerRouted => strike(attacker, Blow::Routed),
            CombatResult::AttackerBeaten => strike(attacker, Blow::Beaten),
            CombatResult::AttackerRetreats | CombatResult::DefenderRetreats => {}
            CombatResult::Exchange => {
                strike(attacker, Blow::Exchange);
                strike(defender, Blow::Exchange);
            }
            CombatResult::DefenderBeaten => strike(defender, Blow::Beaten),
            CombatResult::DefenderRouted => strike(defender, Blow::Routed),
        }
    }

    fn resolve_blow(&self, battle: &Battle, side: Side, blow: Blow, cx: &mut Resolution<Self>) {
        let lead = battle.leads[side].expect("both sides name a lead unit before the roll");
        let present = self.units_at(cx.state(), side, battle.at);
        if battle.is_naval() {
            match blow {
                Blow::Exchange => self.resolve_loss(Units::only(lead), cx),
                Blow::Beaten => {
                    self.resolve_loss(Units::only(lead), cx);
                    if let Some(damaged) = self.best_in_class(self.fighters(cx.state(), side)) {
                        self.resolve_step_loss(damaged, cx);
                    }
                }
                // In port, those ashore and the vessels that could not fight are spared.
                Blow::Routed => self.resolve_loss((present & self.roster.navy) - cx.state().reduced, cx),
            }
        } else {
            match blow {
                Blow::Exchange | Blow::Beaten => self.resolve_step_loss(lead, cx),
                Blow::Routed => {
                    let commander = self.commander(present & self.roster.land_leaders);
                    self.resolve_loss(Units::only(lead) | Units::from_iter(commander), cx);
                }
            }
        }
    }
}
