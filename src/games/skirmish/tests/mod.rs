//! Each rule on both sides of its limit. Dice are given in the order that they are rolled.

mod helpers;
mod whole_games;

mod bot;
mod compose;
mod correction;
mod decks;
mod fire;
mod geometry;
mod keeping_off;
mod melee;
mod men;
mod morale;
mod movement;
mod orders;
mod rally;
mod reading;
mod rescue;
mod revisions;
mod room;
mod scenario;
mod secrets;
mod section_move;
mod terrain;
mod wounds;
