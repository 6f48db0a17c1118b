//! The rules. `dispatch` hands each command to its chapter, and `sequence` says what comes next.

mod correction;
mod dispatch;
mod secrets;
mod sequence;
mod victory;

// The chapters, in the order of play.
mod ambush;
mod riding;

pub use riding::LEAST_TO_FORD;
