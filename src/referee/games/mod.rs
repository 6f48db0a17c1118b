//! The games in memory, and a caller's visit to one.

mod cache;
pub mod credentials;
mod game;
mod loading;
mod pool;
mod referee;
mod visit;

pub use game::{Game, HeldGame, LatestCommit};
pub use referee::{CallToBots, OpenError, Referee};
pub use visit::{BAD_TOKEN, NO_TOKEN, SeenPosition, Visit};
