//! What a game is set up with: the document, its check, and the form that the rules read.

mod calendar;
mod check;
mod check_calendar;
mod check_cards;
mod check_causes;
mod check_map;
mod check_roster;
mod check_tables;
mod deck;
mod document;
mod document_cards;
mod document_effects;
mod document_map;
mod document_roster;
mod document_setup;
mod document_tables;
mod indexes;
mod map;
mod opening;
mod prepared;
mod roster;
mod side;

pub use calendar::{Season, Turn};
#[cfg(test)]
pub use document::{Components, Options};
pub use document_cards::{CardKind, CardText, Cause};
pub use document_effects::{Effect, Stance};
pub use document_map::{Lake, LinkKind, Space, Terrain};
pub use document_roster::{Class, Rig, TroopKind};
pub use document_tables::{CombatResult, ResultRow};
pub use indexes::{Card, Cards, Place, Places, Unit, Units};
pub use prepared::Madison;
pub use roster::{Alliance, Role};
pub use side::Side;
