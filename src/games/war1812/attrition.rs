//! Losses to hunger and to winter.

use smallvec::SmallVec;

use super::{
    Cx, War1812,
    components::PlaceKind,
    event::Event,
    force::{Force, Unit},
    rules::WINTER,
    terms::*,
};
use crate::engine::{Roll, text};

impl War1812 {
    /// Notes which forces are in supply. It costs nobody any men.
    pub(super) fn check_supply(&self, cx: &mut Cx) {
        let barriers = Side::BOTH.map(|side| self.barriers(cx.state(), side));
        for at in 0..cx.state().forces.len() {
            let force = &cx.state().forces[at];
            let supplied = self.is_supplied(cx.state(), force, &barriers[force.side]);
            if supplied != force.supplied {
                cx.emit(Event::SupplyChanged { force: force.number, supplied, weeks: 0 });
            }
        }
    }

    /// war1812.hunger, at the end of a side's week. Its losses never empty a force, so none moves in the list.
    pub(super) fn feed_forces(&self, side: Side, today: Day, cx: &mut Cx) {
        let barriers = self.barriers(cx.state(), side);
        for at in 0..cx.state().forces.len() {
            let force = &cx.state().forces[at];
            if force.side != side {
                continue;
            }
            if force.new_line.as_ref().is_some_and(|&(_, ready)| ready <= today) {
                cx.emit(Event::LineFinished { force: force.number });
            }
            let force = &cx.state().forces[at];
            if !self.is_supplied(cx.state(), force, &barriers) {
                let weeks = force.hungry_weeks.saturating_add(1);
                let losses = share_losses(force, force.men() * if weeks == 1 { 5 } else { 10 } / 100);
                cx.emit(Event::SupplyChanged { force: force.number, supplied: false, weeks });
                losses.into_iter().for_each(|(unit, from, to)| cx.emit(Event::StrengthChanged { unit, from, to }));
            } else if !force.supplied {
                cx.emit(Event::SupplyChanged { force: force.number, supplied: true, weeks: 0 });
            }
        }
    }

    pub(super) fn winter_attrition(&self, cx: &mut Cx) {
        let exposed: Vec<Force> =
            cx.state().forces.iter().filter(|force| force.side == Side::Us || !force.supplied).cloned().collect();
        for force in &exposed {
            for &unit in force.units.iter().filter(|unit| unit.kind != Troops::Warriors) {
                self.winter_unit(force, unit, cx);
            }
        }
    }

    fn winter_unit(&self, force: &Force, unit: Unit, cx: &mut Cx) {
        let (is_wild, is_militia) = (self.is_in_wilderness(force), unit.kind == Troops::Militia);
        let has_roofs = force.position.leg.is_none() && self.place(force.position.place).kind != PlaceKind::Village;
        let name = self.unit_name(unit);
        let roll = Roll::new(&WINTER, 1, 6, text!("Winter attrition of {name}"))
            .by(force.side.seat())
            .modifier(-i32::from(has_roofs && !is_wild), "in a town")
            .modifier(2 * i32::from(is_wild), "in wilderness")
            .modifier(3 * i32::from(is_militia), "militia")
            .modifier(2 * i32::from(!force.supplied), "out of supply");
        let percent = cx.roll(roll, |dice| {
            let percent = 10 * dice.total.clamp(0, 10) as u32;
            (percent, text!("loses {percent}%"))
        });
        let left = unit.men - unit.men * percent / 100;
        if left < unit.men {
            cx.emit(Event::StrengthChanged { unit: unit.number, from: unit.men, to: left });
        }
        if is_militia && left > 0 && left * 5 <= unit.men_raised {
            cx.emit(Event::StoodDown { unit: unit.number });
        }
    }
}

/// Each unit's men before and after. The units that the owner chose pay first, and the rest share what remains.
fn share_losses(force: &Force, mut loss: u32) -> SmallVec<[(UnitNo, u32, u32); 8]> {
    let mut changes = SmallVec::new();
    for first in [true, false] {
        let group = force.units.iter().filter(|unit| unit.bears_losses == first);
        let mut men: u32 = group.clone().map(|unit| unit.men).sum();
        for unit in group {
            let share = (u64::from(loss.min(men)) * u64::from(unit.men) / u64::from(men.max(1))) as u32;
            (loss, men) = (loss - share, men - unit.men);
            if share > 0 {
                changes.push((unit.number, unit.men, unit.men - share));
            }
        }
    }
    changes
}
