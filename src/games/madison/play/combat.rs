//! The roll for one round of combat, and the table that it is read on.

use super::modifiers::Reckoning;
use crate::{
    engine::{Resolution, Roll, bands, text},
    games::madison::{
        model::{Event, State},
        rulebook::{LAND_COMBAT, NAVAL_COMBAT},
        scenario::{CombatResult, Madison, Side, Units},
    },
};

const LAND_DICE: u32 = 2;
const NAVAL_DICE: u32 = 1;

impl Madison {
    /// A side's units that count in the odds of the battle, and can lead.
    pub(super) fn fighters(&self, state: &State, side: Side) -> Units {
        let battle = state.battle();
        let present = self.units_at(state, side, battle.at);
        if battle.is_naval() {
            present & self.roster.vessels
        } else if side == battle.attacker {
            self.fit_to_attack(state, present)
        } else {
            present & self.roster.troops
        }
    }

    pub(super) fn resolve_combat(&self, cx: &mut Resolution<Self>) -> CombatResult {
        let reckoning = self.reckoning(cx.state(), &self.lineup(cx.state()));
        let result = self.roll_for_combat(&reckoning, cx);
        cx.emit(Event::RoundFought {
            round: cx.state().battle().round,
            attack: reckoning.attack,
            defence: reckoning.defence,
            modifier: reckoning.net_modifier(),
            result,
        });
        result
    }

    fn roll_for_combat(&self, reckoning: &Reckoning, cx: &mut Resolution<Self>) -> CombatResult {
        let battle = *cx.state().battle();
        let has_fort = cx.state().works[battle.at].fort > 0;
        let (rule, dice, table) = if battle.is_naval() {
            (&NAVAL_COMBAT, NAVAL_DICE, &self.tables.naval_results)
        } else {
            (&LAND_COMBAT, LAND_DICE, &self.tables.land_results)
        };
        let Reckoning { attack, defence, .. } = *reckoning;
        let (round, place) = (battle.round, &self.places[battle.at].name);
        let purpose = text!("Round {round} at {place}, {attack} against {defence}");
        let roll =
            Roll::new(rule, dice, 6, purpose).by(battle.attacker.seat()).modifiers(reckoning.modifiers.iter().copied());
        cx.roll(roll, |dice| {
            let row = bands::up_to(table, dice.total, |row| row.total);
            let result = match row.against_fort {
                Some(against_fort) if has_fort => against_fort,
                _ => row.result,
            };
            (result, in_words(result))
        })
    }
}

fn in_words(result: CombatResult) -> &'static str {
    match result {
        CombatResult::AttackerRouted => "the attacker is routed",
        CombatResult::AttackerBeaten => "the attacker is beaten",
        CombatResult::AttackerRetreats => "AR: the attacker retreats",
        CombatResult::Exchange => "EX: an exchange of losses",
        CombatResult::DefenderRetreats => "DR: the defender retreats",
        CombatResult::DefenderBeaten => "the defender is beaten",
        CombatResult::DefenderRouted => "the defender is routed",
    }
}
