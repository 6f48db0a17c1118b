//! What-ifs: branches, their tree, the difference between two lines, and odds.

mod branch;
mod diff;
mod odds;
mod tree;

pub use branch::NewBranch;
pub use diff::Diff;
pub use odds::{Odds, OddsRequest};
pub use tree::Branches;
