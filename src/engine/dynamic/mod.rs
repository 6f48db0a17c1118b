//! Rulesets with their types erased, so that the service and the library are written once for all of them.

mod analyse;
mod command;
mod in_play;
mod keep;
mod play;
mod refusal;
mod rehearse;
mod revisions;
mod ruleset;
mod show;

pub use analyse::Asker;
pub use command::{AnyCommand, to_json};
pub use keep::Footprint;
pub use play::{Play, Step};
pub use revisions::Revisions;
pub use ruleset::{AnyRuleset, Shapes};
pub use show::Offer;
