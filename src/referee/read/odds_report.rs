//! The results of playouts, with their intervals.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::referee::judging::stand_ins::AnyCommand;

/// Standard deviations in a 95% interval.
const Z: f64 = 1.96;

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
    /// Moves left out from the end, being past the limit on candidates or on time.
    pub(super) omitted: usize,
    /// The results, in the order asked.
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
    /// The action's label, if it is a listed one.
    #[schema(required)]
    pub(super) label: Option<String>,
    /// How often each side won.
    pub(super) wins: BTreeMap<&'static str, Share>,
    pub(super) draws: Share,
    /// Each side's final points, where the game has them and there were two playouts or more.
    pub(super) scores: BTreeMap<&'static str, Score>,
}

/// A proportion, with its 95% Wilson interval.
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

/// A mean, with its 95% normal interval.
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
        let (rate, size) = (count as f64 / playouts as f64, playouts as f64);
        let pull = Z * Z / size;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let reach = Z * (rate * (1.0 - rate) / size + pull / (4.0 * size)).sqrt() / (1.0 + pull);
        Self { count, rate, low: (centre - reach).clamp(0.0, rate), high: (centre + reach).clamp(rate, 1.0) }
    }
}

impl Score {
    pub fn of(scores: &[i32]) -> Option<Self> {
        scores.get(1)?;
        let (least, most, size) = (*scores.iter().min()?, *scores.iter().max()?, scores.len() as f64);
        let mean = scores.iter().copied().map(f64::from).sum::<f64>() / size;
        let variance = scores.iter().map(|&score| (f64::from(score) - mean).powi(2)).sum::<f64>() / (size - 1.0);
        let reach = Z * (variance / size).sqrt();
        Some(Self { mean, low: mean - reach, high: mean + reach, least, most })
    }
}

#[cfg(test)]
mod tests {
    use super::Share;

    #[test]
    fn intervals_are_wilsons() {
        let rounded = |share: Share| ((share.low * 1e4).round(), (share.high * 1e4).round());
        assert_eq!(rounded(Share::of(50, 100)), (4038.0, 5962.0));
        assert_eq!(rounded(Share::of(0, 10)), (0.0, 2775.0));
    }
}
