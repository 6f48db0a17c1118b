//! How each event changes the position.

use super::{
    command::Command,
    event::Event,
    state::{Ambush, State},
};
use crate::{
    engine::part,
    games::example::scenario::{Example, Fate, Places},
};

impl part::Model for Example {
    type State = State;
    type Command = Command;
    type Event = Event;

    fn initial(&self) -> State {
        State {
            courier: self.start,
            days_left: self.days,
            is_caught: false,
            ambush: Ambush::NotLaid,
            found_empty: Places::NONE,
        }
    }

    fn apply(&self, state: &mut State, event: &Event) {
        match *event {
            Event::Hid { place } => state.ambush = Ambush::Hidden(self.places.known(place)),
            Event::Arrived { place } => state.courier = self.places.known(place),
            Event::FoundEmpty { place } => state.found_empty.set(self.places.known(place), true),
            Event::Sprung { place } => state.ambush = Ambush::Sprung(self.places.known(place)),
            Event::FateMet { fate: Fate::Caught } => state.is_caught = true,
            Event::FateMet { fate: Fate::Escapes } => {
                if self.revision.has_detours() {
                    state.days_left = state.days_left.saturating_sub(self.detour);
                }
            }
            Event::DaysCounted { left } => state.days_left = left,
        }
    }
}
