//! Looking ahead on a copy of the position, with the rules' own steps.

use crate::{
    dice::Stream,
    engine::{Happening, Resolution},
    games::montcalm::{
        model::{Event, State},
        scenario::{Montcalm, Side},
    },
};

pub struct Forecast {
    pub state: State,
    /// Those that are certain, since they come before any roll.
    pub events: Vec<Event>,
}

impl State {
    /// The same position, for asking what a side could do if the step were its own.
    pub fn in_step_of(&self, side: Side) -> Self {
        let mut state = self.clone();
        state.side = side;
        state
    }
}

impl Montcalm {
    pub fn forecast(&self, state: &State, steps: impl FnOnce(&mut Resolution<Self>)) -> Forecast {
        let (mut state, mut dice, mut log) = (state.clone(), Stream::throwaway("forecast", 0), Vec::new());
        steps(&mut Resolution::new(self, &mut state, &mut dice, Some(&mut log)));
        let certain = |happening| if let Happening::Event(event) = happening { Some(event) } else { None };
        Forecast { state, events: log.into_iter().map_while(certain).collect() }
    }
}
