//! The rules. `dispatch` hands each command to its chapter, and `sequence` says what comes next.

mod correction;
mod dispatch;
mod secrets;
mod sequence;
mod victory;

// The chapters, in the order of play. Orders are written.
mod orders;

// Cards come up, and men are picked.
mod decks;
mod men;

// They move.
mod keeping_off;
mod listed_moves;
mod movement;
mod room;
mod section_move;
mod terrain;

// They fight.
mod fire;
mod melee;
mod wounds;

// They flee, and come back.
mod morale;
mod rally;

// The turn ends.
mod rescue;

pub use fire::{Loading, is_hasty};
pub use keeping_off::Leeway;
pub use men::what_it_allows;
pub use orders::{legal_orders, orders_for_all};
pub use rally::BOXES_LOST_BY_FAILING;
pub use section_move::March;
pub use wounds::counted_boxes;
