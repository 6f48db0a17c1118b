//! Whether a game's dice have been unusual.

use std::{collections::BTreeMap, convert::Infallible, ops::ControlFlow};

use serde::{Deserialize, Serialize};
use statrs::{
    distribution::{ChiSquared, ContinuousCDF},
    function::erf::erfc,
};
use utoipa::ToSchema;

use super::{chance::Chances, rolls::scan_rolls};
use crate::{
    dice::Source,
    record::{Damage, RollRecord, seal},
    referee::{error::Result, games::Visit},
};

const UNUSUAL_BELOW: f64 = 0.05;
const FEW_DICE: u64 = 10;
const MOST_SIDES_COUNTED: u32 = 100;
/// The chi-squared test needs about this many of each face to be expected.
const FEWEST_EXPECTED: f64 = 5.0;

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
    /// The whole picture in plain words.
    summary: String,
}

/// All the dice of one kind that were rolled for one seat.
#[derive(Serialize, ToSchema)]
#[schema(as = dice::Run)]
struct Run {
    /// The seat, or null for rolls that were for nobody.
    #[schema(required)]
    seat: Option<String>,
    /// The sides of the die.
    sides: u32,
    /// How many were rolled.
    dice: u64,
    /// How often each face came up, from 1. Empty for a die of over 100 sides.
    observed: Vec<u64>,
    /// How often each face was expected.
    expected: f64,
    /// The average face.
    mean: f64,
    /// A fair die's average.
    expected_mean: f64,
    /// How often fair dice average at least this far from that. Exact up to 200 dice, then by the normal curve.
    p_mean: f64,
    /// How often fair dice spread this unevenly (chi-squared), if enough were rolled to tell.
    #[schema(required)]
    p_spread: Option<f64>,
    /// Whether either is under 5% after allowing for every test in this report (Bonferroni).
    unusual: bool,
    /// The same in plain words.
    text: String,
}

#[derive(Default)]
struct Count {
    tallies: BTreeMap<Die, Tally>,
    closed_rolls: u64,
    supplied_rolls: u64,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Die {
    seat: Option<String>,
    sides: u32,
}

#[derive(Default)]
struct Tally {
    dice: u64,
    sum: u64,
    faces: BTreeMap<u32, u64>,
}

impl Visit {
    pub async fn luck(&self) -> Result<Luck> {
        self.with_history(&self.referee.auditors, |_, history| {
            let mut count = Count::default();
            scan_rolls(history, history.everything(), |roll| {
                if seal::is_closed(&roll.event) {
                    count.closed_rolls += 1;
                } else {
                    let rolled = RollRecord::deserialize(&roll.event).map_err(Damage::unreadable(roll.seq))?;
                    count.add(rolled.seat, rolled.source, rolled.sides, &rolled.faces);
                }
                Ok(ControlFlow::<Infallible>::Continue(()))
            })?;
            Ok(Luck::of(count))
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
    fn of(Count { tallies, closed_rolls, supplied_rolls }: Count) -> Self {
        let mut runs: Vec<Run> = tallies.into_iter().map(|(die, tally)| Run::of(die.seat, die.sides, &tally)).collect();
        let tests: usize = runs.iter().map(|run| 1 + usize::from(run.p_spread.is_some())).sum();
        runs.iter_mut().for_each(|run| run.judge(tests));
        let finding = match runs.iter().filter(|run| run.unusual).count() {
            _ if runs.is_empty() => "No dice have been rolled in view yet.".to_owned(),
            0 => format!("Nothing here is unusual, allowing for the number of tests made ({tests})."),
            count => {
                format!("Runs that are unusual, even allowing for the number of tests made: {count} of {}.", runs.len())
            }
        };
        let summary = format!(
            "{finding} Fair dice show an unusual run in up to one game in twenty, and more often to someone who keeps \
             looking. Luck cannot show whether a roll was fair; its proof does."
        );
        Self { runs, closed_rolls, supplied_rolls, summary }
    }
}

impl Run {
    fn of(seat: Option<String>, sides: u32, tally: &Tally) -> Self {
        let (dice, size) = (tally.dice as f64, f64::from(sides));
        let (mean, expected_mean, expected) = (tally.sum as f64 / dice, (size + 1.0) / 2.0, dice / size);
        let p_mean = match Chances::of(tally.dice, sides, tally.sum) {
            Some(exact) => 2.0 * exact.at_least.probability.min(exact.at_most.probability),
            None => {
                let distance = ((mean - expected_mean).abs() * dice - 0.5).max(0.0);
                erfc(distance / (dice * (size * size - 1.0) / 6.0).sqrt())
            }
        };
        let counted = if sides <= MOST_SIDES_COUNTED { sides } else { 0 };
        let observed: Vec<u64> = (1..=counted).map(|face| tally.faces.get(&face).copied().unwrap_or(0)).collect();
        let unevenness: f64 = observed.iter().map(|&count| (count as f64 - expected).powi(2) / expected).sum();
        let curve = (counted > 0 && expected >= FEWEST_EXPECTED)
            .then(|| ChiSquared::new(size - 1.0).expect("a counted die has two sides or more"));
        let p_spread = curve.map(|curve| curve.sf(unevenness));
        let (dice, p_mean) = (tally.dice, p_mean.min(1.0));
        Self {
            seat,
            sides,
            dice,
            observed,
            expected,
            mean,
            expected_mean,
            p_mean,
            p_spread,
            unusual: false,
            text: String::new(),
        }
    }

    fn judge(&mut self, tests: usize) {
        let rarest = self.p_spread.map_or(self.p_mean, |spread| spread.min(self.p_mean));
        self.unusual = rarest * (tests as f64) < UNUSUAL_BELOW;
        let verdict = match rarest {
            _ if self.unusual => "That is unusual, though it does happen by chance.",
            _ if self.dice < FEW_DICE => "That is too few dice to say much.",
            rarest if rarest < UNUSUAL_BELOW => {
                "Alone it would stand out, but among this many tests one like it is to be expected."
            }
            _ => "That is ordinary.",
        };
        let spread =
            self.p_spread.map(|spread| format!(", and spread this unevenly {}", how_often(spread))).unwrap_or_default();
        self.text = format!(
            "{} d{} for {} averaged {:.2}, against {:.2}. Fair dice are this far off {}{spread}. {verdict}",
            self.dice,
            self.sides,
            self.seat.as_deref().unwrap_or("nobody"),
            self.mean,
            self.expected_mean,
            how_often(self.p_mean),
        );
    }
}

fn how_often(probability: f64) -> String {
    match probability {
        0.1.. => format!("{:.0}% of the time", probability * 100.0),
        1e-6.. => format!("about one time in {:.0}", 1.0 / probability),
        _ => "less than one time in a million".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Stream;

    fn luck_of(faces: impl IntoIterator<Item = u32>) -> Luck {
        let mut count = Count::default();
        count.add(None, Source::Open, 6, &Vec::from_iter(faces));
        Luck::of(count)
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
