//! From a position and a command to events, and from a log back to a position.
//!
//! It has no I/O and knows no particular game. Live play, dry runs and audits all call [`decide`].

mod audit;
mod auditor;
mod command;
mod comparison;
mod containment;
mod decision;
mod dice;
mod draft;
mod entry_facts;
mod event;
mod folding;
mod guessing;
mod live_dice;
mod opening;
mod order;
mod position;
mod replay;
mod rerun;
mod seating;
mod serving;
pub mod stand_ins;
#[cfg(test)]
mod tests;
mod undo;

pub use audit::{Audit, Verdict};
pub use auditor::Auditor;
pub use command::{Handover, Opening, Parent, ServiceCommand};
pub use containment::{Panicked, contain_panics};
pub use decision::decide;
pub use dice::OutcomeTable;
pub use draft::Decision;
pub use event::{GameResult, ServiceEvent};
pub use live_dice::LiveDice;
pub use order::{Order, summarise_problems};
pub use position::{Holder, Position, Ruleset, Status};
pub use seating::{SeatKind, Seating, seat_named, seats_of};
pub use undo::UNDO_DEPTH;
