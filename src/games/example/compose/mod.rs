//! The fields of each open-ended command, and what a player should know before he sends one.

mod commands;
mod corrections;
mod preview;

use crate::{
    engine::{Form, Preview, Seat, part},
    games::example::{
        model::{Command, Correction, State},
        scenario::Example,
    },
};

impl part::Compose for Example {
    fn is_composable(command: &Command) -> bool {
        matches!(command, Command::Hide { .. })
    }

    fn compose(&self, state: &State, _: Seat, draft: &Command, form: &mut Form) -> Option<Command> {
        match *draft {
            Command::Hide { place } => self.compose_hide(state, place, form),
            Command::Ride { .. } => None,
        }
    }

    fn compose_correction(&self, _: &State, draft: &Correction, form: &mut Form) -> Option<Correction> {
        let Correction::SetDays { days } = *draft;
        Some(corrections::compose_days(days, form))
    }

    fn preview(&self, state: &State, _: Seat, command: &Command) -> Preview {
        match *command {
            Command::Hide { .. } => Preview::default(),
            Command::Ride { to } => self.preview_ride(state, self.places.known(to)),
        }
    }
}
