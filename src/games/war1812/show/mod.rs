//! What a player sees and reads.

mod board;
mod board_facts;
mod board_overlays;
mod labels;
mod labels_corrections;
mod naval_plans;
mod phrases;
mod sheets;
mod sheets_battle;
mod sheets_briefing;
mod sheets_charts;
mod sheets_orders;
mod sheets_roster;
mod sheets_score;
mod sheets_tables;
mod story;
mod story_battle;
mod story_forces;
mod story_rolls;
mod view;
mod view_battle;
mod view_forces;
mod view_levies;
mod view_navy;

pub use phrases::{PURCHASES, figure, men, piece_id, points, result_words, training_words, victory_points};
