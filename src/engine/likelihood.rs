//! The chance of a roll, for warnings and charts.

use std::fmt;

/// So many of all the ways that some dice can fall. It reads as a percentage, which is 0 or 100 only if that is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Likelihood {
    ways: u64,
    of: u64,
}

impl Likelihood {
    /// # Panics
    ///
    /// If that is no chance.
    pub fn new(ways: u64, of: u64) -> Self {
        assert!(of > 0 && ways <= of, "{ways} in {of} is no chance");
        Self { ways, of }
    }

    /// That the sum of a few dice passes a test: `Likelihood::of(2, 6, |sum| sum + bonus >= 9)`
    ///
    /// # Panics
    ///
    /// If they can fall in 2^64 ways or more.
    pub fn of(count: u32, sides: u32, passes: impl Fn(i32) -> bool) -> Self {
        let of = u64::from(sides).checked_pow(count).expect("the dice are few");
        let mut ways_to_make = vec![1_u64];
        for _ in 0..count {
            let earlier = |sum: usize| sum.saturating_sub(sides as usize)..sum.min(ways_to_make.len());
            let sums = 0..ways_to_make.len() + sides as usize;
            ways_to_make = sums.map(|sum| ways_to_make[earlier(sum)].iter().sum()).collect();
        }
        let passing = (0..).zip(ways_to_make).filter(|&(sum, ways)| ways > 0 && passes(sum));
        Self { ways: passing.map(|(_, ways)| ways).sum(), of }
    }

    /// Its share of the ways in which either this or another result of the same dice comes, rounded down.
    pub fn percent_against(self, other: Self) -> u64 {
        const EVEN: u64 = 50;
        (100 * self.ways).checked_div(self.ways + other.ways).unwrap_or(EVEN)
    }

    pub fn is_possible(self) -> bool {
        self.ways > 0
    }
}

impl fmt::Display for Likelihood {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ways, of) = (u128::from(self.ways), u128::from(self.of));
        match (200 * ways + of) / (2 * of) {
            0 if self.is_possible() => f.write_str("under 1%"),
            100 if ways < of => f.write_str("over 99%"),
            percent => write!(f, "{percent}%"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Likelihood;

    #[test]
    fn only_a_certainty_reads_as_one() {
        assert_eq!(Likelihood::of(2, 6, |sum| sum >= 9), Likelihood { ways: 10, of: 36 });
        let at_least = |count, least| Likelihood::of(count, 6, |sum| sum >= least).to_string();
        assert_eq!([at_least(2, 9), at_least(2, 2), at_least(2, 13)], ["28%", "100%", "0%"]);
        assert_eq!([at_least(3, 18), at_least(3, 4)], ["under 1%", "over 99%"]);
    }
}
