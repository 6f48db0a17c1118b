//! The Political Track.

use crate::{
    engine::Resolution,
    games::montcalm::{
        model::{Event, State},
        scenario::{Montcalm, Side},
    },
};

impl Montcalm {
    pub(super) fn resolve_shift(&self, toward: Side, shifts: u8, cx: &mut Resolution<Self>) {
        let (from, end) = (cx.state().track, self.tables.politics.end);
        let to = (from + toward.sign() * i32::from(shifts)).clamp(-end, end);
        if to != from {
            cx.emit(Event::TrackMoved { to });
        }
    }

    /// The side at whose end the track stands.
    pub fn ascendant(&self, state: &State) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| state.lead(side) >= self.tables.politics.end)
    }
}
