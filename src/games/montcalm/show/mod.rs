//! What a player sees and reads.

mod board;
mod board_facts;
mod board_overlays;
mod labels;
mod labels_corrections;
mod sheets;
mod sheets_battle;
mod sheets_briefing;
mod sheets_charts;
mod sheets_charts_combat;
mod sheets_roster;
mod sheets_score;
mod story;
mod story_battle;
mod story_moves;
mod view;
mod view_schema;

// What those share with previews.
mod forecast;
mod odds;
mod phrases;
mod risks;

pub use phrases::{itemised, means_of, shifts, standing};
pub use risks::chance_of;
