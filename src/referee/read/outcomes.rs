//! The exact chance of everything that a roll could have given.

use num_bigint::BigInt;
use serde::Serialize;
use utoipa::ToSchema;

use super::chance::{Fraction, MOST_DICE, ways_up_to};
use crate::referee::judging::OutcomeTable;

/// Past this many, as on a bucket of big dice, outcomes are told apart only as lower, equal and higher.
const MOST_OUTCOMES: usize = 1_000;

/// Something that the roll could have given, with its modifiers as they were.
#[derive(Serialize, ToSchema)]
#[schema(as = dice::Outcome)]
pub struct PossibleOutcome {
    /// In the words that the roll's own `outcome` would have had.
    outcome: String,
    #[serde(flatten)]
    chance: Fraction,
    /// Whether it is what happened.
    happened: bool,
}

/// From the lowest throw up. `sum` is that of the faces that were rolled.
pub(super) fn possible_outcomes(table: &OutcomeTable, sum: u64) -> Vec<PossibleOutcome> {
    let &OutcomeTable { dice, sides, ref by_sum } = table;
    let Some(happened) = by_sum.get(sum.wrapping_sub(dice) as usize).filter(|_| dice <= MOST_DICE) else {
        return Vec::new();
    };
    let throws = BigInt::from(sides).pow(dice as u32);
    let mut tally: Vec<(String, BigInt)> = Vec::new();
    if by_sum.len() > MOST_OUTCOMES && dice > 1 {
        let [lower, at_most] = [sum - 1, sum].map(|sum| ways_up_to(dice, sides.into(), sum));
        let (equal, higher) = (&at_most - &lower, &throws - at_most);
        tally.extend([("a lower total".into(), lower), (happened.clone(), equal), ("a higher total".into(), higher)]);
    } else {
        for (outcome, ways) in by_sum.iter().zip(ways_by_sum(dice, sides as usize)) {
            match tally.iter_mut().find(|(known, _)| known == outcome) {
                Some((_, so_far)) => *so_far += ways,
                None => tally.push((outcome.clone(), ways)),
            }
        }
    }
    tally.retain(|(_, ways)| *ways != BigInt::ZERO);
    let possible = |(outcome, ways): (String, BigInt)| PossibleOutcome {
        happened: outcome == *happened,
        outcome,
        chance: Fraction::new(&ways, &throws),
    };
    tally.into_iter().map(possible).collect()
}

/// How many throws give each sum, from the lowest up.
fn ways_by_sum(dice: u64, sides: usize) -> Vec<BigInt> {
    (0..dice).fold(vec![BigInt::from(1)], |fewer, _| {
        let reaching = |at: usize| fewer[at.saturating_sub(sides - 1)..=at.min(fewer.len() - 1)].iter().sum();
        (0..fewer.len() + sides - 1).map(reaching).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chances(dice: u64, sides: u32, sum: u64, outcome_of: impl Fn(u64) -> String) -> Vec<(String, String, bool)> {
        let table = OutcomeTable { dice, sides, by_sum: (dice..=dice * u64::from(sides)).map(outcome_of).collect() };
        let outcomes = possible_outcomes(&table, sum);
        assert!((outcomes.iter().map(|one| one.chance.probability).sum::<f64>() - 1.0).abs() < 1e-9);
        outcomes.into_iter().map(|one| (one.outcome, one.chance.ways, one.happened)).collect()
    }

    #[test]
    fn sums_with_one_meaning_are_counted_together() {
        let found = chances(2, 6, 9, |sum| if sum >= 9 || sum == 2 { "hit" } else { "miss" }.to_owned());
        assert_eq!(found, [("hit".into(), "11".into(), true), ("miss".into(), "25".into(), false)]);
    }

    #[test]
    fn too_many_outcomes_become_lower_equal_and_higher() {
        assert_eq!(chances(1, 1000, 3, |sum| sum.to_string()).len(), 1000);
        let found = chances(2, 1000, 2, |sum| sum.to_string());
        assert_eq!(found, [("2".into(), "1".into(), true), ("a higher total".into(), "999999".into(), false)]);
    }
}
