//! The results of playouts, with their intervals.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use statrs::distribution::{Beta, Binomial, ContinuousCDF, DiscreteCDF, StudentsT};
use utoipa::ToSchema;

use crate::referee::judging::stand_ins::AnyCommand;

/// What a 95% interval leaves out at each end.
const TAIL: f64 = 0.025;

/// How each move fared when the bots played on from it. The same request gives the same dice.
#[derive(Serialize, ToSchema)]
#[schema(as = odds::Odds)]
pub struct Odds {
    /// The entry that they played on from.
    pub(super) seq: u64,
    /// The playouts run for each candidate.
    pub(super) playouts: u64,
    /// The playouts asked for. Fewer are run if time is up first.
    pub(super) requested: u64,
    /// The moves that were given, or else all that are listed.
    pub(super) considered: usize,
    /// Those of them that were not played out, for promising less or for want of time.
    pub(super) omitted: usize,
    /// The index of the candidate that surely does best for its side, or null if it is too close to call.
    #[schema(required)]
    pub(super) best: Option<usize>,
    /// The results, in the order asked or listed.
    pub(super) candidates: Vec<Spread>,
}

/// The results of one move.
#[derive(Serialize, ToSchema)]
#[schema(as = odds::Spread)]
pub(super) struct Spread {
    /// The seat that makes it, or null for the position as it stands.
    #[schema(required)]
    pub(super) seat: Option<&'static str>,
    #[schema(required, value_type = Option<AnyCommand>)]
    pub(super) command: Option<Value>,
    /// The commands with which the strong bot finished its decision, where the quick bot would have done worse.
    #[schema(value_type = Vec<AnyCommand>)]
    pub(super) finished_with: Vec<Value>,
    /// The action's label, if it is a listed one.
    #[schema(required)]
    pub(super) label: Option<String>,
    /// How often each side won.
    pub(super) wins: BTreeMap<&'static str, Share>,
    pub(super) draws: Share,
    /// Each side's final points, where the game has them and there were two playouts or more.
    pub(super) scores: BTreeMap<&'static str, Score>,
}

/// A proportion, with its exact 95% interval (Clopper and Pearson).
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = odds::Share)]
pub(super) struct Share {
    /// How many playouts.
    count: u64,
    /// Their share of all, from 0 to 1.
    rate: f64,
    /// The low end of the interval.
    low: f64,
    /// The high end of the interval.
    high: f64,
}

/// A mean, with its 95% interval (Student's t).
#[derive(Serialize, ToSchema)]
#[schema(as = odds::Score)]
pub(super) struct Score {
    /// The mean.
    mean: f64,
    /// The low end of the interval.
    low: f64,
    /// The high end of the interval.
    high: f64,
    /// The lowest seen.
    least: i32,
    /// The highest seen.
    most: i32,
}

impl Share {
    pub fn of(count: u64, playouts: u64) -> Self {
        let bound = |hits: u64, misses: u64, tail| Beta::new(hits as f64, misses as f64).map(|it| it.inverse_cdf(tail));
        // With no hit or no miss there is no curve, and the interval runs to that end.
        let low = bound(count, playouts - count + 1, TAIL).unwrap_or(0.0);
        let high = bound(count + 1, playouts - count, 1.0 - TAIL).unwrap_or(1.0);
        Self { count, rate: count as f64 / playouts as f64, low, high }
    }
}

/// The sign test, on the rounds in which two candidates' results differ.
pub(super) fn is_surely_better(one: &[f64], other: &[f64]) -> bool {
    let ahead = |one: &[f64], other: &[f64]| one.iter().zip(other).filter(|(one, other)| one > other).count() as u64;
    let (won, lost) = (ahead(one, other), ahead(other, one));
    Binomial::new(0.5, won + lost).expect("a half is a chance").cdf(lost) < TAIL
}

impl Score {
    pub fn of(scores: &[i32]) -> Option<Self> {
        scores.get(1)?;
        let (least, most, size) = (*scores.iter().min()?, *scores.iter().max()?, scores.len() as f64);
        let mean = scores.iter().copied().map(f64::from).sum::<f64>() / size;
        let variance = scores.iter().map(|&score| (f64::from(score) - mean).powi(2)).sum::<f64>() / (size - 1.0);
        let curve = StudentsT::new(0.0, 1.0, size - 1.0).expect("there are two scores or more");
        let reach = curve.inverse_cdf(1.0 - TAIL) * (variance / size).sqrt();
        Some(Self { mean, low: mean - reach, high: mean + reach, least, most })
    }
}

#[cfg(test)]
mod tests {
    use statrs::distribution::Discrete;

    use super::*;
    use crate::dice::Stream;

    #[test]
    fn a_shares_interval_holds_its_cover_at_any_rate_and_size() {
        for playouts in [1, 2, 3, 5, 10, 40] {
            let shares = Vec::from_iter((0..=playouts).map(|count| Share::of(count, playouts)));
            for rate in (1..100).map(|percent| f64::from(percent) / 100.0) {
                let covering = shares.iter().filter(|share| (share.low..=share.high).contains(&rate));
                let cover: f64 = covering.map(|it| Binomial::new(rate, playouts).unwrap().pmf(it.count)).sum();
                assert!(cover >= 0.95, "{cover} for {rate} in {playouts}");
            }
        }
        let half = Share::of(50, 100);
        assert_eq!([half.low, half.high].map(|end| (end * 1e3).round()), [398.0, 602.0]);
    }

    #[test]
    fn a_means_interval_holds_its_cover_with_two_playouts() {
        let mut dice = Stream::throwaway("cover", 0);
        let mut score = || (0..5).map(|_| dice.face(101) as i32 - 51).sum();
        let intervals = (0..1_000).map(|_| Score::of(&[score(), score()]).unwrap());
        let covering = intervals.filter(|interval| (interval.low..=interval.high).contains(&0.0)).count();
        assert!((930..=970).contains(&covering), "{covering} of 1,000");
    }

    #[test]
    fn one_move_is_better_only_after_six_rounds_that_all_favour_it() {
        assert!(is_surely_better(&[1.0; 6], &[0.0; 6]));
        assert!(!is_surely_better(&[1.0; 5], &[0.0; 5]) && !is_surely_better(&[1.0; 99], &[1.0; 99]));
    }
}
