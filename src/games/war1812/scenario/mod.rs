//! What a game is set up with: the document, its check, and the form that the rules read.

mod calendar;
mod check;
mod check_map;
mod check_names;
mod check_roster;
mod check_tables;
mod document;
mod document_map;
mod document_roster;
mod document_tables;
mod indexes;
mod map;
mod prepared;
mod roster;
mod side;
mod terms;

pub use calendar::{Date, Day, FIRST_YEAR, MONTHS_PER_SEASON, Month, Season};
#[cfg(test)]
pub use document::Options;
pub use document_map::{Country, LinkKind, PlaceKind};
pub use document_roster::{ListedCommander, ListedUnit};
pub use document_tables::ListedNation;
pub use indexes::{
    Arrival, Class, FirstShip, Historical, Link, Links, Nation, Place, Places, Region, Waters, WatersSet,
};
pub use map::{
    COASTAL_MILES_PER_DAY, DOWNSTREAM_MILES_PER_DAY, MOST_WATERS, Map, Path, ROAD_MILES_PER_DAY, TICKS_PER_DAY,
    UNREACHABLE, UPSTREAM_MILES_PER_DAY, WILDERNESS_MILES_PER_DAY, Way,
};
pub use prepared::War1812;
pub use roster::Listed;
pub use side::Side;
pub(super) use terms::words;
pub use terms::{Morale, Quality, Service, Troops};
