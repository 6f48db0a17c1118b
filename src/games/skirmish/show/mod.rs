//! What a player sees and reads.

mod board;
mod board_facts;
mod board_overlays;
mod labels;
mod labels_march;
pub mod odds;
pub mod phrases;
mod reach;
mod sheets;
mod sheets_battle;
mod sheets_briefing;
mod sheets_charts;
mod sheets_hand;
mod sheets_orders;
mod sheets_roster;
mod sheets_score;
mod story;
mod view;
