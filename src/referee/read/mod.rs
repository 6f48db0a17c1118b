//! Every answer that stores nothing, built as one viewer may see it.

mod actions;
mod archive;
mod audit;
mod board;
mod chance;
mod diff;
mod export;
mod luck;
mod odds;
mod odds_report;
mod roll_report;
mod rolls;
mod state;
mod story;
mod stream;
mod summary;
mod tree;

pub use actions::{ACTION_NOTES, Actions};
pub use archive::Archive;
pub use diff::Diff;
pub use luck::Luck;
pub use odds::OddsRequest;
pub use odds_report::Odds;
pub use roll_report::RollReport;
pub use rolls::{RollFilter, Rolls};
pub use state::{Log, StateAt};
pub use story::Story;
pub use summary::Summary;
pub use tree::Branches;
