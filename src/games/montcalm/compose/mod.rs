use crate::{
    engine::{Form, Preview, Seat, part},
    games::montcalm::{
        model::{Command, State},
        scenario::Montcalm,
    },
};

impl part::Compose for Montcalm {
    fn is_composable(_: &Command) -> bool {
        false
    }

    fn compose(&self, _: &State, _: Seat, _: &Command, _: &mut Form) -> Option<Command> {
        None
    }

    fn compose_correction(&self, _: &State, _: &Self::Correction, _: &mut Form) -> Option<Self::Correction> {
        None
    }

    fn preview(&self, _: &State, _: Seat, _: &Command) -> Preview {
        Preview::default()
    }
}
