//! From a position and a command to events, and from a log back to a position.
//!
//! It has no I/O and knows no particular game. Live play, dry runs and audits all call [`decide`].

mod absence;
mod act;
mod agreeing;
mod allowance;
mod applying;
mod audit;
mod auditor;
mod clock;
mod command;
mod comparison;
mod containment;
mod decision;
mod dice;
mod draft;
mod entry_facts;
mod event;
mod folding;
mod guard;
mod guessing;
mod holder;
mod live_dice;
mod notable;
mod opening;
mod order;
mod position;
mod proposal;
mod recollections;
mod replay;
mod rerun;
mod seating;
mod serving;
mod snapshot;
pub mod stand_ins;
#[cfg(test)]
mod tests;
mod undo;
mod witnessing;

pub use allowance::{CLOSING_ENTRIES, MOST_ENTRIES, Urgency};
pub use audit::{Audit, Verdict};
pub use auditor::Auditor;
pub use clock::{Clock, timestamp};
pub use command::{Handover, Opening, Parent, ServiceCommand, TimeClaim, Witnessing};
pub use containment::{Panicked, contain_panics};
pub use decision::decide;
pub use dice::OutcomeTable;
pub use draft::Decision;
pub use event::{GameResult, ServiceEvent};
pub use guard::Deferred;
pub use holder::Holder;
pub use live_dice::LiveDice;
pub use order::{Order, summarise_problems};
pub use position::{Position, Ruleset, Status};
pub use proposal::Proposal;
pub use recollections::Recollections;
pub use rerun::outcome_table;
pub use seating::{SeatKind, Seating, seat_named, seats_of};
pub use undo::UNDO_DEPTH;
