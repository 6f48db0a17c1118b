use std::fmt::Display;

use smallvec::SmallVec;

use super::{Rule, Seat, Seats};
use crate::dice::{Modifier, Source};

/// A request for dice: `Roll::new(&FIRE, 2, 6, text!("{name} fires")).by(seat).modifier(-1, "forest")`
pub struct Roll<'a, Purpose> {
    pub(super) rule: &'static Rule,
    pub(super) count: u32,
    pub(super) sides: u32,
    pub(super) purpose: Purpose,
    pub(super) seat: Option<Seat>,
    pub(super) modifiers: SmallVec<[(i32, &'a str); 6]>,
    pub(super) hidden: bool,
}

impl<'a, Purpose: Display> Roll<'a, Purpose> {
    pub fn new(rule: &'static Rule, count: u32, sides: u32, purpose: Purpose) -> Self {
        let (count, sides) = (count.max(1), sides.max(1));
        Self { rule, count, sides, purpose, seat: None, modifiers: SmallVec::new(), hidden: false }
    }

    /// Whom the roll is for.
    pub fn by(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// Adds to the total. A zero is left out.
    pub fn modifier(mut self, value: i32, reason: &'a str) -> Self {
        if value != 0 {
            self.modifiers.push((value, reason));
        }
        self
    }

    pub fn modifiers(self, modifiers: impl IntoIterator<Item = (i32, &'a str)>) -> Self {
        modifiers.into_iter().fold(self, |roll, (value, reason)| roll.modifier(value, reason))
    }

    /// For a pick from a pool that is not public. It stays closed to every player until the game
    /// ends, since its face would show what others hold; a sealed event gives the result.
    pub fn hidden(self) -> Self {
        Self { hidden: true, ..self }
    }
}

/// What the dice showed. `total` is the faces plus the modifiers.
#[derive(Clone, Copy, Debug)]
pub struct Throw<'a> {
    pub faces: &'a [u32],
    pub total: i32,
}

/// A roll as it goes into the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled {
    pub source: Source,
    pub sides: u32,
    pub faces: Vec<u32>,
    pub seat: Option<Seat>,
    pub rule: &'static Rule,
    pub purpose: String,
    pub modifiers: Vec<Modifier>,
    pub total: i32,
    pub outcome: String,
}

impl Rolled {
    /// Who may read it, if not everyone.
    pub fn sealed_for(&self) -> Option<Seats> {
        (self.source == Source::Hidden).then_some(Seats::NONE)
    }
}
