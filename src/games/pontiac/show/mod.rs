//! What a player sees and reads.

mod board;
mod board_batteaux;
mod board_facts;
mod board_overlays;
mod labels;
mod labels_corrections;
mod odds;
mod phrases;
mod sheets;
mod sheets_battle;
mod sheets_briefing;
mod sheets_charts;
mod sheets_charts_battle;
mod sheets_charts_forts;
mod sheets_roster;
mod sheets_score;
mod story;
mod story_battle;
mod view;
mod view_schema;

pub use self::{
    odds::Odds,
    phrases::{link_words, links, modifier_words},
};
