//! The rules. `dispatch` hands each command to its chapter, and `sequence` says what comes next.

mod correction;
mod dispatch;
mod sequence;
mod victory;

// What several chapters share.
mod losses;
mod phrases;
mod politics;
mod questions;

// The chapters, in the order of play. A side rolls for its activations.
mod command_table;

// It forms a force.
mod activation;
mod force;

// The force moves.
mod batteaux;
mod movement;
mod routes;
mod traveller;

// Or it goes by sea.
mod expedition;
mod shipping;

// A battle is fought.
mod battle;
mod battle_choices;
mod fire;
mod ratings;
mod retreat;
mod woodcraft;

// Sites are besieged, taken or raided.
mod aftermath;
mod capture;
mod raiding;
mod siege;

// Allies and new units come.
mod alliance;
mod reinforcements;

// The units are fed and housed.
mod forage;
mod supply;
mod winter;

// The year ends.
mod interphase;

pub use phrases::points;
pub use traveller::{Means, Traveller};
pub use victory::verdict;

use crate::{engine::part, games::montcalm::scenario::Montcalm};

impl part::NoSecrets for Montcalm {}
