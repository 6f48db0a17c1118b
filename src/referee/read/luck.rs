//! Whether a game's dice have been unusual, and whom they have helped.

use std::{collections::BTreeMap, convert::Infallible, ops::ControlFlow};

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    dice_run::{Run, Tally},
    review::{by_side, fortune, in_points, walk},
    rolls::scan_rolls,
};
use crate::{
    dice::Source,
    engine::{Info, Seat, Seats},
    record::{Damage, RollRecord, seal},
    referee::{error::Result, games::Visit},
    store::Span,
};

/// A smaller effect on the winning chances is within the error of the estimate.
const LEAST_EFFECT: f64 = 0.05;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LuckRange {
    /// Only the rolls from this entry on.
    from_seq: Option<u64>,
    /// Only the rolls up to this entry.
    to_seq: Option<u64>,
}

/// How the dice have run.
#[derive(Serialize, ToSchema)]
#[schema(as = dice::Luck)]
pub struct Luck {
    /// One run for each seat and kind of die.
    runs: Vec<Run>,
    /// Rolls left out because they are closed to the caller.
    closed_rolls: u64,
    /// Rolls left out because their faces were supplied.
    supplied_rolls: u64,
    /// Card draws and picks from a pool, which are left out because a high face means nothing.
    picks: u64,
    /// What the dice and open draws added to each side's winning chances. It is an estimate, and can pass 1.
    effect: BTreeMap<&'static str, f64>,
    /// The whole picture in plain words.
    summary: String,
}

#[derive(Default)]
struct Count {
    tallies: BTreeMap<Die, Tally>,
    closed_rolls: u64,
    supplied_rolls: u64,
    picks: u64,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Die {
    seat: Option<String>,
    sides: u32,
}

impl Visit {
    pub async fn luck(&self, range: LuckRange) -> Result<Luck> {
        self.with_history(&self.referee.auditors, move |referee, history| {
            let (info, mut count) = (history.ruleset.info(), Count::default());
            let after = range.from_seq.unwrap_or(0).saturating_sub(1);
            let span = Span { after, upto: range.to_seq.unwrap_or(u64::MAX).min(history.last_seq()) };
            scan_rolls(history, span, |roll| {
                if seal::is_closed(&roll.event) {
                    count.closed_rolls += 1;
                } else {
                    let rolled = RollRecord::deserialize(&roll.event).map_err(Damage::unreadable(roll.seq))?;
                    if info.is_pick(&rolled.rule) && rolled.source != Source::Supplied {
                        count.picks += 1;
                    } else {
                        count.add(rolled.seat, rolled.source, rolled.sides, &rolled.faces);
                    }
                }
                Ok(ControlFlow::<Infallible>::Continue(()))
            })?;
            let mut effect = 0.0;
            walk(referee, history, span, Seats::ALL, |stride| {
                effect += fortune(&stride, referee.effort).unwrap_or(0.0)
            })?;
            Ok(Luck::of(info, count, effect))
        })
        .await
    }
}

impl Count {
    fn add(&mut self, seat: Option<String>, source: Source, sides: u32, faces: &[u32]) {
        if source == Source::Supplied {
            self.supplied_rolls += 1;
        } else if sides > 1 && !faces.is_empty() {
            let tally = self.tallies.entry(Die { seat, sides }).or_default();
            for &face in faces {
                tally.dice += 1;
                tally.sum += u64::from(face);
                *tally.faces.entry(face).or_default() += 1;
            }
        }
    }
}

impl Luck {
    fn of(info: &Info, Count { tallies, closed_rolls, supplied_rolls, picks }: Count, effect: f64) -> Self {
        let mut runs: Vec<Run> = tallies.into_iter().map(|(die, tally)| Run::of(die.seat, die.sides, &tally)).collect();
        let tests: usize = runs.iter().map(|run| 1 + usize::from(run.p_spread.is_some())).sum();
        for run in &mut runs {
            let seat = run.seat.as_deref().and_then(|id| info.seat(id));
            run.judge(tests, seat.map_or("No seat", |seat| info.seat_name(seat)));
        }
        let helped = who_was_helped(info, effect);
        let finding = match runs.iter().filter(|run| run.unusual).count() {
            _ if runs.is_empty() => "No dice have been rolled in view yet.".to_owned(),
            0 => format!("Nothing here is unusual, allowing for the number of tests made ({tests})."),
            count => {
                format!("Runs that are unusual, even allowing for the number of tests made: {count} of {}.", runs.len())
            }
        };
        let summary = format!(
            "{helped} {finding} Fair dice show an unusual run in up to one game in twenty, and more often to someone \
             who keeps looking. Luck cannot show whether a roll was fair; its proof does."
        );
        Self { runs, closed_rolls, supplied_rolls, picks, effect: by_side(info, effect), summary }
    }
}

/// `effect` is on the first side's chances.
fn who_was_helped(info: &Info, effect: f64) -> String {
    if effect.abs() < LEAST_EFFECT {
        return "In all, luck has made little difference to who wins.".to_owned();
    }
    let [helped, hurt] = [effect < 0.0, effect > 0.0].map(|is_second| info.seat_name(Seat(is_second.into())));
    format!("Helped by luck: {helped}. Hurt: {hurt}. In all it moved the winning chances by {}.", in_points(effect))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Stream;

    fn luck_of(faces: impl IntoIterator<Item = u32>) -> Luck {
        let mut count = Count::default();
        count.add(None, Source::Open, 6, &Vec::from_iter(faces));
        Luck::of(crate::games::newest().next().unwrap().info(), count, 0.0)
    }

    #[test]
    fn the_same_average_is_unusual_only_in_a_long_run() {
        let short = luck_of([1, 2]);
        assert!((short.runs[0].p_mean - 6.0 / 36.0).abs() < 1e-12);
        assert!(!short.runs[0].unusual && short.runs[0].text.contains("too few"));
        assert!(luck_of([1, 2].repeat(10)).runs[0].unusual);
    }

    #[test]
    fn a_fair_average_does_not_hide_an_uneven_spread() {
        let run = &luck_of([3, 4].repeat(150)).runs[0];
        assert!(run.p_mean > 0.99 && run.unusual, "{}", run.text);
    }

    #[test]
    fn fair_dice_are_called_unusual_in_about_one_game_in_twenty() {
        let is_unusual = |game: &u64| {
            let mut dice = Stream::throwaway("luck", *game);
            luck_of((0..210).map(|_| dice.face(6))).runs[0].unusual
        };
        let unusual = (0..600).filter(is_unusual).count();
        assert!((10..=42).contains(&unusual), "{unusual} of 600");
    }
}
