//! What a stack stands to lose at its side's next supply check.

use super::phrases::{fate, itemised};
use crate::{
    engine::Likelihood,
    games::montcalm::{
        model::{Loss, State},
        scenario::{D10, Montcalm, Piece, Pieces, Place, Side},
    },
};

/// Units that each roll on the same terms.
pub struct Risk {
    pub units: Pieces,
    pub cause: Loss,
    pub chance: Likelihood,
    /// What is added to the die.
    pub modifiers: Vec<(i32, &'static str)>,
}

/// That a d10, with these modifiers, gives a total that passes a test.
pub fn chance_of(modifiers: &[(i32, &str)], passes: impl Fn(i32) -> bool) -> Likelihood {
    let added: i32 = modifiers.iter().map(|(value, _)| value).sum();
    Likelihood::of(1, D10, |face| passes(face + added))
}

impl Montcalm {
    /// The position at that check if nobody moves, unless the war will be over by then.
    pub fn at_next_supply_check(&self, state: &State, side: Side) -> Option<State> {
        let turn = self.next_supply_turn(state, side)?;
        let is_later = turn > state.turn;
        Some(if is_later {
            self.forecast(state, |cx| self.resolve_start_of_turn(turn, cx)).state
        } else {
            state.clone()
        })
    }

    /// The rolls that could cost a side a unit here, if it checked supply in this position.
    pub fn risks(&self, state: &State, place: Place, side: Side) -> Vec<Risk> {
        let mut risks: Vec<Risk> = Vec::new();
        let mut add = |unit: Piece, cause, lost_on: i32, modifiers: &[(i32, &'static str)]| {
            let chance = chance_of(modifiers, |total| total >= lost_on);
            match risks
                .iter_mut()
                .find(|risk| (risk.cause, risk.chance, &*risk.modifiers) == (cause, chance, modifiers))
            {
                Some(risk) => risk.units.set(unit, true),
                None => risks.push(Risk { units: Pieces::only(unit), cause, chance, modifiers: modifiers.to_vec() }),
            }
        };
        let units = self.units_at(state, place, side);
        if let Some(fort) = self.siege_at(state, place) {
            let turns = state.siege_turns(fort) + 1;
            for unit in (units & state.inside).iter() {
                if let Some(lost_on) = self.starves_on(unit, turns) {
                    add(unit, Loss::Siege, lost_on, &[(self.long_siege_modifier(fort, side, turns), "long siege")]);
                }
            }
        }
        if let Some((exposed, lodging)) = self.exposed(state, place, side) {
            let modifiers_of = self.forage_modifiers(state, place, side, lodging);
            for unit in exposed.iter() {
                add(unit, lodging.cause(), self.tables.forage.lost_on, &modifiers_of(unit));
            }
        }
        if self.is_winter(state) {
            let modifiers = self.demobilisation_modifiers(state, place, side);
            for unit in (units & self.roster.militia).iter() {
                add(unit, Loss::Demobilised, self.pieces[unit].rating + 1, &modifiers);
            }
        }
        risks.retain(|risk| risk.chance.is_possible());
        risks
    }

    /// "the chance of being demobilised in Early winter 1755 is 40% for 1st British Militia (-3 leader)"
    pub fn risk_clause(&self, then: &State, risk: &Risk) -> String {
        let (date, each) = (self.tables.calendar.date(then.turn), if risk.units.len() > 1 { "each of " } else { "" });
        let (names, modifiers) = (self.names(risk.units.iter()), itemised(risk.modifiers.iter().copied()));
        format!("the chance of being {} in {date} is {} for {each}{names}{modifiers}", fate(risk.cause), risk.chance)
    }
}
