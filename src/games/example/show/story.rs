use crate::{
    engine::part,
    games::example::{
        model::Event,
        scenario::{Example, Fate},
    },
};

impl part::Story for Example {
    fn narrate(&self, event: &Event) -> Option<String> {
        let name = |place| self.name(self.places.known(place));
        Some(match *event {
            Event::Hid { place } => format!("The hunters hide at {}.", name(place)),
            Event::Arrived { place } => format!("The courier comes to {}.", name(place)),
            Event::FoundEmpty { place } => format!("Nobody is at {}.", name(place)),
            Event::Sprung { place } => format!("The hunters are waiting at {}.", name(place)),
            Event::FateMet { fate: Fate::Caught } => "They catch him.".into(),
            Event::FateMet { fate: Fate::Escapes } => "He escapes.".into(),
            Event::DaysCounted { .. } => return None,
        })
    }
}
