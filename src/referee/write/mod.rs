//! Everything that stores. Each use case judges first, and then goes through the one `append`.
//! Dry runs and `compose` are here too, since they take the same path as far as the dice.

mod admission;
mod append;
mod bots;
mod branch;
mod compose;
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
pub use compose::{Composition, Draft};
pub use create::NewGame;
pub use join::{JoinRequest, Joined, NewToken};
pub use opening::Created;
pub use submit::{Acceptable, Accepted};
