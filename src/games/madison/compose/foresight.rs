//! What a command is sure to do. The rules themselves work it out, on a copy.

use crate::{
    dice::Stream,
    engine::{
        Happening, Resolution,
        part::{Dispatch, Model},
    },
    games::madison::{
        model::{Command, Event, State},
        scenario::{Madison, Side},
    },
};

/// A command's events up to its first roll or the next turn, and the position that they leave.
pub(super) struct Foresight {
    pub events: Vec<Event>,
    pub after: State,
}

impl Madison {
    /// Not for the treaty, whose course depends on the enemy's hand.
    pub(super) fn foresee(&self, state: &State, side: Side, command: &Command) -> Foresight {
        let checked = self.check(state, side.seat(), command).expect("only an accepted command is previewed");
        let (mut after, mut dice, mut log) = (state.clone(), Stream::throwaway("preview", 0), Vec::new());
        self.resolve(side.seat(), checked, &mut Resolution::new(self, &mut after, &mut dice, Some(&mut log)));
        let events = Vec::from_iter(log.into_iter().map_while(|happening| match happening {
            Happening::Roll(_) | Happening::Event(Event::TurnBegan { .. }) => None,
            Happening::Event(event) => Some(event),
        }));
        after.clone_from(state);
        events.iter().for_each(|event| self.apply(&mut after, event));
        Foresight { events, after }
    }
}
