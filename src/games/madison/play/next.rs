//! How a chapter tells `dispatch` and `sequence` what follows it.

use crate::{
    engine::Resolution,
    games::madison::{
        model::{Awaited, Decision, Event},
        scenario::{Madison, Side},
    },
};

#[must_use]
pub(super) enum Next {
    Ask(Side, Decision),
    /// The order of play decides.
    Advance,
}

/// A side that is asked the same again simply stays awaited.
pub(super) fn resolve_question(side: Side, decision: Decision, cx: &mut Resolution<Madison>) {
    if cx.state().awaited != Some(Awaited { side, decision }) {
        cx.emit(Event::Awaited { side, decision });
    }
}
