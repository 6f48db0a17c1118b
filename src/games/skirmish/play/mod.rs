//! The rules. `dispatch` hands each command to its chapter, and `sequence` says what comes next.

mod correction;
mod dispatch;
mod secrets;
mod sequence;
mod victory;

// The chapters, in the order of play. The blank lines stop rustfmt from sorting them.
mod orders;

mod decks;
mod men;

mod keeping_off;
mod movement;
mod terrain;

mod fire;
mod melee;
mod wounds;

mod morale;
mod rally;

mod rescue;

pub use fire::Loading;
pub use men::what_it_allows;
pub use orders::legal_orders;
pub use wounds::counted_boxes;
