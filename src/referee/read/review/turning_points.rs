//! The entries that changed a game most, in words.

use std::cmp::Reverse;

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    decisions::{Choice, Mistake},
    figures::{in_points, rounded},
};
use crate::{
    engine::Seat,
    referee::{
        error::Result,
        games::Referee,
        judging::Ruleset,
        log::History,
        read::{
            hint::Hint,
            telling::{ToldEntry, tell},
        },
    },
    store::Span,
};

/// A smaller swing is within the error of the estimate.
const LEAST_SWING: f64 = 0.04;
const MOST_OF_EACH_CAUSE: usize = 5;
const MOST_LINES_QUOTED: usize = 3;

/// An entry that changed the winning chances much.
#[derive(Serialize, ToSchema)]
#[schema(as = analysis::TurningPoint)]
pub struct TurningPoint {
    /// The entry.
    pub seq: u64,
    cause: Cause,
    /// The seat that decided, or the side that the dice favoured.
    seat: &'static str,
    /// What it did to that seat's chances, from -1 to 1. A bad decision's is below 0.
    swing: f64,
    /// What happened, in words.
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    better: Option<Hint>,
}

/// `decision` if a better move could have been found with what the seat knew, and `dice` if it was luck.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = analysis::Cause)]
enum Cause {
    Decision,
    Dice,
}

/// Those that swing most, if they swing enough.
pub fn greatest<T>(mut all: Vec<T>, swing: impl Fn(&T) -> f64) -> impl Iterator<Item = T> {
    all.retain(|it| swing(it).abs() >= LEAST_SWING);
    all.sort_by(|one, other| swing(other).abs().total_cmp(&swing(one).abs()));
    all.into_iter().take(MOST_OF_EACH_CAUSE)
}

impl TurningPoint {
    pub fn of_mistake(ruleset: Ruleset, Mistake { choice, better, loss }: Mistake) -> Self {
        let (info, Choice { seq, seat, before, mut played, .. }) = (ruleset.info(), choice);
        let [played, better] = [played.swap_remove(0), better].map(|it| Hint::new(ruleset, &*before, seat, it));
        let text = format!(
            "{}, {}: “{}” cost about {} of winning chances. Better was “{}”.",
            before.date(),
            info.seat_name(seat),
            played.label,
            in_points(loss),
            better.label
        );
        Self {
            seq,
            cause: Cause::Decision,
            seat: info.seat_id(seat),
            swing: rounded(-loss),
            text,
            better: Some(better),
        }
    }

    /// `fortune` is the first side's.
    pub fn of_dice(referee: &Referee, history: &History<'_>, seq: u64, fortune: f64) -> Result<Self> {
        let (info, side, mut text) = (history.ruleset.info(), Seat((fortune < 0.0).into()), String::new());
        tell(referee, history, Span { after: seq - 1, upto: seq }, |entry| {
            let date = &entry.lines.first().expect("every entry has a line").date;
            let gift = format!("luck added about {} to their winning chances", in_points(fortune));
            text = format!("{date}, {}: {gift}. {}", info.seat_name(side), gist(&entry));
        })?;
        Ok(Self {
            seq,
            cause: Cause::Dice,
            seat: info.seat_id(side),
            swing: rounded(fortune.abs()),
            text,
            better: None,
        })
    }
}

/// The lines that matter most, in their own order. Among equals the rolls tell most, and the last ones settle a fight.
fn gist(entry: &ToldEntry) -> String {
    let mut lines = Vec::from_iter(entry.lines.iter().enumerate());
    lines.sort_by_key(|&(at, told)| Reverse((told.line.importance, told.roll.is_some(), at)));
    lines.truncate(MOST_LINES_QUOTED);
    lines.sort_by_key(|&(at, _)| at);
    let mut quoted = Vec::new();
    for (place, &(at, told)) in lines.iter().enumerate() {
        quoted.extend((place > 0 && lines[place - 1].0 + 1 < at).then_some("…"));
        quoted.push(told.line.text.as_str());
    }
    quoted.join(" ")
}
