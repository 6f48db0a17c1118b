//! What a game is set up with: the document, its check, and the form that the rules read.

mod bearings;
mod check;
mod check_links;
mod check_map;
mod check_roster;
mod check_setup;
mod check_tables;
mod distances;
mod document;
mod document_amendable;
mod document_calendar;
mod document_map;
mod document_options;
mod document_roster;
mod document_tables;
mod indexes;
mod map;
mod prepared;
mod roster;
mod side;
mod tables;

pub use distances::Distances;
#[cfg(test)]
pub use document::Components;
pub use document_calendar::Season;
pub use document_map::{SiteKind, Terrain, WaterKind};
#[cfg(test)]
pub use document_options::{Module, Options};
pub use document_roster::UnitKind;
pub use document_tables::{CommandResult, D10, ReinforcementRow};
pub use indexes::{MOST_PLACES, Piece, Pieces, Place, Site, Sites};
pub use map::{Ground, Link};
pub use prepared::Montcalm;
pub use roster::{Leadership, Role};
pub use side::Side;
