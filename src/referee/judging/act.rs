//! What kind of thing an entry does, for the clock, the allowances and undo.

use super::position::Ruleset;
use crate::record::Author;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// One of the game's own commands that moves play on.
    Move,
    /// A move that only declines to act.
    Pass,
    /// One of the game's own commands that moves nothing on, such as a standing order.
    Aside,
    TableRoll,
    /// Any other command that every game has.
    Service,
}

impl Act {
    /// From the command's `type`.
    pub fn of(ruleset: Ruleset, kind: &str) -> Self {
        match Author::of(kind) {
            Author::Ruleset if ruleset.is_pass(kind) => Self::Pass,
            Author::Ruleset if ruleset.is_aside(kind) => Self::Aside,
            Author::Ruleset => Self::Move,
            _ if kind == "game.roll" => Self::TableRoll,
            _ => Self::Service,
        }
    }

    pub fn is_the_games_own(self) -> bool {
        matches!(self, Self::Move | Self::Pass | Self::Aside)
    }
}
