//! Each rule on both sides of its limit. Dice are given in the order that they are rolled.

mod helpers;
mod whole_games;

mod activity;
mod aftermath;
mod auto_battle;
mod battle;
mod commanders;
mod compose;
mod correction;
mod decisions;
mod encounters;
mod forts;
mod help;
mod merging;
mod movement;
mod news;
mod picking;
mod reading;
mod recovery;
mod routes;
mod scenario;
mod setup;
mod setup_limits;
mod ships;
mod show;
mod sorties;
mod squalls;
mod tabletop;
mod uprising;
mod victory;
