//! The position, what can be sent, and what can happen. Nothing here judges or rolls.

mod apply;
mod command;
mod event;
mod invariants;
mod order;
mod record;
mod state;

pub use command::{Command, Correction, ManOrder, Path, SectionOrder};
pub use event::{Cause, Event};
pub use order::Order;
pub use record::{Record, Status};
pub use state::{ActionPhase, Phase, State};
