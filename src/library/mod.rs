//! The rules as a library: games in memory, with no log. All that is public here is a promise.

mod command;
mod error;
mod game;
mod ruleset;
#[cfg(test)]
mod tests;

pub use command::Command;
pub use error::Error;
pub use game::{Game, Outcome};
pub use ruleset::{Ruleset, Scenario, ruleset, rulesets};
