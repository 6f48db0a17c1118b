//! What a player sees and reads.

mod board;
mod labels;
mod sheets;
mod story;
mod view;
