//! What a ruleset is. Start with [`Ruleset`].

pub mod board;
mod distances;
pub mod dynamic;
mod id;
pub mod playout;
mod problems;
mod resolution;
mod roll;
mod rule;
mod ruleset;
pub mod scenario;
mod seat;
mod set;
pub mod shape;
pub mod tabletop;
#[cfg(test)]
pub mod testing;
pub mod wording;

pub use distances::distances;
pub use id::{Id, Index, nearest};
pub use problems::{Fault, Problem, Problems};
pub use resolution::{Chance, Happening, Resolution};
pub use roll::{Roll, Rolled};
pub use rule::{Origin, Rule, Violation, common};
pub(crate) use rule::{require, rules, text};
pub use ruleset::{Info, Label, Outcome, Ruleset, Scenario, Visibility, judge};
pub(crate) use seat::two_sides;
pub use seat::{Seat, SeatInfo, Seats};
pub(crate) use set::numbered;
pub use set::{Numbered, Set};
