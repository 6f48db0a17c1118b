//! The order of play: the hunters hide, and then the courier rides once a day.

use crate::{
    engine::{
        Resolution, Seats,
        part::{self, Victory},
    },
    games::example::{
        model::{Ambush, Event, State},
        scenario::{Example, Side},
    },
};

impl part::Sequence for Example {
    /// Nothing is rolled or dealt before the hunters' choice.
    fn begin(&self, _: &mut Resolution<Self>) {}

    fn waiting(&self, state: &State) -> Seats {
        match state.ambush {
            _ if self.outcome(state).is_some() => Seats::NONE,
            Ambush::NotLaid => Seats::only(Side::Hunters.seat()),
            Ambush::Hidden(_) | Ambush::Sprung(_) => Seats::only(Side::Courier.seat()),
        }
    }
}

impl Example {
    /// Takes every step up to the next decision. Here that is only nightfall.
    pub(super) fn advance(&self, cx: &mut Resolution<Self>) {
        cx.emit(Event::DaysCounted { left: cx.state().days_left.saturating_sub(1) });
    }
}
