//! What a game is set up with: the document, its check, and the form that the rules read.

mod check;
mod check_army;
mod check_map;
mod document;
mod document_army;
mod document_map;
mod document_tables;
mod map;
mod prepared;
mod roster;
mod routes;
mod seats;

#[cfg(test)]
pub use document::Options;
pub use document_army::{Ship, UnitKind};
pub use document_map::{Means, PlaceKind};
pub use document_tables::{BattleResult, Guns, PlacementLimits, Squall};
pub use map::{Area, Areas, Place};
pub use prepared::{Pontiac, Side};
pub use roster::{COMPANY_LOAD, Force, SMALLEST_COMPANY, Unit};
pub use routes::Route;
pub use seats::{Role, SEATS};
