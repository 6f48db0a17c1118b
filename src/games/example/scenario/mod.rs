//! What a game is set up with: the document, its check, and the form that the rules read.

mod check;
mod document;
mod indexes;
mod prepared;
mod side;

#[cfg(test)]
pub use document::Options;
pub use document::{Fate, Ground, MOST_DAYS};
pub use indexes::{Place, Places};
pub use prepared::Example;
pub use side::Side;
