//! What a player sees and reads.

mod board;
mod labels;
mod phrases;
mod sheets;
mod story;
mod view;
mod view_battle;
mod view_forces;
mod view_levies;
mod view_navy;
