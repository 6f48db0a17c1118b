//! Measures of whether games between bots look like the war.

use std::ops::{AddAssign, RangeInclusive};

use super::part::Model;

/// Something known of the real war, or from the designer's account, that can be counted in a game.
pub struct Mark<R: Model> {
    pub standard: Standard,
    pub measure: fn(&R, &Chronicle<'_, R>) -> Ratio,
}

/// What a mark counts, and what it should come to.
#[derive(Debug)]
pub struct Standard {
    pub id: &'static str,
    /// Such as "Companies lost in a game".
    pub text: &'static str,
    pub unit: Unit,
    pub expected: RangeInclusive<f64>,
    /// What happened or was written, and where that can be read.
    pub source: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Percent,
    Mean,
}

impl Standard {
    /// `None` if no game had anything to count.
    pub fn value(&self, Ratio { count, out_of }: Ratio) -> Option<f64> {
        let scale = if self.unit == Unit::Percent { 100.0 } else { 1.0 };
        (out_of > 0).then(|| scale * count as f64 / out_of as f64)
    }
}

/// Both terms are added up over all games. They are whole, so the order of adding changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ratio {
    pub count: u64,
    pub out_of: u64,
}

impl Ratio {
    /// For a game that the mark says nothing of, such as one whose map lacks the place.
    pub const NONE: Self = Self { count: 0, out_of: 0 };

    /// Whether something happened in this game.
    pub fn whether(happened: bool) -> Self {
        Self::per_game(happened.into())
    }

    pub fn per_game(count: usize) -> Self {
        Self::of(count, 1)
    }

    pub fn of(count: usize, out_of: usize) -> Self {
        Self { count: count as u64, out_of: out_of as u64 }
    }

    /// How many of the cases hold.
    pub fn share(cases: impl IntoIterator<Item = bool>) -> Self {
        cases.into_iter().fold(Self::NONE, |mut sum, holds| {
            sum += Self::whether(holds);
            sum
        })
    }
}

impl AddAssign for Ratio {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.out_of += other.out_of;
    }
}

/// A whole game, as marks read it.
pub struct Chronicle<'a, R: Model> {
    pub(super) rules: &'a R,
    pub events: Vec<R::Event>,
    pub last: &'a R::State,
}

impl<R: Model> Chronicle<'_, R> {
    /// What `pick` makes of each event and the position before it, in order.
    pub fn gather<T>(&self, mut pick: impl FnMut(&R::State, &R::Event) -> Option<T>) -> Vec<T> {
        let mut state = self.rules.initial();
        let step = |event| {
            let picked = pick(&state, event);
            self.rules.apply(&mut state, event);
            picked
        };
        self.events.iter().filter_map(step).collect()
    }

    pub fn count(&self, mut is_wanted: impl FnMut(&R::State, &R::Event) -> bool) -> usize {
        self.gather(|before, event| is_wanted(before, event).then_some(())).len()
    }
}
