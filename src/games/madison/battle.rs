//! The course of a battle on land or on a lake: who decides what, losses and retreats.

use super::{
    Context, Madison, Verdict,
    components::{CombatResult, Effect, Stance},
    event::{Event, Placement},
    rules::BATTLE_CARDS,
    sequence::ask,
    sets::{Card, Place, Places, Units},
    side::Side,
    state::{Approach, Battle, Decision, State},
};
use crate::engine::require;

impl Madison {
    /// madison.retreat_before_combat
    pub(super) fn offer_battle(
        &self,
        attacker: Side,
        from: Place,
        at: Place,
        approach: Approach,
        cx: &mut Context<'_>,
    ) {
        cx.emit(Event::BattleOffered { at: self.map.id(at), attacker, from: self.map.id(from), approach });
        let Some(battle) = cx.state().battle else { return };
        if !battle.is_naval() && self.lines_of_retreat(cx.state(), &battle, battle.defender()).any() {
            ask(battle.defender(), Decision::FightOrRetreat, cx);
        } else {
            self.fight(None, cx);
        }
    }

    /// Fights on until a side must decide. `answered` is the side that has just had its chance of a card.
    pub(super) fn fight(&self, mut answered: Option<Side>, cx: &mut Context<'_>) {
        while let Some(battle) = cx.state().battle {
            if let Some(side) = self.next_to_offer_a_card(cx.state(), &battle, answered) {
                return ask(side, Decision::BattleCard, cx);
            }
            for side in [battle.attacker, battle.defender()].into_iter().filter(|&side| battle.leads[side].is_none()) {
                let Some(unit) = self.fighters(cx.state(), &battle, side).sole() else {
                    return ask(side, Decision::LeadUnit, cx);
                };
                cx.emit(Event::LeadNamed { side, unit: self.roster.id(unit) });
            }
            let Some(battle) = cx.state().battle else { return };
            let result = self.roll_round(&battle, cx);
            self.take_losses(&battle, result, cx);
            if let Some(loser) = self.loser(cx.state(), &battle, result) {
                return self.drive_off(&battle, loser, cx);
            }
            if self.options.break_off && !battle.is_naval() {
                return ask(battle.attacker, Decision::FightOrBreakOff, cx);
            }
            answered = None;
        }
    }

    /// Judged by the cards that a side could hold, so that being asked gives nothing away.
    fn next_to_offer_a_card(&self, state: &State, battle: &Battle, answered: Option<Side>) -> Option<Side> {
        let yet_to_answer: &[Side] = match answered {
            None => &[battle.attacker, battle.defender()],
            Some(side) if side == battle.attacker => &[battle.defender()],
            Some(_) => &[],
        };
        yet_to_answer.iter().copied().find(|&side| {
            let unseen = self.could_hold(state, side) & self.deck.battle;
            unseen.iter().any(|card| self.may_play_battle_card(state, battle, side, card).is_ok())
        })
    }

    /// The units that count in the odds, and can lead.
    pub(super) fn fighters(&self, state: &State, battle: &Battle, side: Side) -> Units {
        match (battle.is_naval(), side == battle.attacker) {
            (true, _) => self.vessels_at(state, side, battle.at),
            (false, true) => self.fit_to_attack(state, self.units_at(state, side, battle.at)),
            (false, false) => self.troops_at(state, side, battle.at),
        }
    }

    pub(super) fn may_play_battle_card(&self, state: &State, battle: &Battle, side: Side, card: Card) -> Verdict {
        let own_stance = if side == battle.attacker { Stance::Attacking } else { Stance::Defending };
        let fits = match self.card(card).effects[..] {
            [Effect::Combat { stance, naval, troops, .. }] => {
                naval == battle.is_naval()
                    && stance.is_none_or(|stance| stance == own_stance)
                    && troops.is_none_or(|kind| self.fighters(state, battle, side).meets(self.roster.of_kind(kind)))
            }
            _ => false,
        };
        require!(
            fits && self.deck.usable_by(side).contains(card),
            BATTLE_CARDS,
            "Play a battle card that suits your side and its part in this battle, or pass."
        );
        Ok(())
    }

