use crate::{
    engine::{Choice, Form, Id},
    games::example::{
        model::{Command, State},
        scenario::Example,
    },
};

impl Example {
    /// A draft's id may name nothing, so it is looked up with `get`. The options come from the rules' own question.
    pub(super) fn compose_hide(&self, state: &State, drafted: Id, form: &mut Form) -> Option<Command> {
        let describe = |place| Choice::on_board(self.places.id(place), self.name(place));
        let places = self.hiding_places(state).iter();
        let place = form.ask("/place", "Where to hide").one(self.places.get(drafted), places, describe)?;
        Some(Command::Hide { place: self.places.id(place) })
    }
}
