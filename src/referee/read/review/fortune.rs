//! Luck by its effect: what an entry's dice did to the winning chances, beside what other dice would have done.

use std::collections::BTreeMap;

use super::{figures::rounded, walk::Stride};
use crate::{
    dice::Stream,
    engine::{Info, Seat, Seats, search::Effort},
};

/// Every entry with dice is thrown again so often, and one where they seem to matter so often.
const FIRST_THROWS: u64 = 8;
const THROWS_WHEN_IT_MATTERS: u64 = 64;
const SPREAD_THAT_MATTERS: f64 = 0.02;

/// What the dice gave the first side, and so took from the second. `None` if the entry has none that can be weighed.
///
/// Both estimates are a spectator's, so that the cards dealt to a hand are not counted.
pub fn fortune(stride: &Stride<'_>, effort: Effort) -> Option<f64> {
    let Stride { before, after, viewer, .. } = *stride;
    let (seat, command) = stride.sent.as_ref().filter(|_| after.dice.rolls > before.dice.rolls)?;
    let (actual, mut luck) =
        (after.play.prospects(Seats::NONE).worth_to(Seat(0)), Stream::throwaway("luck", after.seq));
    let mut throw = |count| {
        let others =
            (0..effort.of(count)).filter_map(|_| before.play.prospects_after(*seat, command, viewer, &mut luck));
        Vec::from_iter(others.map(|other| actual - other.worth_to(Seat(0))))
    };
    let mut gains = throw(FIRST_THROWS);
    if gains.iter().any(|gain| gain.abs() > SPREAD_THAT_MATTERS) {
        gains.extend(throw(THROWS_WHEN_IT_MATTERS));
    }
    (!gains.is_empty()).then(|| gains.iter().sum::<f64>() / gains.len() as f64)
}

/// The first side's total, as each side's.
pub fn by_side(info: &Info, total: f64) -> BTreeMap<&'static str, f64> {
    info.seat_ids(info.sides()).into_iter().zip([total, -total].map(rounded)).collect()
}
