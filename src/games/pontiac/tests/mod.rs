//! Each rule on both sides of its limit. Dice are given in the order that they are rolled.

mod helpers;
mod whole_games;

mod activity;
mod aftermath;
mod auto_battle;
mod battle;
mod bot;
mod commanders;
mod compose;
mod correction;
mod encounters;
mod forts;
mod merging;
mod movement;
mod news;
mod picking;
mod reading;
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
