//! What a game is set up with: the document, its check, and the form that the rules read.

mod check;
mod check_links;
mod check_map;
mod check_roster;
mod check_setup;
mod check_tables;
mod distances;
mod document;
mod indexes;
mod map;
mod prepared;
mod roster;
mod tables;

pub use distances::Distances;
pub use document::{CommandResult, D10, ReinforcementRow, Season, Side, SiteKind, Terrain, UnitKind, WaterKind};
#[cfg(test)]
pub use document::{Components, Module, Options};
pub use indexes::{MOST_PLACES, Piece, Pieces, Place, Site, Sites};
pub use map::{Ground, Link};
pub use prepared::Montcalm;
pub use roster::Role;
