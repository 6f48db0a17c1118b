//! What a player sees and reads.

mod board;
mod labels;
mod phrases;
mod sheets;
mod story;
mod view;
mod view_schema;
