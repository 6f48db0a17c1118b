//! Laying the ambush, and riding into it.

use crate::{
    engine::{Id, Resolution, Roll, Violation, bands, require},
    games::example::{
        model::{Ambush, Command, Event, State},
        rulebook::{AMBUSH, ESCAPE},
        scenario::{Example, Fate, Place, Places, Side},
    },
};

impl Example {
    /// Where the hunters could be, for all that the courier knows.
    pub fn hiding_places(&self, state: &State) -> Places {
        Places::first_few(self.places.len()) - Places::from_iter([self.start, self.fort]) - state.found_empty
    }

    pub(super) fn list_hides(&self, state: &State, actions: &mut Vec<Command>) {
        let hide = |place| Command::Hide { place: self.places.id(place) };
        actions.extend(self.hiding_places(state).iter().map(hide));
    }

    pub(super) fn check_hide(&self, state: &State, side: Side, place: Id) -> Result<Place, Violation> {
        require!(side == Side::Hunters, AMBUSH, "Only the hunters hide.");
        let place = self.places.find(place)?;
        require!(self.hiding_places(state).contains(place), AMBUSH, "Hide between the start and the fort.");
        Ok(place)
    }

    pub(super) fn resolve_hide(&self, place: Place, cx: &mut Resolution<Self>) {
        cx.emit(Event::Hid { place: self.places.id(place) });
    }

    /// The courier finds out whether the hunters are where he has come to.
    pub(super) fn resolve_search(&self, here: Place, cx: &mut Resolution<Self>) {
        let Ambush::Hidden(lair) = cx.state().ambush else { return };
        let place = self.places.id(here);
        if here == lair {
            cx.emit(Event::Sprung { place });
            self.resolve_escape(cx);
        } else if self.hiding_places(cx.state()).contains(here) {
            cx.emit(Event::FoundEmpty { place });
        }
    }

    fn resolve_escape(&self, cx: &mut Resolution<Self>) {
        let roll = Roll::new(&ESCAPE, 1, 6, "The courier tries to escape").by(Side::Courier.seat());
        let fate = cx.roll(roll, |die| match bands::up_to(&self.escape, die.total, |row| row.up_to).fate {
            Fate::Caught => (Fate::Caught, "caught"),
            Fate::Escapes => (Fate::Escapes, "escapes"),
        });
        cx.emit(Event::FateMet { fate });
    }
}
