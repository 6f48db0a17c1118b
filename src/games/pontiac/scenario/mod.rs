//! What a game is set up with: the document, its check, and the form that the rules read.

mod check;
mod check_map;
mod check_names;
mod check_roster;
mod document;
mod document_map;
mod document_roster;
mod document_tables;
mod indexes;
mod map;
mod prepared;
mod roster;
mod routes;
mod seats;
mod side;

#[cfg(test)]
pub use document::Options;
pub use document_map::{Means, PlaceKind};
pub use document_roster::{Ship, UnitKind};
pub use document_tables::{BattleResult, Guns, PlacementLimits, Squall};
pub use indexes::{Area, Areas, Force, Place, Places, Unit};
pub use prepared::Pontiac;
pub use roster::{COMPANY_LOAD, SMALLEST_COMPANY};
pub use routes::{Route, WHOLE_LINK};
pub use seats::{Role, SEATS};
pub use side::Side;
