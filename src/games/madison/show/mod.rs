//! What a player sees and reads.

mod board;
mod board_facts;
mod board_overlays;
mod labels;
pub mod phrases;
mod phrases_cards;
pub mod phrases_units;
mod sheets;
mod sheets_battle;
mod sheets_briefing;
mod sheets_charts;
mod sheets_hand;
mod sheets_orders;
mod sheets_roster;
mod sheets_score;
mod sheets_standing_orders;
mod story;
mod story_battle;
mod story_control;
mod story_units;
mod view;
mod view_schema;
