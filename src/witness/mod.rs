//! `orderly witness`: a client that lends its own chance to guarded games, and signs for one history of each.
//!
//! It holds no token, and sees only what a spectator sees.

mod oath;
mod remote;
mod vigil;

pub use oath::{Assignment, Oath};
pub use remote::client;
pub use vigil::{Ending, Vigil};
