//! Each rule on both sides of its limit. Dice are given in the order that they are rolled.

mod helpers;
mod whole_games;

mod battle;
mod battle_cards;
mod bot;
mod capacity;
mod cards;
mod compose;
mod control;
mod correction;
mod dealing;
mod effects;
mod events;
mod examples;
mod losses;
mod modifiers;
mod movement;
mod operations;
mod picking_up;
mod ports;
mod reaction;
mod reading;
mod refitting;
mod reinforcements;
mod retreat;
mod sailing;
mod scenario;
mod secrets;
mod sequence;
mod show;
mod standing_pass;
mod supply;
mod transport;
mod victory;
mod winter;
