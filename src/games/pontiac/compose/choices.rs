//! The options and questions that several commands share.

use crate::{
    engine::{Choice, Form, Id, form::as_many_as_fit},
    games::pontiac::{
        model::{BattleNumber, Pending, State},
        scenario::{Force, Place, Pontiac, Unit},
    },
};

/// The question of which units an order is for.
pub(super) struct Muster<'draft> {
    pub label: &'static str,
    pub drafted: &'draft [Id],
    /// All who could be named, wherever they stand.
    pub candidates: Force,
    pub fewest: usize,
}

impl Pontiac {
    pub(super) fn place_choice(&self, place: Place) -> Choice {
        Choice::on_board(self.map.id(place), self.map.name(place))
    }

    pub(super) fn unit_choice(&self, state: &State, unit: Unit) -> Choice {
        let (id, name, now) = (self.army.id(unit), self.army.name(unit), state.units[unit]);
        let Some(place) = now.at else {
            let fate = if state.unplaced.contains(unit) { "" } else { " (lost)" };
            return Choice::new(id, format_args!("{name}{fate}"));
        };
        let full = self.army.units[unit].figures;
        let strength = if now.figures < full { format!(" ({} of {full} figures)", now.figures) } else { String::new() };
        Choice::on_board(id, format_args!("{name} at {}{strength}", self.map.name(place)))
    }

    /// Asks for units that stand together and that `fit`. The last to be named wins over the others, so a click on a
    /// unit somewhere else starts a new force there, and one on a unit too many makes room for it.
    pub(super) fn ask_units(
        &self,
        state: &State,
        muster: Muster,
        fits: impl Fn(Force) -> bool,
        form: &mut Form,
    ) -> Option<Vec<Id>> {
        self.ask_units_settled(state, muster, form, |mut named| {
            if !fits(named.iter().copied().collect()) {
                named = as_many_as_fit(named.into_iter().rev(), |kept| fits(kept.iter().copied().collect()));
                named.reverse();
            }
            Some(named)
        })
    }

    pub(super) fn ask_units_settled(
        &self,
        state: &State,
        Muster { label, drafted, candidates, fewest }: Muster,
        form: &mut Form,
        settle: impl FnOnce(Vec<Unit>) -> Option<Vec<Unit>>,
    ) -> Option<Vec<Id>> {
        let named = Vec::from_iter(drafted.iter().filter_map(|&id| self.army.units.get(id)));
        let leader = named.iter().copied().rfind(|&unit| candidates.contains(unit));
        let leader = leader.or(candidates.first().filter(|_| fewest > 0));
        let is_elsewhere = |unit: Unit| leader.is_some_and(|leader| state.units[leader].at != state.units[unit].at);

        let mut options = Vec::from_iter(candidates.iter());
        options.sort_by_key(|&unit| (is_elsewhere(unit), state.units[unit].at));
        let together = named.into_iter().filter(|&unit| !is_elsewhere(unit));
        let describe = |unit| self.unit_choice(state, unit);
        let units = form.ask("/units", label).many_settled(together, options, fewest..=usize::MAX, describe, settle)?;
        Some(self.army.units.ids(units))
    }

    pub(super) fn ask_battle<'state>(
        &self,
        state: &'state State,
        drafted: BattleNumber,
        is_open: impl Fn(&Pending) -> bool,
        form: &mut Form,
    ) -> Option<&'state Pending> {
        let numbers = state.pending.iter().filter(|pending| is_open(pending)).map(|pending| pending.battle.number);
        let describe = |number| {
            let battle = &state.known_battle(number).battle;
            Choice::new(number, self.battle_name(state, battle)).at(self.map.id(battle.place))
        };
        form.ask("/battle", "Which battle")
            .one(Some(drafted), numbers, describe)
            .map(|number| state.known_battle(number))
    }
}
