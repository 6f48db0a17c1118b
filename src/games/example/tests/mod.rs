//! Each rule on both sides of its limit. Dice are given in the order that they are rolled.

mod helpers;
mod whole_games;

mod ambush;
mod compose;
mod correction;
mod revisions;
mod riding;
mod scenario;
