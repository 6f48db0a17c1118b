//! Everything that stores. Each use case judges first, and then goes through the one `append`.

mod admission;
mod append;
mod bots;
mod branch;
mod create;
mod import;
mod join;
mod judged;
mod opening;
mod retries;
mod startup;
mod submit;
#[cfg(test)]
mod tests;

pub use admission::Submission;
pub use branch::NewBranch;
pub use create::NewGame;
pub use join::{JoinRequest, Joined, NewToken};
pub use opening::Created;
pub use submit::{Acceptable, Accepted};
