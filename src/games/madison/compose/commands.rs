use crate::{
    engine::{Form, Id, form::as_many_as_fit},
    games::madison::{
        model::{Command, Ids, State},
        scenario::{Madison, Unit, Units},
    },
};

/// Which vessel takes whom is too tangled for a count, so the settling alone limits such a list.
const ANY_NUMBER: usize = usize::MAX;

impl Madison {
    pub(super) fn compose_pick_up(&self, state: &State, drafted: &[Id], form: &mut Form) -> Option<Command> {
        let force = state.force();
        let fits = |units| self.check_pick_up(state, force, units).is_ok();
        let most = fitting(self.units_at(state, force.side, force.at).iter(), fits).len();
        Some(Command::PickUp { units: self.ask_for_units(state, "Who joins the force", drafted, most, fits, form)? })
    }

    pub(super) fn compose_drop_off(&self, state: &State, drafted: &[Id], form: &mut Form) -> Option<Command> {
        let fits = |units| self.check_drop_off(state, state.force(), units).is_ok();
        let units = self.ask_for_units(state, "Who stays behind", drafted, ANY_NUMBER, fits, form)?;
        Some(Command::DropOff { units })
    }

    pub(super) fn compose_embark(&self, state: &State, drafted: &[Id], form: &mut Form) -> Option<Command> {
        let fits = |units| self.check_embark(state, state.force(), units).is_ok();
        Some(Command::Embark { units: self.ask_for_units(state, "Who goes aboard", drafted, ANY_NUMBER, fits, form)? })
    }

    /// Any part of a group that fits also fits, so the options are the units that fit alone.
    fn ask_for_units(
        &self,
        state: &State,
        label: &str,
        drafted: &[Id],
        most: usize,
        fits: impl Fn(Units) -> bool,
        form: &mut Form,
    ) -> Option<Ids> {
        let force = state.force();
        let options = self.units_at(state, force.side, force.at).filter(|unit| fits(Units::only(unit)));
        let drafted = drafted.iter().filter_map(|&id| self.units.get(id));
        let describe = |unit| self.member_choice(state, unit);
        let settle = |wanted| Some(fitting(wanted, &fits));
        let units = form.ask("/units", label).many_settled(drafted, options.iter(), 1..=most, describe, settle)?;
        Some(units.into_iter().map(|unit| self.units.id(unit)).collect())
    }
}

fn fitting(wanted: impl IntoIterator<Item = Unit>, fits: impl Fn(Units) -> bool) -> Vec<Unit> {
    as_many_as_fit(wanted, |kept| fits(kept.iter().copied().collect()))
}

pub fn compose_standing_pass(reactions: bool, battle_cards: bool, form: &mut Form) -> Command {
    Command::SetStandingPass {
        reactions: form.ask("/reactions", "Always pass on reactions").flag(reactions),
        battle_cards: form.ask("/battle_cards", "Always pass on battle cards").flag(battle_cards),
    }
}
