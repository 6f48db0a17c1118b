//! The rules. `dispatch` hands each command to its chapter, and `sequence` says what comes next.

mod correction;
mod dispatch;
mod sequence;
mod victory;

// What several chapters share.
mod losses;
mod politics;
mod question;
mod wording;

// The chapters, in the order of play.
mod command_table;

mod activation;
mod force;

mod batteaux;
mod movement;
mod routes;
mod traveller;

mod expedition;
mod shipping;

mod battle;
mod battle_choices;
mod fire;
mod ratings;
mod retreat;
mod woodcraft;

mod aftermath;
mod capture;
mod raiding;
mod siege;

mod alliance;
mod reinforcement;

mod forage;
mod supply;
mod winter;

mod interphase;

pub use traveller::{Means, Traveller};
pub use victory::verdict;
pub use wording::points;

impl crate::engine::part::NoSecrets for super::scenario::Montcalm {}
