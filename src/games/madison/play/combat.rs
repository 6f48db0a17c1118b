//! The roll for one round of combat, and the table that it is read on.

use super::modifiers::Reckoning;
use crate::{
    engine::{Resolution, Roll, Rule, bands, text},
    games::madison::{
        model::{Event, State},
        rulebook::{LAND_COMBAT, NAVAL_COMBAT},
        scenario::{CombatResult, Madison, ResultRow, Side, Units},
    },
};

const LAND_DICE: u32 = 2;
const NAVAL_DICE: u32 = 1;

/// How a battle's dice are rolled and read.
pub struct CombatTable<'a> {
    pub rule: &'static Rule,
    pub dice: u32,
    pub rows: &'a [ResultRow],
    has_fort: bool,
}

impl CombatTable<'_> {
    pub fn read(&self, total: i32) -> CombatResult {
        let row = bands::up_to(self.rows, total, |row| row.total);
        row.against_fort.filter(|_| self.has_fort).unwrap_or(row.result)
    }
}

impl Madison {
    pub fn land_table(&self) -> CombatTable<'_> {
        CombatTable { rule: &LAND_COMBAT, dice: LAND_DICE, rows: &self.tables.land_results, has_fort: false }
    }

    pub fn naval_table(&self) -> CombatTable<'_> {
        CombatTable { rule: &NAVAL_COMBAT, dice: NAVAL_DICE, rows: &self.tables.naval_results, has_fort: false }
    }

    /// For the battle that is under way.
    pub fn combat_table(&self, state: &State) -> CombatTable<'_> {
        let battle = state.battle();
        let table = if battle.is_naval() { self.naval_table() } else { self.land_table() };
        CombatTable { has_fort: state.works[battle.at].fort > 0, ..table }
    }

    /// A side's units that count in the odds of the battle, and can lead.
    pub fn fighters(&self, state: &State, side: Side) -> Units {
        let battle = state.battle();
        let present = self.units_at(state, side, battle.at);
        if self.is_in_port(battle) {
            self.ready_vessels_at(state, side, battle.at)
        } else if battle.is_naval() {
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
        let table = self.combat_table(cx.state());
        let Reckoning { attack, defence, .. } = *reckoning;
        let (round, place) = (battle.round, &self.places[battle.at].name);
        let purpose = text!("Round {round} at {place}, {attack} against {defence}");
        let roll = Roll::new(table.rule, table.dice, 6, purpose).by(battle.attacker.seat());
        cx.roll(roll.modifiers(reckoning.modifiers.iter().copied()), |dice| {
            let result = table.read(dice.total);
            let code = if self.revision.has_plain_results() { "" } else { code_of(result) };
            (result, text!("{code}{}", in_words(result)))
        })
    }
}

fn in_words(result: CombatResult) -> &'static str {
    match result {
        CombatResult::AttackerRouted => "the attacker is routed",
        CombatResult::AttackerBeaten => "the attacker is beaten",
        CombatResult::AttackerRetreats => "the attacker retreats",
        CombatResult::Exchange => "an exchange of losses",
        CombatResult::DefenderRetreats => "the defender retreats",
        CombatResult::DefenderBeaten => "the defender is beaten",
        CombatResult::DefenderRouted => "the defender is routed",
    }
}

fn code_of(result: CombatResult) -> &'static str {
    match result {
        CombatResult::AttackerRetreats => "AR: ",
        CombatResult::Exchange => "EX: ",
        CombatResult::DefenderRetreats => "DR: ",
        _ => "",
    }
}
