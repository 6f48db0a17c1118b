use crate::{
    engine::{
        Rolled, Seat, part,
        story::{Group, Line},
        text,
    },
    games::example::{
        model::{Command, Event, State},
        rulebook::ESCAPE,
        scenario::{Example, Fate, Side},
    },
};

impl part::Story for Example {
    fn date(&self, state: &State) -> String {
        format!("Day {}", self.days.saturating_sub(state.days_left) + 1)
    }

    fn narrate(&self, before: &State, event: &Event) -> Option<Line> {
        let name = |place| self.name(self.places.known(place));
        Some(match *event {
            Event::Hid { place } => Line::normal(text!("The hunters hide at {}.", name(place))).on([place]),
            Event::Arrived { place } => {
                let route = [self.places.id(before.courier), place];
                let line = if place == self.places.id(self.fort) { Line::major } else { Line::normal };
                line(format!("The courier comes to {}.", name(place))).on([place]).moving(Side::Courier.seat(), route)
            }
            Event::FoundEmpty { place } => Line::detail(text!("Nobody is at {}.", name(place))).on([place]),
            Event::Sprung { place } => {
                Line::normal(text!("The hunters are waiting at {}.", name(place))).on([place]).grouped(the_ambush())
            }
            Event::FateMet { fate: Fate::Caught } => {
                Line::major("The hunters catch the courier.").grouped(the_ambush())
            }
            Event::FateMet { fate: Fate::Escapes } => Line::major("The courier escapes.").grouped(the_ambush()),
            Event::DaysCounted { left: 0 } => Line::major("The last day ends."),
            Event::DaysCounted { .. } => return None,
        })
    }

    /// Each command here has an event or a roll that tells of it.
    fn narrate_command(&self, _: &State, _: Seat, _: &Command) -> Option<Line> {
        None
    }

    fn narrate_roll(&self, _: &State, roll: &Rolled) -> Line {
        Line::detail(roll.sentence()).grouped(if roll.rule.id == ESCAPE.id { Group::AsBefore } else { Group::None })
    }
}

/// A game has only one.
fn the_ambush() -> Group {
    Group::Of("ambush".into())
}
