//! The hunters hide anywhere. The courier takes any trail that can still bring him in on time.

mod foresight;

use crate::{
    dice::Stream,
    engine::{Seat, part},
    games::example::{
        model::{Command, State},
        scenario::Example,
    },
};

impl part::Bot for Example {
    fn choose(&self, state: &State, _: Seat, actions: &[Command], luck: &mut Stream) -> Command {
        let days_from_fort = self.map.costs_from(self.fort, |_, _| Some(1));
        let is_sensible = |action: &&Command| match **action {
            Command::Hide { .. } => true,
            Command::Ride { to } => {
                days_from_fort[self.places.known(to)].is_some_and(|days| days < state.days_left.into())
            }
        };
        let sensible = Vec::from_iter(actions.iter().filter(is_sensible));
        luck.choose(&sensible).copied().unwrap_or(&actions[0]).clone()
    }
}
