//! Rulesets with their types erased, so that the service and the library are written once for all of them.

mod command;
mod in_play;
mod play;
mod revisions;
mod ruleset;
mod show;

pub use command::{AnyCommand, to_json};
pub use play::{Play, Step};
pub use revisions::Revisions;
pub use ruleset::{AnyRuleset, Shapes};
pub use show::Offer;
