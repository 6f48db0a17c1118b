//! The position, what can be sent, and what can happen. Nothing here judges or rolls.

mod apply;
mod command;
mod event;
mod invariants;
mod state;

pub use command::{Command, Correction};
pub use event::Event;
pub use state::{Ambush, State};
