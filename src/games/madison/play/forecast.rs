//! How the next round of a battle would go, by the sums and the table that decide it.

use super::{combat::CombatTable, modifiers::Reckoning};
use crate::{
    engine::Likelihood,
    games::madison::{
        model::State,
        scenario::{CombatResult, Madison, Side},
    },
};

pub struct Forecast<'a> {
    pub reckoning: Reckoning<'a>,
    pub table: CombatTable<'a>,
    /// Whether a lead unit that is yet to be named was taken to be its side's best.
    pub assumes_leads: bool,
    is_naval: bool,
}

impl Madison {
    pub fn forecast(&self, state: &State) -> Forecast<'_> {
        let mut lineup = self.lineup(state);
        let named = lineup.battle.leads;
        let is_open = |side: Side| named[side].is_none() && self.fighters(state, side).len() > 1;
        lineup.battle.leads = Side::BOTH.map(|side| named[side].or(self.best_in_class(self.fighters(state, side))));
        Forecast {
            reckoning: self.reckoning(state, &lineup),
            table: self.combat_table(state),
            assumes_leads: Side::BOTH.into_iter().any(is_open),
            is_naval: lineup.battle.is_naval(),
        }
    }
}

impl Forecast<'_> {
    pub fn chance_of(&self, results: &[CombatResult]) -> Likelihood {
        let modifier = self.reckoning.net_modifier();
        Likelihood::of(self.table.dice, 6, |sum| results.contains(&self.table.read(sum + modifier)))
    }

    /// Those that count. The odds come first on land, and are told even when they add nothing.
    pub fn modifiers(&self) -> impl Iterator<Item = (i32, &str)> {
        let all = self.reckoning.modifiers.iter().copied().enumerate();
        all.filter(|&(row, (value, _))| value != 0 || (row == 0 && !self.is_naval)).map(|(_, modifier)| modifier)
    }
}
