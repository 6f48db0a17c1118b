//! The share of a Native or militia unit that comes out to fight (Table III).

use crate::{
    engine::{Id, Resolution, Roll, bands, text},
    games::war1812::{
        model::{Event, Source, Unit, rating_title},
        rulebook::TURNOUT,
        scenario::{Place, Service, Side, Troops, War1812},
    },
};

const WITH_NATIVE_COMMANDER: i32 = 1;

impl War1812 {
    pub(super) fn resolve_turnout(&self, near: Place, cx: &mut Resolution<Self>) {
        for side in Side::BOTH {
            let (state, battle) = (cx.state(), cx.state().battle());
            let is_abroad = self.places[near].side == Some(side.enemy());
            let has_native_commander = state
                .serving(side, Service::Native)
                .any(|commander| battle.forces.iter().any(|&force| commander.is_with(force)));

            let units: Vec<Unit> = battle.units_of(state, side).copied().collect();
            for unit in units {
                if let Some(rating) = self.turnout_rating(&unit, is_abroad) {
                    let percent = self.roll_turnout(unit, side, rating, has_native_commander, cx);
                    cx.emit(Event::TurnedOut { unit: unit.number, men: unit.men * percent / 100 });
                }
            }
        }
    }

    /// `None` for a unit that fights at full strength.
    fn turnout_rating(&self, unit: &Unit, is_abroad: bool) -> Option<Id> {
        if let Source::Nation(nation) = unit.source {
            return self.options.native_turnout.then_some(self.nations[nation].rating);
        }
        let rolls = unit.kind == Troops::Militia && self.options.militia_turnout;
        let rating = if is_abroad { self.combat.militia_abroad } else { self.combat.militia_at_home };
        rolls.then_some(rating)
    }

    /// The percentage of the unit that fights.
    fn roll_turnout(
        &self,
        unit: Unit,
        side: Side,
        rating: Id,
        has_native_commander: bool,
        cx: &mut Resolution<Self>,
    ) -> u32 {
        let (row, name) = (&self.turnout[self.turnout.known(rating)], self.unit_in_roll(unit));
        let rating = if self.revision.stores_titles() { rating_title(rating) } else { rating.to_string() };
        let is_rallied = has_native_commander && unit.kind == Troops::Warriors;
        let roll = Roll::new(&TURNOUT, 1, 6, text!("Turnout of {name}, rated {rating}")).by(side.seat()).modifier_if(
            is_rallied,
            WITH_NATIVE_COMMANDER,
            "Native commander",
        );
        cx.roll(roll, |die| {
            let percent = *bands::by_face(&row.percent, die.total);
            (percent, text!("{percent}% fight"))
        })
    }
}
