//! Who may read what, and how the secret is dealt again for someone who has not seen it.

use crate::{
    engine::{Resolution, Roll, Seats, Visibility, common::REDEAL, part},
    games::example::{
        model::{Ambush, Command, Event},
        scenario::{Example, Side},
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
}
