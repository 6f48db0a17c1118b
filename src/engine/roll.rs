use std::fmt::Display;

use smallvec::SmallVec;

use super::{
    rule::Rule,
    seat::{Seat, Seats},
    wording::capitalised,
};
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
    /// # Panics
    ///
    /// If there is no die, or it has no side.
    pub fn new(rule: &'static Rule, count: u32, sides: u32, purpose: Purpose) -> Self {
        assert!(count > 0 && sides > 0, "{} asks for {count}d{sides}", rule.id);
        Self { rule, count, sides, purpose, seat: None, modifiers: SmallVec::new(), hidden: false }
    }

    /// One die with a face for each of so many things. Read it with [`Throw::pick`].
    pub fn among(rule: &'static Rule, things: usize, purpose: Purpose) -> Self {
        Self::new(rule, 1, things.try_into().expect("a pool is small"), purpose)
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

    pub fn modifier_if(self, applies: bool, value: i32, reason: &'a str) -> Self {
        if applies { self.modifier(value, reason) } else { self }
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

impl Throw<'_> {
    /// The thing that the die's face stands for, counting from 1.
    ///
    /// # Panics
    ///
    /// If there are fewer things than that.
    pub fn pick<T>(self, things: impl IntoIterator<Item = T>) -> T {
        things.into_iter().nth(self.faces[0] as usize - 1).expect("each face stands for something")
    }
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

    /// "The ford: 1d6 rolls 2, +2 (guide) = 4; crosses."
    pub fn sentence(&self) -> String {
        let faces: Vec<String> = self.faces.iter().map(u32::to_string).collect();
        let verb = if self.source == Source::Supplied { "is given as" } else { "rolls" };
        let mut working = format!("{}d{} {verb} {}", faces.len(), self.sides, faces.join(" + "));
        working.extend(self.modifiers.iter().map(|item| format!(", {:+} ({})", item.value, item.reason)));
        if faces.len() > 1 || !self.modifiers.is_empty() {
            working += &format!(" = {}", self.total);
        }
        let [purpose, outcome] = [&self.purpose, &self.outcome].map(|words| words.trim_end_matches('.'));
        format!("{}: {working}; {outcome}.", capitalised(purpose))
    }
}
