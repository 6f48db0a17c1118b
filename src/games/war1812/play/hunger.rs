//! What a force loses without supply.

use smallvec::SmallVec;

use crate::{
    engine::{Resolution, Violation, require},
    games::war1812::{
        model::{Event, Force, State, UnitNo},
        rulebook::HUNGER,
        scenario::{Day, Side, War1812},
    },
};

const FIRST_WEEK_PERCENT: u32 = 5;
const LATER_WEEK_PERCENT: u32 = 10;

impl War1812 {
    pub(super) fn check_bear_losses(
        &self,
        state: &State,
        side: Side,
        unit: UnitNo,
        first: bool,
    ) -> Result<(), Violation> {
        let changes = state.find_own_unit(side, unit)?.1.bears_losses != first;
        require!(
            changes || !self.revision.refuses_idle_loss_choices(),
            HUNGER,
            "The unit takes its losses so already."
        );
        Ok(())
    }

    /// The end of a side's week. Hunger never empties a force, so none moves in the list.
    pub(super) fn resolve_feeding(&self, side: Side, today: Day, cx: &mut Resolution<Self>) {
        let barriers = self.barriers(cx.state(), side);
        for position in 0..cx.state().forces.len() {
            let force = &cx.state().forces[position];
            if force.side != side {
                continue;
            }
            if force.new_line.as_ref().is_some_and(|new| new.ready <= today) {
                cx.emit(Event::LineFinished { force: force.number });
            }
            let force = &cx.state().forces[position];
            if !self.is_supplied(cx.state(), force, &barriers) {
                let weeks = force.hungry_weeks.saturating_add(1);
                let (number, losses) = (force.number, hunger_losses(force, weeks));
                cx.emit(Event::SupplyChanged { force: number, supplied: false, weeks });
                for Hunger { unit, from, to } in losses {
                    cx.emit(Event::StrengthChanged { unit, from, to });
                }
                self.resolve_mending(number, today, &barriers, cx);
            } else if !force.is_supplied {
                cx.emit(Event::SupplyChanged { force: force.number, supplied: true, weeks: 0 });
            }
        }
    }
}

/// One unit's men, before and after a week without supply.
struct Hunger {
    unit: UnitNo,
    from: u32,
    to: u32,
}

/// The units that the owner chose pay first, and the rest share what remains by their sizes.
fn hunger_losses(force: &Force, weeks: u8) -> SmallVec<[Hunger; 8]> {
    let percent = if weeks == 1 { FIRST_WEEK_PERCENT } else { LATER_WEEK_PERCENT };
    let mut still_to_lose = force.men() * percent / 100;
    let mut losses = SmallVec::new();
    for is_chosen in [true, false] {
        let group = force.units.iter().filter(|unit| unit.bears_losses == is_chosen);
        let mut still_to_pay: u32 = group.clone().map(|unit| unit.men).sum();
        for unit in group {
            let for_group = u64::from(still_to_lose.min(still_to_pay));
            let share = (for_group * u64::from(unit.men) / u64::from(still_to_pay)) as u32;
            still_to_lose -= share;
            still_to_pay -= unit.men;
            if share > 0 {
                losses.push(Hunger { unit: unit.number, from: unit.men, to: unit.men - share });
            }
        }
    }
    losses
}
