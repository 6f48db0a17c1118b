//! The battle under way: the next round's sums and chances, and who is in it.

use super::{
    phrases::{people, result_in_words, signed, sourced},
    phrases_units::role_in_words,
};
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind, cells},
        text,
        wording::{capitalised, counted_as},
    },
    games::madison::{
        model::{Awaited, Decision, State},
        rulebook::{LEAD_UNITS, RETREAT},
        scenario::{CombatResult, Madison, Side, Unit},
    },
};

const RESULTS: [CombatResult; 7] = [
    CombatResult::DefenderRouted,
    CombatResult::DefenderBeaten,
    CombatResult::DefenderRetreats,
    CombatResult::Exchange,
    CombatResult::AttackerRetreats,
    CombatResult::AttackerBeaten,
    CombatResult::AttackerRouted,
];

impl Madison {
    pub(super) fn battle_sheets(&self, state: &State) -> Vec<Sheet> {
        let Some(battle) = state.battle else { return Vec::new() };
        let sheet = Sheet::new(SheetKind::Battle, "battle", format!("The battle at {}", self.places[battle.at].name));
        let sheet = match state.awaited {
            Some(Awaited { side, decision: Decision::Retreat }) => {
                sheet.citing(&RETREAT).saying(text!("{side} have lost, and must choose where to retreat."))
            }
            _ => self.with_next_round(state, sheet),
        };
        vec![sheet, self.lineup_sheet(state)]
    }

    /// The strengths, and whatever has halved or raised them.
    pub fn strengths_in_words(&self, state: &State, attack: i32, defence: i32) -> String {
        let (battle, lineup) = (state.battle(), self.lineup(state));
        let (attacker, place) = (battle.attacker, &self.places[battle.at].name);
        let mut text = match (battle.is_naval(), state.works[battle.at].fort) {
            (true, _) => {
                format!(
                    "{attacker} attack {} {place} with {} against {defence}.",
                    if self.is_in_port(battle) { "the fleet at" } else { "on" },
                    counted_as(attack, "vessel", "vessels")
                )
            }
            (false, 0) => format!("{attacker} attack {place} with strength {attack} against {defence}."),
            (false, fort) => {
                format!(
                    "{attacker} attack {place} with strength {attack} against {defence}, of which the fort is {fort}."
                )
            }
        };
        for side in Side::BOTH.into_iter().filter(|&side| !lineup.is_supplied[side]) {
            text += &format!(" That counts {} at half strength, being out of supply.", people(side));
        }
        text
    }

    fn with_next_round(&self, state: &State, sheet: Sheet) -> Sheet {
        let (battle, forecast) = (state.battle(), self.forecast(state));
        let strengths = self.strengths_in_words(state, forecast.reckoning.attack, forecast.reckoning.defence);
        let leads = if forecast.assumes_leads { " A side yet to name its lead is taken to name its best." } else { "" };
        let dice = counted_as(forecast.table.dice, "die", "dice");
        let modifiers = forecast.modifiers().map(|(value, reason)| cells![capitalised(reason), signed(value), ""]);
        let total = cells![text!("Added to the attacker's {dice}"), signed(forecast.reckoning.net_modifier()), ""];
        let chances = RESULTS.iter().filter_map(|&result| {
            let chance = forecast.chance_of(&[result]);
            chance.is_possible().then(|| cells![result_in_words(result, battle.is_naval()), "", chance])
        });
        let sheet = sheet.saying(format!("{strengths}{leads}"));
        let sheet = sheet.columns([&format!("Round {}", battle.round), "Modifier", "Chance"]);
        let sheet = sheet.rows(modifiers.chain([total]).chain(chances).map(Row::of));
        sourced(sheet, forecast.table.rule, forecast.table.rows.iter().map(|row| row.origin))
    }

    fn lineup_sheet(&self, state: &State) -> Sheet {
        let battle = state.battle();
        let arm = if battle.is_naval() { self.roster.navy } else { self.roster.army };
        let rows = [battle.attacker, battle.defender()].into_iter().flat_map(|side| {
            (self.units_at(state, side, battle.at) & arm).iter().map(move |unit| {
                let counter = &self.units[unit];
                let (role, rating) = (capitalised(role_in_words(counter.role)), capitalised(&self.rating(state, unit)));
                let cells = cells![side.adjective(), counter.name, role, rating, self.part_in_battle(state, unit)];
                Row::of(cells).standing_for(counter.id).on([counter.id])
            })
        });
        let sheet = Sheet::new(SheetKind::Battle, "battle_lineup", "Who is in the battle").citing(&LEAD_UNITS);
        sheet.columns(["Side", "Name", "Type", "Rating", "Part"]).rows(rows)
    }

    fn part_in_battle(&self, state: &State, unit: Unit) -> &'static str {
        let (battle, side) = (state.battle(), self.units[unit].side);
        let kind = if battle.is_naval() { self.roster.naval_leaders } else { self.roster.land_leaders };
        let leaders = self.units_at(state, side, battle.at) & kind;
        if battle.leads[side] == Some(unit) {
            "Leads, and takes any loss"
        } else if self.fighters(state, side).contains(unit) {
            "Fights"
        } else if self.commander(leaders) == Some(unit) {
            "Commands"
        } else if leaders.contains(unit) {
            "Second to the commander"
        } else if self.is_in_port(battle) {
            "Not ready, so cannot fight"
        } else {
            "Reduced, so cannot attack"
        }
    }
}
