//! A day's ride.

use crate::{
    engine::{Id, Resolution, Roll, Violation, require, text},
    games::example::{
        model::{Command, Event, State},
        rulebook::{FORD, RIDING},
        scenario::{Example, Ground, Place, Side},
    },
};

pub const LEAST_TO_FORD: i32 = 3;

/// A ride that the rules allow.
pub struct Ride {
    to: Place,
    ground: Ground,
}

impl Example {
    pub(super) fn list_rides(&self, state: &State, actions: &mut Vec<Command>) {
        let exits = self.map.exits(state.courier);
        actions.extend(exits.iter().map(|exit| Command::Ride { to: self.places.id(exit.to) }));
    }

    pub(super) fn check_ride(&self, state: &State, side: Side, to: Id) -> Result<Ride, Violation> {
        require!(side == Side::Courier, RIDING, "Only the courier rides.");
        let (from, to) = (state.courier, self.places.find(to)?);
        let no_trail = || RIDING.refuse(format_args!("No trail joins {} to {}.", self.name(from), self.name(to)));
        Ok(Ride { to, ground: self.map.between(from, to).ok_or_else(no_trail)? })
    }

    pub(super) fn resolve_ride(&self, Ride { to, ground }: Ride, cx: &mut Resolution<Self>) {
        if ground == Ground::Dry || self.roll_to_ford(to, cx) {
            cx.emit(Event::Arrived { place: self.places.id(to) });
            self.resolve_search(to, cx);
        }
    }

    fn roll_to_ford(&self, to: Place, cx: &mut Resolution<Self>) -> bool {
        let name = self.name(to);
        let purpose = text!("The ford on the way to {name}");
        let roll = Roll::new(&FORD, 1, 6, purpose).by(Side::Courier.seat());
        cx.passes(roll.modifier(self.ford_bonus(), "guide"), LEAST_TO_FORD.., "crosses", "turned back")
    }

    /// The roll, the preview and the chart all ask this, so they cannot disagree.
    pub fn ford_bonus(&self) -> i32 {
        if self.options.guide { self.revision.guide_bonus() } else { 0 }
    }
}
