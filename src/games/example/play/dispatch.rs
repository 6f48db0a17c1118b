//! Hands each command to its chapter.

use super::riding::Ride;
use crate::{
    engine::{Resolution, Seat, Violation, part},
    games::example::{
        model::{Command, State},
        scenario::{Example, Place, Side},
    },
};

pub enum Checked {
    Hide(Place),
    Ride(Ride),
}

impl part::Dispatch for Example {
    type Checked<'command> = Checked;

    fn list_actions(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        match Side::from(seat) {
            Side::Hunters => self.list_hides(state, actions),
            Side::Courier => self.list_rides(state, actions),
        }
    }

    fn check(&self, state: &State, seat: Seat, command: &Command) -> Result<Checked, Violation> {
        let side = Side::from(seat);
        match *command {
            Command::Hide { place } => self.check_hide(state, side, place).map(Checked::Hide),
            Command::Ride { to } => self.check_ride(state, side, to).map(Checked::Ride),
        }
    }

    fn resolve(&self, _: Seat, checked: Checked, cx: &mut Resolution<Self>) {
        match checked {
            Checked::Hide(place) => self.resolve_hide(place, cx),
            Checked::Ride(ride) => {
                self.resolve_ride(ride, cx);
                self.advance(cx);
            }
        }
    }
}
