//! The chances that previews and sheets quote.

use std::{cmp::Ordering, fmt, iter::Sum, ops::Mul};

use crate::{
    engine::Likelihood,
    games::skirmish::scenario::{FeatureKind, LossTable, Skirmish, Terrain},
};

/// The chance that several rolls all fall well. It is exact for up to nine d100s.
#[derive(Clone, Copy)]
pub struct Odds(u128);

impl Odds {
    const CERTAIN: Self = Self(10_u128.pow(18));
    const NONE: Self = Self(0);

    /// That a die shows this face or a lower one.
    pub fn at_most(face: i32, sides: i32) -> Self {
        let [faces, sides] = [face.clamp(0, sides), sides].map(|count| u128::from(count.unsigned_abs()));
        Self((Self::CERTAIN.0 * faces).div_ceil(sides))
    }

    /// That a throw on a table costs a number of boxes which passes a test.
    pub fn of_loss(table: &LossTable, passes: impl Fn(u8) -> bool) -> Self {
        Self::at_most((1..=10).filter(|&face| passes(table.boxes_for(face))).count() as i32, 10)
    }

    pub fn is_possible(self) -> bool {
        self.0 > 0
    }
}

impl Mul for Odds {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self((self.0 * other.0).div_ceil(Self::CERTAIN.0))
    }
}

impl Sum for Odds {
    fn sum<I: Iterator<Item = Self>>(odds: I) -> Self {
        Self(odds.map(|odds| odds.0).sum())
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Rounding up at each step can take a sum just past certainty.
        Likelihood::new(self.0.min(Self::CERTAIN.0) as u64, Self::CERTAIN.0 as u64).fmt(f)
    }
}

/// How a path with tests on it may end, other than at an edge.
pub struct Journey {
    pub arrives: Odds,
    pub drowns: Odds,
}

impl Skirmish {
    pub fn odds_to_hit(&self, is_hasty: bool) -> Odds {
        Odds::at_most(self.needed_to_hit(is_hasty), 10)
    }

    pub fn odds_to_rally(&self, boxes: u8) -> Odds {
        Odds::at_most(self.needed_to_rally(boxes), 100)
    }

    pub fn odds_of_journey(&self, boxes: u8, tests: &[Terrain]) -> Journey {
        // The chance that he has come so far, by the boxes that he has left.
        let mut going = vec![Odds::NONE; usize::from(boxes)];
        going.push(Odds::CERTAIN);
        let mut drownings = Vec::new();
        for &terrain in tests {
            let kind = self.features[terrain].kind;
            let (_, _, needed) = self.test_for(kind);
            going.iter_mut().for_each(|odds| *odds = *odds * Odds::at_most(needed, 100));
            if kind == FeatureKind::River {
                let pays = |had: u8, left| Odds::of_loss(&self.river_toll, |toll| had.saturating_sub(toll) == left);
                let comes_out = |left| (0..=boxes).zip(&going).map(|(had, &odds)| odds * pays(had, left)).sum();
                going = (0..=boxes).map(comes_out).collect();
                drownings.push(std::mem::replace(&mut going[0], Odds::NONE));
            }
        }
        Journey { arrives: going.into_iter().sum(), drowns: drownings.into_iter().sum() }
    }
}

/// That a man who adds `lead` more than his opponent wins a melee, ties it and loses it.
pub fn odds_of_melee(lead: i32) -> [Likelihood; 3] {
    // One d10 less another falls as their sum less 11 does.
    let odds = |result| Likelihood::of(2, 10, |sum| (sum - 11 + lead).cmp(&0) == result);
    [Ordering::Greater, Ordering::Equal, Ordering::Less].map(odds)
}
