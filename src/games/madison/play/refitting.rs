//! Spending operations on no force: building a vessel, or restoring troops.

use super::next::Next;
use crate::{
    engine::{Resolution, Violation, require},
    games::madison::{
        model::{Command, Decision, Event, State},
        rulebook::{BUILDING, CAMPAIGN, PRE_WAR, RESTORING},
        scenario::{Madison, Side, Unit, Units},
    },
};

impl Madison {
    pub(super) fn list_refits(&self, state: &State, actions: &mut Vec<Command>) {
        if check_refit(state).is_err() {
            return;
        }
        let side = state.operations().side;
        for vessel in self.unfinished_vessels(state, side).iter() {
            if self.check_build(state, vessel).is_ok() {
                actions.push(Command::Build { vessel: self.units.id(vessel) });
            }
        }
        let troops = self.restorable(state, side).iter();
        actions.extend(troops.map(|unit| Command::Restore { unit: self.units.id(unit) }));
    }

    /// Damaged vessels count as unfinished.
    pub fn unfinished_vessels(&self, state: &State, side: Side) -> Units {
        self.roster.vessels & self.roster.sides[side] & state.reduced
    }

    pub(super) fn check_build(&self, state: &State, vessel: Unit) -> Result<Unit, Violation> {
        check_refit(state)?;
        let operations = state.operations();
        let is_card_whole = operations.forces > 0;
        require!(is_card_whole, BUILDING, "A vessel needs a whole card. Go on restoring, or finish.");
        require!(
            self.unfinished_vessels(state, operations.side).contains(vessel),
            BUILDING,
            "Name one of your unfinished or damaged vessels."
        );
        Ok(vessel)
    }

    pub(super) fn resolve_build(&self, vessel: Unit, cx: &mut Resolution<Self>) -> Next {
        cx.emit(Event::UnitRestored { unit: self.units.id(vessel) });
        Next::Advance
    }

    /// Reduced troops that are in supply.
    pub fn restorable(&self, state: &State, side: Side) -> Units {
        let reduced = state.reduced & self.roster.troops & self.roster.sides[side];
        // Tracing supply is slow, and often needless.
        if reduced.is_empty() {
            return Units::NONE;
        }
        let supplied = self.supplied_places(state, side);
        reduced.filter(|unit| state.place_of(unit).is_some_and(|at| supplied.contains(at)))
    }

    pub(super) fn check_restore(&self, state: &State, unit: Unit) -> Result<Unit, Violation> {
        check_refit(state)?;
        require!(
            self.restorable(state, state.operations().side).contains(unit),
            RESTORING,
            "Name reduced troops of yours that are in supply."
        );
        Ok(unit)
    }

    pub(super) fn resolve_restore(&self, side: Side, unit: Unit, cx: &mut Resolution<Self>) -> Next {
        cx.emit(Event::UnitRestored { unit: self.units.id(unit) });
        cx.emit(Event::PointSpent {});
        // The added strength may occupy a town.
        self.resolve_control(cx);
        let state = cx.state();
        if state.operations().points > 0 && self.restorable(state, side).any() {
            Next::Ask(side, Decision::Operations)
        } else {
            Next::Advance
        }
    }
}

fn check_refit(state: &State) -> Result<(), Violation> {
    require!(state.at_war, PRE_WAR, "Before the war a card can only move a force.");
    let is_campaign = state.operations().is_campaign;
    require!(!is_campaign, CAMPAIGN, "A campaign only activates forces. Name one, or finish.");
    Ok(())
}
