use std::fmt::Display;

use super::play::Corrections;
use crate::engine::{Form, Seat, board::Stop};

/// Lets a frontend build any command with no knowledge of the rules. The conformance suite holds it to three promises.
///
/// 1. Whatever the draft, the command that comes back is legal. So a question offers only what can be followed through.
/// 2. A legal draft keeps its effect. It may come back spelt out, with its route or its rows of zero losses.
/// 3. Every legal command, or one with the same effect, can be reached from a listed one, a field at a time.
pub trait Compose: Corrections {
    /// Whether the command is open-ended, and so has fields. That follows from its type alone.
    fn is_composable(command: &Self::Command) -> bool;

    /// Asks the questions of a composable command, and builds it again from the answers.
    ///
    /// The draft fits its schema, and is legal or of a type that this seat is offered now. Its ids may name nothing.
    /// `None` means that there is no legal command of the kind.
    fn compose(&self, state: &Self::State, seat: Seat, draft: &Self::Command, form: &mut Form)
    -> Option<Self::Command>;

    /// The same for every correction. It offers nothing that would break the invariants.
    fn compose_correction(
        &self,
        state: &Self::State,
        draft: &Self::Correction,
        form: &mut Form,
    ) -> Option<Self::Correction>;

    /// What a player should know before he sends a command that the rules accept, composable or not.
    fn preview(&self, state: &Self::State, seat: Seat, command: &Self::Command) -> Preview;

    /// Whether an event that reveals something may lead this seat to what it did not know. Its own secret does not.
    /// `before` is the state before the whole command.
    fn may_be_news(&self, _before: &Self::State, _seat: Seat, _revealing: &Self::Event) -> bool {
        true
    }

    /// The state less any trace of how a command was spelt, such as the rows of zero losses in a pending report.
    #[cfg(test)]
    fn without_spelling(&self, state: Self::State) -> Self::State {
        state
    }
}

/// What a command would do, as far as its sender can know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// Where it moves something, from the start to the end.
    pub route: Vec<Stop>,
    pub cost: Option<Cost>,
    /// Whole sentences: a risk, the odds and modifiers of an attack, or what is given up.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cost {
    /// In the units of [`Label::cost`](super::Label::cost).
    pub amount: i32,
    /// The same for a player: "3 of 4 movement points".
    pub text: String,
}

impl Preview {
    pub fn along(route: impl IntoIterator<Item = impl Into<Stop>>) -> Self {
        Self { route: route.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    pub fn costing(self, amount: i32, text: impl Display) -> Self {
        Self { cost: Some(Cost { amount, text: text.to_string() }), ..self }
    }

    /// Takes an `Option` as readily as a list.
    pub fn warning(mut self, sentences: impl IntoIterator<Item = String>) -> Self {
        self.warnings.extend(sentences);
        self
    }
}
