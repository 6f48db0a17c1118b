//! Whether the dice of one kind that one seat rolled were unusual.

use std::collections::BTreeMap;

use serde::Serialize;
use statrs::{
    distribution::{ChiSquared, ContinuousCDF},
    function::erf::erfc,
};
use utoipa::ToSchema;

use super::chance::Chances;

const UNUSUAL_BELOW: f64 = 0.05;
const FEW_DICE: u64 = 10;
const MOST_SIDES_COUNTED: u32 = 100;
/// The chi-squared test needs about this many of each face to be expected.
const FEWEST_EXPECTED: f64 = 5.0;

/// All the dice of one kind that were rolled for one seat.
#[derive(Serialize, ToSchema)]
#[schema(as = dice::Run)]
pub(super) struct Run {
    /// The seat, or null for rolls that were for nobody.
    #[schema(required)]
    pub seat: Option<String>,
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
    pub p_mean: f64,
    /// How often fair dice spread this unevenly (chi-squared), if enough were rolled to tell.
    #[schema(required)]
    pub p_spread: Option<f64>,
    /// Whether either is under 5% after allowing for every test in this report (Bonferroni).
    pub unusual: bool,
    /// The same in plain words.
    pub text: String,
}

#[derive(Default)]
pub(super) struct Tally {
    pub dice: u64,
    pub sum: u64,
    pub faces: BTreeMap<u32, u64>,
}

impl Run {
    pub fn of(seat: Option<String>, sides: u32, tally: &Tally) -> Self {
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

    /// Allows for all the `tests` in the report. `roller` is the seat's display name.
    pub fn judge(&mut self, tests: usize, roller: &str) {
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
            "{roller}: {} d{} averaged {:.2}, against {:.2}. Fair dice are this far off {}{spread}. {verdict}",
            self.dice,
            self.sides,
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
