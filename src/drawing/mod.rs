//! Turns a ruleset's board into drawing units ([`lay_out`]) and then into a picture ([`svg`], [`png`]).
//! Nothing here knows any one game.

mod backdrop;
mod geography;
mod geometry;
mod hex_outlines;
mod hulls;
mod layout;
mod overlays;
mod picture;
mod projection;
mod raster;
mod spelling;
mod spreading;
mod squeezing;
#[cfg(test)]
mod tests;
mod typeface;

pub use layout::{Drawn, lay_out};
pub use picture::svg;
pub use raster::{PNG_WIDTHS, png};
