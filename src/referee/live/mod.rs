//! The games in play, and everything that writes.

mod append;
mod bots;
mod create;
mod credentials;
mod games;
mod join;
mod stream;
mod submit;

pub(super) use append::Birth;
pub(super) use bots::Bots;
pub(super) use create::complete_seating;
pub use create::{Created, NewGame};
pub(super) use credentials::{find_token, new_game_id};
pub(super) use games::{Game, Games, Now};
pub use join::{JoinRequest, Joined, NewToken};
pub use submit::{Acceptable, Accepted, Submission};
