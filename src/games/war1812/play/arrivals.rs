//! The units and squadrons that the scenario lists, at the outbreak and later.

use super::placing::NewUnit;
use crate::{
    engine::{Resolution, Roll, text},
    games::war1812::{
        model::{Event, Source, State},
        rulebook::VARIABLE_ARRIVALS,
        scenario::{Arrival, Listed, ListedUnit, Places, Side, War1812},
    },
};

// Faces of the die for a variable arrival.
const COMES_LATE: i32 = 1;
const COMES_EARLY: i32 = 6;

impl War1812 {
    /// The ports where British reinforcements can land now.
    pub fn landings(&self, state: &State) -> Places {
        self.sets.landings & state.held[Side::British]
    }

    /// Each unit that is not there at the outbreak may come a season late or early.
    pub(super) fn resolve_variable_arrivals(&self, cx: &mut Resolution<Self>) {
        let today = cx.state().date();
        for (arrival, listed) in self.arrivals.iter() {
            let (Listed::Unit(unit), Some(due)) = (listed, cx.state().due[arrival]) else {
                continue;
            };
            if due <= today {
                continue;
            }
            let roll = Roll::new(&VARIABLE_ARRIVALS, 1, 6, text!("Arrival of {}", unit.name));
            let comes = cx.roll(roll.by(Side::British.seat()), |die| match die.total {
                COMES_LATE => (due.plus(1), "a season late"),
                COMES_EARLY => (due.plus(-1), "a season early"),
                _ => (due, "on time"),
            });
            if comes != due {
                cx.emit(Event::ArrivalMoved { arrival: unit.id, due: comes });
            }
        }
    }

    pub fn resolve_arrivals(&self, cx: &mut Resolution<Self>) {
        let today = cx.state().date();
        for (arrival, listed) in self.arrivals.iter() {
            if cx.state().due[arrival].is_some_and(|due| due <= today) {
                match listed {
                    Listed::Unit(unit) => self.resolve_landing(arrival, unit, cx),
                    Listed::Squadron(it) => cx.emit(Event::SquadronArrived { listed: Some(it.id) }),
                }
            }
        }
    }

    /// A unit whose port is lost lands at another. With none, it stays due.
    fn resolve_landing(&self, arrival: Arrival, unit: &ListedUnit, cx: &mut Resolution<Self>) {
        let ListedUnit { side, kind, men, quality, .. } = *unit;
        let (state, planned) = (cx.state(), self.places.known(unit.place));
        let is_held = state.held[side].contains(planned);
        if let Some(port) = if is_held { Some(planned) } else { self.landings(state).first() } {
            let unit = NewUnit { side, kind, men, quality, source: Source::Listed(arrival) };
            self.resolve_placing(unit, port, cx);
        }
    }
}
