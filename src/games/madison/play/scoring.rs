//! The victory point marker. There is one, and it shows the American lead.

use crate::{
    engine::Resolution,
    games::madison::{
        model::Event,
        scenario::{Madison, Side},
    },
};

pub(super) fn resolve_points(side: Side, points: i32, cx: &mut Resolution<Madison>) {
    resolve_score(cx.state().score + side.signed(points), cx);
}

/// Moves the marker to a score, unless it stands there.
pub(super) fn resolve_score(score: i32, cx: &mut Resolution<Madison>) {
    let shift = score - cx.state().score;
    if shift != 0 {
        let side = if shift > 0 { Side::Us } else { Side::British };
        cx.emit(Event::Scored { side, points: shift.abs(), score });
    }
}
