//! Turns a ruleset's board into drawing units ([`lay_out`]) and then into a picture ([`svg`]).
//! Nothing here knows any one game.

mod geography;
mod geometry;
mod layout;
mod picture;
mod projection;
mod spreading;
mod squeezing;
#[cfg(test)]
mod tests;

pub use layout::{Drawn, lay_out};
pub use picture::svg;
