//! The course of a battle, on land or on a lake: who decides what, round after round.

use super::next::Next;
use crate::{
    engine::{Id, Resolution, Violation, require},
    games::madison::{
        model::{Approach, CardUse, Command, Decision, Event, Force, State},
        rulebook::LEAD_UNITS,
        scenario::{Card, CombatResult, Madison, Place, Side, Unit},
    },
};

/// The steps of a round, in order.
#[derive(Clone, Copy)]
enum Step {
    AttackersCard,
    DefendersCard,
    LeadUnits,
    Dice,
}

impl Madison {
    /// The moving force has come upon the enemy. Troops may retreat before combat, but no fleet.
    pub(super) fn resolve_contact(&self, from: Place, approach: Approach, cx: &mut Resolution<Self>) -> Next {
        let Force { side: attacker, at, .. } = *cx.state().force();
        let (at, from) = (self.places.id(at), self.places.id(from));
        cx.emit(Event::BattleOffered { at, attacker, from, approach });
        let defender = attacker.enemy();
        if approach != Approach::Naval && self.lines_of_retreat(cx.state(), defender).any() {
            Next::Ask(defender, Decision::FightOrRetreat)
        } else {
            self.resolve_fight(cx)
        }
    }

    pub(super) fn resolve_fight(&self, cx: &mut Resolution<Self>) -> Next {
        self.resolve_rounds(Step::AttackersCard, cx)
    }

    /// The side plays this card, or passes.
    pub(super) fn resolve_battle_card(&self, side: Side, card: Option<Card>, cx: &mut Resolution<Self>) -> Next {
        if let Some(card) = card {
            self.resolve_discard(side, card, CardUse::Battle, cx);
        }
        let is_attacker = side == cx.state().battle().attacker;
        self.resolve_rounds(if is_attacker { Step::DefendersCard } else { Step::LeadUnits }, cx)
    }

    pub(super) fn list_lead_units(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        let fighters = self.fighters(state, side).iter();
        actions.extend(fighters.map(|unit| Command::LeadWith { unit: self.units.id(unit) }));
    }

    pub(super) fn check_lead_unit(&self, state: &State, side: Side, unit: Id) -> Result<Unit, Violation> {
        let unit = self.units.find(unit)?;
        require!(
            self.fighters(state, side).contains(unit),
            LEAD_UNITS,
            "Name one of your units in the battle. An attacker's must be at full strength."
        );
        Ok(unit)
    }

    pub(super) fn resolve_lead_unit(&self, side: Side, unit: Unit, cx: &mut Resolution<Self>) -> Next {
        cx.emit(Event::LeadNamed { side, unit: self.units.id(unit) });
        self.resolve_rounds(Step::LeadUnits, cx)
    }

    /// Fights on from a step of the round, until a side must decide or the battle is over.
    fn resolve_rounds(&self, mut step: Step, cx: &mut Resolution<Self>) -> Next {
        let battle = cx.state().battle();
        let (attacker, defender) = (battle.attacker, battle.defender());
        let can_break_off = self.options.break_off && !battle.is_naval();
        loop {
            step = match step {
                Step::AttackersCard if self.can_play_battle_card(cx.state(), attacker) => {
                    return Next::Ask(attacker, Decision::BattleCard);
                }
                Step::AttackersCard => Step::DefendersCard,
                Step::DefendersCard if self.can_play_battle_card(cx.state(), defender) => {
                    return Next::Ask(defender, Decision::BattleCard);
                }
                Step::DefendersCard => Step::LeadUnits,
                Step::LeadUnits => match self.resolve_forced_leads(cx) {
                    Some(has_a_choice) => return Next::Ask(has_a_choice, Decision::LeadUnit),
                    None => Step::Dice,
                },
                Step::Dice => match self.resolve_round(cx) {
                    Some(loser) => return self.resolve_defeat(loser, cx),
                    None if can_break_off => return Next::Ask(attacker, Decision::FightOrBreakOff),
                    None => Step::AttackersCard,
                },
            };
        }
    }

    /// A side with no real choice is not asked. Gives the first side that must choose, if one must.
    fn resolve_forced_leads(&self, cx: &mut Resolution<Self>) -> Option<Side> {
        let battle = *cx.state().battle();
        for side in [battle.attacker, battle.defender()] {
            if battle.leads[side].is_none() {
                let Some(unit) = self.obvious_lead(cx.state(), self.fighters(cx.state(), side)) else {
                    return Some(side);
                };
                cx.emit(Event::LeadNamed { side, unit: self.units.id(unit) });
            }
        }
        None
    }

    /// Rolls, and takes the losses. Gives the side that has lost the battle, if one has.
    fn resolve_round(&self, cx: &mut Resolution<Self>) -> Option<Side> {
        // The lead units are forgotten once the round is fought, and the losses still need them.
        let battle = *cx.state().battle();
        let result = self.resolve_combat(cx);
        self.resolve_battle_losses(&battle, result, cx);

        let (attacker, defender) = (battle.attacker, battle.defender());
        let is_spent = |side| self.fighters(cx.state(), side).is_empty();
        match result {
            CombatResult::AttackerRouted | CombatResult::AttackerBeaten | CombatResult::AttackerRetreats => {
                Some(attacker)
            }
            CombatResult::DefenderRouted | CombatResult::DefenderBeaten | CombatResult::DefenderRetreats => {
                Some(defender)
            }
            CombatResult::Exchange if is_spent(defender) => Some(defender),
            CombatResult::Exchange if is_spent(attacker) => Some(attacker),
            CombatResult::Exchange => None,
        }
    }
}
