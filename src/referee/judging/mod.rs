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
#[cfg(feature = "service")]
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
#[cfg(feature = "service")]
mod tests;
mod undo;

pub use audit::{Audit, Verdict};
pub use auditor::Auditor;
pub use position::Ruleset;
#[cfg(feature = "service")]
pub use {
    command::{Handover, Opening, Parent, ServiceCommand},
    containment::{Panicked, contain_panics},
    decision::decide,
    draft::Decision,
    event::{GameResult, ServiceEvent},
    live_dice::LiveDice,
    order::{Order, summarise_problems},
    position::{Holder, Position, Status},
    seating::{SeatKind, Seating, seat_named, seats_of},
    undo::UNDO_DEPTH,
};
