//! The position, what can be sent, and what can happen. Nothing here judges or rolls.

mod apply;
mod apply_combat;
mod apply_pieces;
mod command;
mod event;
mod invariants;
mod move_order;
mod queries;
mod state;
mod task;

pub use command::{Command, Correction, Ending};
pub use event::{Event, Loss, Voyage};
pub use move_order::MoveOrder;
pub use state::{Location, State, Step};
pub use task::{Battle, Force, Purpose, Stage, Task, Victory};
