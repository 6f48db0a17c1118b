//! Each side's chance of winning, from a position's features and weights that were fitted by self-play.

use std::iter::Sum;

use serde::Deserialize;

use super::{
    info::Info,
    seat::{Seat, Seats},
};

/// Each feature has a weight at these points of a game's progress, and a blend of two between them.
const STAGES: [f64; 5] = [0.0, 0.3, 0.6, 0.85, 1.0];

/// The facts of one position that bear on who will win.
pub struct Features {
    names: Vec<(&'static str, Option<Seat>)>,
    values: Vec<f64>,
}

impl Features {
    /// Every game's first feature is a constant.
    pub(super) fn new() -> Self {
        const USUAL_COUNT: usize = 48;
        let mut features = Self { names: Vec::with_capacity(USUAL_COUNT), values: Vec::with_capacity(USUAL_COUNT) };
        features.add("constant", 1);
        features
    }

    pub fn add(&mut self, name: &'static str, value: impl Into<f64>) {
        self.names.push((name, None));
        self.values.push(value.into());
    }

    /// One feature for each side, since few games treat their sides alike.
    pub fn add_for(&mut self, side: Seat, name: &'static str, value: impl Into<f64>) {
        self.names.push((name, Some(side)));
        self.values.push(value.into());
    }

    pub fn names(&self, info: &Info) -> Vec<String> {
        let in_full = |&(name, side): &(&str, Option<Seat>)| match side {
            Some(side) => format!("{} {name}", info.seat_id(side)),
            None => name.to_owned(),
        };
        self.names.iter().map(in_full).collect()
    }

    pub fn into_values(self) -> Vec<f64> {
        self.values
    }
}

/// A multinomial logistic model. Its weights give log odds against a win for the second side.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Estimator(Vec<Weights>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Weights {
    #[cfg_attr(not(test), expect(dead_code, reason = "for the reader, and for the conformance suite"))]
    feature: String,
    first_side: [f64; STAGES.len()],
    /// Left out in a game that is hardly ever drawn.
    draw: Option<[f64; STAGES.len()]>,
}

impl Estimator {
    pub fn read(json: &str) -> Self {
        serde_json::from_str(json).expect("the weights are as `scripts/fit` writes them")
    }

    #[cfg(test)]
    pub fn feature_names(&self) -> Vec<String> {
        self.0.iter().map(|weights| weights.feature.clone()).collect()
    }

    /// Whether it has a weight for each of these features, which it lacks while a game's are being changed.
    pub fn fits(&self, values: &[f64]) -> bool {
        values.len() == self.0.len()
    }

    pub(super) fn prospects(&self, progress: f64, values: &[f64]) -> Prospects {
        assert!(self.fits(values), "the features have changed: run `scripts/fit`");
        let later = STAGES.partition_point(|&stage| stage <= progress).clamp(1, STAGES.len() - 1);
        let blend = ((progress - STAGES[later - 1]) / (STAGES[later] - STAGES[later - 1])).clamp(0.0, 1.0);
        let now = |staged: &[f64; STAGES.len()]| staged[later - 1] * (1.0 - blend) + staged[later] * blend;
        let terms = || self.0.iter().zip(values);
        let first: f64 = terms().map(|(weights, value)| now(&weights.first_side) * value).sum();
        let draw: Option<f64> = terms().map(|(weights, value)| Some(now(weights.draw.as_ref()?) * value)).sum();
        let logits = [first, 0.0, draw.unwrap_or(f64::NEG_INFINITY)];
        let highest = logits.into_iter().fold(0.0, f64::max);
        let [first, second, draw] = logits.map(|logit| (logit - highest).exp());
        Prospects { wins: [first, second].map(|odds| odds / (first + second + draw)) }
    }
}

/// Each side's chance of winning. What is left is the chance of a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospects {
    pub wins: [f64; 2],
}

impl Prospects {
    pub fn settled(winners: Seats) -> Self {
        Self { wins: [0, 1].map(|side| winners.contains(Seat(side)).into()) }
    }

    /// A side's chance, with a draw as half a win.
    pub fn worth_to(self, side: Seat) -> f64 {
        let own = usize::from(side.0);
        (1.0 + self.wins[own] - self.wins[1 - own]) / 2.0
    }

    pub fn mean(all: impl ExactSizeIterator<Item = Self>) -> Self {
        let count = all.len() as f64;
        Self { wins: all.sum::<Self>().wins.map(|sum| sum / count) }
    }
}

impl Sum for Prospects {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, next| Self { wins: [0, 1].map(|side| sum.wins[side] + next.wins[side]) })
    }
}

#[cfg(test)]
mod tests {
    use super::Estimator;

    #[test]
    fn a_weight_is_blended_between_stages() {
        let estimator = Estimator::read(r#"[{"feature": "lead", "first_side": [0, 2, 2, 2, 4]}]"#);
        let log_odds = |progress| {
            let [first, second] = estimator.prospects(progress, &[1.0]).wins;
            assert!((first + second - 1.0).abs() < 1e-12);
            ((first / second).ln() * 1e6).round() / 1e6
        };
        assert_eq!([0.0, 0.15, 0.5, 1.0, 7.0].map(log_odds), [0.0, 1.0, 2.0, 4.0, 4.0]);
    }

    #[test]
    fn draws_take_their_share_and_a_huge_lead_is_no_overflow() {
        let estimator = Estimator::read(r#"[{"feature": "lead", "first_side": [1,1,1,1,1], "draw": [0,0,0,0,0]}]"#);
        assert_eq!(estimator.prospects(0.5, &[0.0]).wins, [1.0 / 3.0; 2]);
        assert_eq!(estimator.prospects(0.5, &[1e9]).wins, [1.0, 0.0]);
    }
}
