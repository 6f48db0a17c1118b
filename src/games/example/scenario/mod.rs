//! What a game is set up with: the document, its check, and the form that the rules read.

mod check;
mod document;
mod prepared;

#[cfg(test)]
pub use document::Options;
pub use document::{Fate, Ground, MOST_DAYS};
pub use prepared::{Example, Place, Places, Side};
