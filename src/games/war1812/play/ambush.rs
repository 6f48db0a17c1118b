//! Ambushes and surprise attacks.

use crate::{
    engine::{Resolution, Roll, Violation, require, text},
    games::war1812::{
        model::{Battle, Command, Event, Stage, State, Stratagem, Wait},
        rulebook::AMBUSH,
        scenario::{Side, Troops, War1812},
    },
};

const CHOICES: [Option<Stratagem>; 3] = [Some(Stratagem::Ambush), Some(Stratagem::Surprise), None];
const DEFENDING_WITH_NATIVE_ALLIES: i32 = 1;
/// A commander has the advantage when his total is this many times the other's, or more.
const TIMES_FOR_ADVANTAGE: i32 = 2;
const PERCENT_SET_OUT_AGAINST_AMBUSH: u32 = 90;
const PERCENT_SET_OUT_AGAINST_SURPRISE: u32 = 80;

impl War1812 {
    /// Each commander adds a die to his initiative. Gives the side that doubled the other's total.
    pub(super) fn roll_for_advantage(&self, cx: &mut Resolution<Self>) -> Option<Side> {
        let totals = Side::BOTH.map(|side| {
            let (state, battle) = (cx.state(), cx.state().battle());
            let purpose = text!("{} initiative before the battle", side.adjective());
            let roll = Roll::new(&AMBUSH, 1, 6, purpose)
                .by(side.seat())
                .modifier(battle.initiative_of(state, side), "initiative")
                .modifier(scouting_bonus(state, battle, side), "Native allies");
            cx.total(roll, "totals ", "")
        });
        let has_advantage = |&side: &Side| totals[side] >= TIMES_FOR_ADVANTAGE * totals[side.enemy()];
        Side::BOTH.into_iter().find(has_advantage)
    }

    pub(super) fn list_attempts(&self, actions: &mut Vec<Command>) {
        actions.extend(CHOICES.map(|stratagem| Command::Attempt { stratagem }));
    }

    /// The standing choices that a side could change to.
    pub(super) fn list_stratagems(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        if self.revision.tries_stratagems_unasked() {
            let others = CHOICES.into_iter().filter(|&stratagem| stratagem != state.stratagems[side]);
            extras.extend(others.map(|stratagem| Command::Attempt { stratagem }));
        }
    }

    pub(super) fn check_stratagem(
        &self,
        state: &State,
        side: Side,
        stratagem: Option<Stratagem>,
    ) -> Result<(), Violation> {
        state.check_stage(Stage::Orders)?;
        require!(stratagem != state.stratagems[side], AMBUSH, "Your commanders have that instruction already.");
        Ok(())
    }

    /// What the side has told its commanders to try, or else whichever would gain them more.
    pub fn stratagem_of(&self, state: &State, battle: &Battle, side: Side) -> Stratagem {
        let works = if self.has_works(state, battle, side.enemy()) { self.combat.works } else { 0 };
        let is_surprise_better = self.combat.surprise + works > self.combat.ambush;
        state.stratagems[side].unwrap_or(if is_surprise_better { Stratagem::Surprise } else { Stratagem::Ambush })
    }

    pub(super) fn resolve_advantage(&self, side: Side, cx: &mut Resolution<Self>) {
        cx.emit(Event::AdvantageGained { side });
        if self.revision.tries_stratagems_unasked() {
            self.resolve_attempt(side, Some(self.stratagem_of(cx.state(), cx.state().battle(), side)), cx);
        }
    }

    pub(super) fn check_attempt(&self, state: &State, side: Side) -> Result<(), Violation> {
        require!(
            state.get_battle().is_some_and(|battle| battle.wait == Wait::Stratagem(side)),
            AMBUSH,
            "Only a side that has just doubled the other's roll may try that."
        );
        Ok(())
    }

    /// With no `stratagem`, the side declines its advantage.
    pub(super) fn resolve_attempt(&self, side: Side, stratagem: Option<Stratagem>, cx: &mut Resolution<Self>) {
        if let Some(stratagem) = stratagem
            && self.roll_for_stratagem(side, stratagem, cx)
        {
            cx.emit(Event::StratagemSucceeded { side, stratagem });
        }
        self.resolve_fighting(cx);
    }

    /// It succeeds on a die over the victim's initiative.
    fn roll_for_stratagem(&self, side: Side, stratagem: Stratagem, cx: &mut Resolution<Self>) -> bool {
        let guard = guard_of(cx.state(), side.enemy());
        let purpose = text!("An attempt at {stratagem}, needing over {guard}");
        let roll = Roll::new(&AMBUSH, 1, 6, purpose).by(side.seat());
        cx.passes(roll, guard + 1.., "succeeds", "fails")
    }
}

/// What the die of an attempt on this side must beat.
pub fn guard_of(state: &State, victim: Side) -> i32 {
    let battle = state.battle();
    battle.initiative_of(state, victim) + scouting_bonus(state, battle, victim)
}

/// What warriors in the field add to a defender's initiative.
fn scouting_bonus(state: &State, battle: &Battle, side: Side) -> i32 {
    let mut warriors = battle.units_of(state, side).filter(|unit| unit.kind == Troops::Warriors);
    let has_scouts = warriors.any(|unit| battle.men_engaged(unit) > 0);
    if has_scouts && battle.is_defending(side) { DEFENDING_WITH_NATIVE_ALLIES } else { 0 }
}

impl Stratagem {
    /// war1812.deployment: how many of the victim's units are set out before the other side's.
    pub fn units_placed_first(self, units: u32) -> u32 {
        let percent = match self {
            Self::Ambush => PERCENT_SET_OUT_AGAINST_AMBUSH,
            Self::Surprise => PERCENT_SET_OUT_AGAINST_SURPRISE,
        };
        (units * percent).div_ceil(100)
    }
}
