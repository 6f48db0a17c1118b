//! What a player sees and reads.

mod board;
mod labels;
mod position;
mod story;
mod view;
mod wording;
