//! From a position and a command to events. No I/O: live play, dry runs and audits all come through here.

mod command;
mod decision;
mod dice;
mod event;
mod folding;
mod position;
#[cfg(test)]
mod tests;
mod undo;

pub use command::{Handover, Opening, Order, Parent, SeatKind, Seating, ServiceCommand, seats_of};
pub use decision::{Decision, decide};
pub use dice::{Dice, LiveDice, ReplayedDice};
pub use event::{GameResult, ServiceEvent};
pub use position::{Holder, Position, Status};
