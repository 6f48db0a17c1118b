//! What a ruleset is, and the tools that rules are written with. Start with [`part`].

pub mod bands;
pub mod board;
mod catalogue;
pub mod dynamic;
mod id;
mod info;
mod numbered;
pub mod part;
pub mod playout;
mod point_map;
mod problems;
mod resolution;
pub mod revision;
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

pub use catalogue::Catalogue;
pub use id::{Id, nearest};
pub use info::{BuiltInScenario, Info};
pub(crate) use numbered::numbered;
pub use numbered::{Each, Numbered};
pub use part::{Clues, Label, Outcome, Setting, Visibility};
pub use point_map::{Exit, Found, PointMap};
pub use problems::{Fault, Problem, Problems};
pub use resolution::{Chance, Happening, Resolution};
pub use roll::{Roll, Rolled};
pub use rule::{Origin, Rule, Violation, common};
pub(crate) use rule::{require, rules, text};
pub use ruleset::{Ruleset, judge};
pub(crate) use seat::two_sides;
pub use seat::{Seat, SeatInfo, Seats};
pub use set::Set;