    /// madison.land_combat and madison.naval_combat
    fn take_losses(&self, battle: &Battle, result: CombatResult, cx: &mut Context<'_>) {
        use CombatResult::{AttackerBeaten, AttackerRouted, DefenderBeaten, DefenderRouted, Exchange};
        for (side, beaten, routed) in
            [(battle.attacker, AttackerBeaten, AttackerRouted), (battle.defender(), DefenderBeaten, DefenderRouted)]
        {
            let Some(lead) = battle.leads[side].filter(|_| [Exchange, beaten, routed].contains(&result)) else {
                continue;
            };
            let present = self.units_at(cx.state(), side, battle.at);
            match (battle.is_naval(), result == routed) {
                (false, false) => self.lose_step(lead, cx),
                (false, true) => {
                    let commander = self.commander(present & self.roster.land_leaders);
                    self.lose(Units::only(lead) | Units::from_iter(commander), cx);
                }
                (true, true) => self.lose(present, cx),
                (true, false) => {
                    self.lose(Units::only(lead), cx);
                    let best = self.best_of(self.fighters(cx.state(), battle, side)).filter(|_| result == beaten);
                    best.into_iter().for_each(|damaged| self.lose_step(damaged, cx));
                }
            }
        }
    }

    /// madison.rounds
    fn loser(&self, state: &State, battle: &Battle, result: CombatResult) -> Option<Side> {
        use CombatResult::{AttackerBeaten, AttackerRetreats, AttackerRouted, Exchange};
        match result {
            Exchange => {
                [battle.defender(), battle.attacker].into_iter().find(|&it| self.fighters(state, battle, it).is_empty())
            }
            AttackerRouted | AttackerBeaten | AttackerRetreats => Some(battle.attacker),
            _ => Some(battle.defender()),
        }
    }

    /// madison.retreat
    pub(super) fn lines_of_retreat(&self, state: &State, battle: &Battle, side: Side) -> Places {
        if battle.is_naval() {
            return self.harbours(state, side, battle.at);
        }
        if side == battle.attacker {
            return Places::only(battle.from);
        }
        let way_in = Places::from_iter((battle.approach != Approach::Amphibious).then_some(battle.from));
        self.map.sites[battle.at].neighbours - state.garrisoned[side.enemy()] - way_in
    }

    /// A land defender's vessels and naval leaders stay, to flee the port when it has fallen.
    fn retreating(&self, state: &State, battle: &Battle, side: Side) -> Units {
        let present = self.units_at(state, side, battle.at);
        if battle.is_naval() || side == battle.attacker {
            present
        } else {
            present & (self.roster.troops | self.roster.land_leaders)
        }
    }

    fn drive_off(&self, battle: &Battle, loser: Side, cx: &mut Context<'_>) {
        let state = cx.state();
        let (units, lines) = (self.retreating(state, battle, loser), self.lines_of_retreat(state, battle, loser));
        let combatants = units - self.roster.leaders();
        match lines.sole() {
            Some(to) => self.place_units(units, to, Placement::Retreat, cx),
            None if lines.any() && combatants.any() => return ask(loser, Decision::Retreat, cx),
            None => self.lose(combatants, cx),
        }
        self.end_battle(battle, true, cx);
    }

    pub(super) fn retreat(&self, battle: &Battle, side: Side, to: Place, cx: &mut Context<'_>) {
        self.place_units(self.retreating(cx.state(), battle, side), to, Placement::Retreat, cx);
        self.end_battle(battle, battle.round > 1, cx);
    }

    /// madison.contact: a battle that was fought ends the attacker's move.
    fn end_battle(&self, battle: &Battle, was_fought: bool, cx: &mut Context<'_>) {
        let arm = if battle.is_naval() { self.roster.vessels } else { self.roster.troops };
        let held_by = Side::BOTH.into_iter().find(|&side| self.units_at(cx.state(), side, battle.at).meets(arm));
        cx.emit(Event::BattleEnded { at: self.map.id(battle.at), held_by });
        if was_fought {
            cx.emit(Event::ForceHalted {});
        }
        self.proceed(cx);
    }
}
