//! What moved last, from the story.

use super::telling::{ToldEntry, tell};
use crate::{
    engine::{
        Seat,
        overlay::{Extent, Overlay, OverlayKind},
    },
    referee::{error::Result, games::Referee, log::History},
    store::Span,
};

/// How far back to look. A glance is usually enough, and telling an entry costs twice as much as passing it.
const GLANCE: u64 = 8;
const ENTRIES: u64 = 40;

struct Move {
    seq: u64,
    side: Seat,
    date: String,
    overlay: Overlay,
}

/// The latest entry's moves up to `seq`, and those that the same side made just before, on the same date.
pub(super) fn last_moves(referee: &Referee, history: &History<'_>, seq: u64) -> Result<Vec<Overlay>> {
    let mut moves = moves_in(referee, history, seq, GLANCE)?;
    if start_of_latest(&moves) == 0 && seq > GLANCE {
        moves = moves_in(referee, history, seq, ENTRIES)?;
    }
    Ok(moves.drain(start_of_latest(&moves)..).map(|recent| recent.overlay).collect())
}

/// Those that still stand, from so many entries up to `seq`.
fn moves_in(referee: &Referee, history: &History<'_>, seq: u64, entries: u64) -> Result<Vec<Move>> {
    let (info, mut moves) = (history.ruleset.info(), Vec::<Move>::new());
    tell(referee, history, Span { after: seq.saturating_sub(entries), upto: seq }, |entry| {
        let ToldEntry { seq, lines, undoes, .. } = entry;
        moves.retain(|earlier| undoes.is_none_or(|first| earlier.seq < first));
        moves.extend(lines.into_iter().filter_map(|told| {
            let (movement, line) = (told.line.movement?, told.line.text);
            let overlay = Overlay::new(OverlayKind::LastMove, line, Extent::Along(movement.route));
            let overlay = overlay.of_seat(info.seat_id(movement.side)).on(told.line.targets);
            Some(Move { seq, side: movement.side, date: told.date, overlay })
        }));
    })?;
    Ok(moves)
}

fn start_of_latest(moves: &[Move]) -> usize {
    let Some(last) = moves.last() else { return 0 };
    let is_older = |other: &Move| other.seq != last.seq && (other.side != last.side || other.date != last.date);
    moves.iter().rposition(is_older).map_or(0, |older| older + 1)
}
