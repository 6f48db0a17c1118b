//! What moved last, from the story.

use super::telling::{ToldEntry, ToldLine, tell};
use crate::{
    engine::{
        Info, Seat,
        overlay::{Extent, Overlay, OverlayKind},
    },
    referee::{
        error::Result,
        games::Referee,
        log::{History, SNAPSHOT_EVERY},
    },
    store::Span,
};

/// How far back to look.
const ENTRIES: u64 = 40;

struct Move {
    seq: u64,
    side: Seat,
    date: String,
    overlay: Overlay,
}

/// The latest entry's moves up to `seq`, and those that the same side made just before, on the same date.
pub(super) fn last_moves(referee: &Referee, history: &History<'_>, seq: u64) -> Result<Vec<Overlay>> {
    let (info, furthest) = (history.ruleset.info(), seq.saturating_sub(ENTRIES));
    let (mut moves, mut upto, mut first_undone) = (Vec::new(), seq, u64::MAX);
    // Telling starts from a snapshot, so it goes back one snapshot at a time, and no further than it must.
    while upto > furthest && start_of_latest(&moves) == 0 {
        let after = furthest.max((upto - 1) / SNAPSHOT_EVERY * SNAPSHOT_EVERY);
        let (mut earlier, undone_later) = (Vec::<Move>::new(), first_undone);
        tell(referee, history, Span { after, upto }, |ToldEntry { seq, lines, undoes, .. }| {
            let undoes = undoes.unwrap_or(u64::MAX);
            earlier.retain(|earlier| earlier.seq < undoes);
            first_undone = first_undone.min(undoes);
            earlier
                .extend(lines.into_iter().filter(|_| seq < undone_later).filter_map(|told| move_in(info, seq, told)));
        })?;
        moves.splice(..0, earlier);
        upto = after;
    }
    Ok(moves.drain(start_of_latest(&moves)..).map(|recent| recent.overlay).collect())
}

fn move_in(info: &Info, seq: u64, ToldLine { line, date, .. }: ToldLine) -> Option<Move> {
    let movement = line.movement?;
    let overlay = Overlay::new(OverlayKind::LastMove, line.text, Extent::Along(movement.route));
    Some(Move {
        seq,
        side: movement.side,
        date,
        overlay: overlay.of_seat(info.seat_id(movement.side)).on(line.targets),
    })
}

fn start_of_latest(moves: &[Move]) -> usize {
    let Some(last) = moves.last() else { return 0 };
    let is_older = |other: &Move| other.seq != last.seq && (other.side != last.side || other.date != last.date);
    moves.iter().rposition(is_older).map_or(0, |older| older + 1)
}
