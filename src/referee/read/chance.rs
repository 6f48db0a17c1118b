//! Exact chances of the sum of some dice.

use num_bigint::BigInt;
use serde::Serialize;
use utoipa::ToSchema;

/// Past this many dice, counting exactly takes too long.
pub(super) const MOST_DICE: u64 = 200;

/// How likely the faces' sum was. Modifiers shift every result alike, so they do not change it.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = dice::Chances)]
pub struct Chances {
    pub at_least: Fraction,
    pub at_most: Fraction,
}

/// An exact chance: `ways` out of `of`, which can be too large for a JSON number.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = dice::Fraction)]
pub struct Fraction {
    /// The throws that qualify, in decimal.
    pub ways: String,
    /// All possible throws, in decimal.
    pub of: String,
    /// The same from 0 to 1.
    pub probability: f64,
}

impl Chances {
    pub fn of(dice: u64, sides: u32, sum: u64) -> Option<Self> {
        if !(1..=MOST_DICE).contains(&dice) || sides == 0 || !(dice..=dice * u64::from(sides)).contains(&sum) {
            return None;
        }
        let all = BigInt::from(sides).pow(dice as u32);
        let at_most = |sum| ways_up_to(dice, sides.into(), sum);
        Some(Self {
            at_least: Fraction::new(&(&all - at_most(sum - 1)), &all),
            at_most: Fraction::new(&at_most(sum), &all),
        })
    }
}

impl Fraction {
    pub(super) fn new(ways: &BigInt, of: &BigInt) -> Self {
        // Scaled so that the quotient keeps more bits than a float holds, however small it is.
        let shift = of.bits() - ways.bits() + 60;
        let scaled = u64::try_from((ways << shift) / of).expect("the quotient has 61 bits at most");
        Self { ways: ways.to_string(), of: of.to_string(), probability: scaled as f64 * 0.5f64.powi(shift as i32) }
    }
}

/// Counts the throws that sum to `sum` or less, by inclusion and exclusion over dice that would be too high.
pub(super) fn ways_up_to(dice: u64, sides: u64, sum: u64) -> BigInt {
    let too_high = 0..=sum.saturating_sub(dice) / sides;
    let term = |count: u64| {
        choose(dice, count) * choose(sum - count * sides, dice) * if count.is_multiple_of(2) { 1 } else { -1 }
    };
    too_high.map(term).sum()
}

fn choose(from: u64, count: u64) -> BigInt {
    (0..count).fold(BigInt::from(1), |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_counting_every_throw() {
        for (dice, sides) in [(1, 1), (1, 100), (2, 6), (3, 6), (4, 10)] {
            let throws = (0..dice).fold(vec![0], |sums: Vec<u64>, _| {
                sums.iter().flat_map(|sum| (1..=sides).map(move |face| sum + face)).collect()
            });
            for sum in dice..=dice * sides {
                let chances = Chances::of(dice, sides as u32, sum).unwrap();
                let at_least = throws.iter().filter(|&&other| other >= sum).count();
                assert_eq!(chances.at_least.ways, at_least.to_string());
                assert_eq!(chances.at_most.ways, throws.iter().filter(|&&other| other <= sum).count().to_string());
                assert_eq!(chances.at_most.of, throws.len().to_string());
                assert!((chances.at_least.probability - at_least as f64 / throws.len() as f64).abs() < 1e-15);
            }
        }
    }

    #[test]
    fn a_bucket_of_sixes_is_one_throw_and_an_impossible_sum_has_no_chance() {
        let sixes = Chances::of(100, 6, 600).unwrap();
        assert_eq!((sixes.at_least.ways.as_str(), sixes.at_most.probability), ("1", 1.0));
        assert!((sixes.at_least.probability / 6f64.powi(-100) - 1.0).abs() < 1e-12);
        assert!(Chances::of(2, 6, 13).is_none() && Chances::of(2, 6, 1).is_none());
    }
}
