//! What a player sees and reads.

mod board;
mod labels;
mod story;
mod view;
