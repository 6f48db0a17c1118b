//! The start of winter: attrition, and the warriors' going home.

use crate::{
    engine::{Resolution, Roll, text},
    games::war1812::{
        model::{Event, Force, Unit},
        rulebook::WINTER,
        scenario::{PlaceKind, Side, Troops, War1812},
    },
};

const IN_A_TOWN: i32 = -1;
const IN_WILDERNESS: i32 = 2;
const MILITIA: i32 = 3;
const OUT_OF_SUPPLY: i32 = 2;
const PERCENT_LOST_PER_PIP: i32 = 10;
/// Militia go home when they are down to this share of the men raised.
const MILITIA_GO_HOME_AT_PERCENT: u32 = 20;

impl War1812 {
    pub fn resolve_winter(&self, cx: &mut Resolution<Self>) {
        self.resolve_supply_check(cx);

        let is_exposed = |force: &&Force| force.side == Side::Us || !force.is_supplied;
        let exposed: Vec<Force> = cx.state().forces.iter().filter(is_exposed).cloned().collect();
        for force in &exposed {
            for &unit in force.units.iter().filter(|unit| unit.kind != Troops::Warriors) {
                self.resolve_attrition(force, unit, cx);
            }
        }

        // war1812.native_winter
        self.resolve_standing_down(|unit| unit.kind == Troops::Warriors, cx);
    }

    fn resolve_attrition(&self, force: &Force, unit: Unit, cx: &mut Resolution<Self>) {
        let percent = self.roll_attrition(force, unit, cx);
        let left = unit.men - unit.men * percent / 100;
        if left < unit.men {
            cx.emit(Event::StrengthChanged { unit: unit.number, from: unit.men, to: left });
        }
        let is_spent = left * 100 <= unit.men_raised * MILITIA_GO_HOME_AT_PERCENT;
        if unit.kind == Troops::Militia && left > 0 && is_spent {
            cx.emit(Event::StoodDown { unit: unit.number });
        }
    }

    /// The percentage of the unit that is lost.
    fn roll_attrition(&self, force: &Force, unit: Unit, cx: &mut Resolution<Self>) -> u32 {
        let is_in_wilderness = self.is_in_wilderness(force);
        let is_in_a_town = force.position.is_at_a_place()
            && self.places[force.position.place].kind != PlaceKind::Village
            && !is_in_wilderness;
        let name = self.unit_in_roll(unit);
        let roll = Roll::new(&WINTER, 1, 6, text!("Winter attrition of {name}"))
            .by(force.side.seat())
            .modifier_if(is_in_a_town, IN_A_TOWN, "in a town")
            .modifier_if(is_in_wilderness, IN_WILDERNESS, "in wilderness")
            .modifier_if(unit.kind == Troops::Militia, MILITIA, "militia")
            .modifier_if(!force.is_supplied, OUT_OF_SUPPLY, "out of supply");
        cx.roll(roll, |die| {
            let percent = (die.total * PERCENT_LOST_PER_PIP).clamp(0, 100) as u32;
            (percent, text!("loses {percent}%"))
        })
    }
}
