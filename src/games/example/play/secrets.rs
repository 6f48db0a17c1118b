//! Who may read what, and how the secret is dealt again or guessed for someone who has not seen it.

use crate::{
    engine::{Clues, Resolution, Roll, Seat, Seats, Visibility, common::REDEAL, part},
    games::example::{
        model::{Ambush, Command, Event, State},
        scenario::{Example, Places, Side},
    },
};

impl part::Secrets for Example {
    fn is_sealed(command: &Command) -> bool {
        matches!(command, Command::Hide { .. })
    }

    fn visibility(event: &Event) -> Visibility {
        match event {
            Event::Hid { .. } => Visibility::Sealed(Seats::only(Side::Hunters.seat())),
            // Finding nobody tells of the secret too, so it cannot be taken back either.
            Event::FoundEmpty { .. } | Event::Sprung { .. } => Visibility::Reveal,
            Event::Arrived { .. } | Event::FateMet { .. } | Event::DaysCounted { .. } => Visibility::Open,
        }
    }

    fn redeal(&self, viewer: Seats, cx: &mut Resolution<Self>) {
        if viewer.contains(Side::Hunters.seat()) || !matches!(cx.state().ambush, Ambush::Hidden(_)) {
            return;
        }
        let places = self.hiding_places(cx.state());
        let roll = Roll::among(&REDEAL, places.len(), "Where the hunters hide").hidden();
        let place = cx.roll(roll, |die| (die.pick(places.iter()), "chosen"));
        self.resolve_hide(place, cx);
    }

    /// The hunters are where the entry finds them, or else anywhere that it does not find empty.
    fn guess_secrets(&self, state: &State, clues: &Clues<Event>) -> Vec<Event> {
        if !clues.unseen.contains(Side::Hunters.seat()) || !matches!(state.ambush, Ambush::Hidden(_)) {
            return Vec::new();
        }
        let mut places = self.hiding_places(state);
        for event in &clues.events {
            match *event {
                Event::Sprung { place } => places = places & Places::only(self.places.known(place)),
                Event::FoundEmpty { place } => places.set(self.places.known(place), false),
                _ => {}
            }
        }
        Vec::from_iter(places.first().map(|place| Event::Hid { place: self.places.id(place) }))
    }

    fn guess_command(&self, state: &State, _: Seat, _: &Clues<Event>) -> Option<Command> {
        Some(Command::Hide { place: self.places.id(self.hiding_places(state).first()?) })
    }
}
