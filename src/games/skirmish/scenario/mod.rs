//! What a game is set up with: the document, its check, and the form that the rules read.

mod check;
mod check_revision;
mod check_roster;
mod check_table;
mod document;
mod document_roster;
mod document_rules;
mod document_table;
mod enclosure;
mod indexes;
mod prepared;
mod roster;
mod side;

// The table's geometry, in whole tenths of an inch. Give it only points on or near the table, whose
// size keeps every product within an `i64`.
mod bounds;
mod compass;
mod distance;
mod leg;
mod outline;
mod oval;

pub use compass::{around, bearing, fanning_out};
pub use distance::{
    INCH, Inches, distance_rounded_up, distance_squared, is_nearer, is_within, nearest_whole_inches, square, toward,
};
#[cfg(test)]
pub use document::Options;
pub use document::{EndCard, MOST_TURNS};
pub use document_roster::Troops;
pub use document_rules::LossTable;
pub use document_table::{Feature, FeatureKind, Outline};
pub use indexes::{ActionCards, Man, Men, Sheet, Terrain, Terrains};
pub use leg::{Leg, legs, onward, path_length};
pub use oval::oval;
pub use prepared::Skirmish;
pub use side::Side;
