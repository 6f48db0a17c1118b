//! What a game is set up with: the document, its check, and the form that the rules read.

mod calendar;
mod check;
mod check_forces;
mod check_map;
mod check_tables;
mod document;
mod document_forces;
mod document_map;
mod document_tables;
mod map;
mod prepared;
mod roster;
mod terms;

pub use calendar::{Date, Day, FIRST_YEAR, Month, Season};
#[cfg(test)]
pub use document::Options;
pub use document_forces::{ListedCommander, ListedUnit};
pub use document_map::{Country, LinkKind, PlaceKind};
pub use document_tables::ListedNation;
pub use map::{Link, Links, MOST_WATERS, Map, Path, Place, Places, TICKS_PER_DAY, UNREACHABLE, Waters, WatersSet, Way};
pub use prepared::War1812;
pub use roster::{Arrival, Class, FirstShip, Historical, Listed, Nation, Region};
pub(super) use terms::words;
pub use terms::{Morale, Quality, Service, Side, Troops};
