use crate::{
    engine::{Label, Seat, part, wording::counted},
    games::example::{
        model::{Command, Correction, State},
        scenario::{Example, Side},
    },
};

impl part::Labels for Example {
    fn prompt(&self, _: &State, seat: Seat) -> String {
        match Side::from(seat) {
            Side::Hunters => "Choose where to hide.".into(),
            Side::Courier => "Choose today's trail.".into(),
        }
    }

    fn label(&self, _: &State, _: Seat, command: &Command) -> Label {
        let (verb, place) = match *command {
            Command::Hide { place } => ("Hide at", place),
            Command::Ride { to } => ("Ride to", to),
        };
        Label::new(format!("{verb} {}", self.name(self.places.known(place)))).on([place])
    }

    fn label_correction(&self, _: &State, &Correction::SetDays { days }: &Correction) -> Label {
        Label::new(format!("Give the courier {}", counted(days, "day")))
    }
}
