//! What a player sees and reads.

mod board;
mod labels;
mod sheet;
mod story;
mod view;
mod view_forces;
mod view_levies;
mod view_navy;
mod wording;
