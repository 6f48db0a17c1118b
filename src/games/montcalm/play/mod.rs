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
mod alarm;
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

// Allies, forts and new units come.
mod alliance;
mod building;
mod reinforcements;

// The units are fed and housed.
mod forage;
mod supply;
mod winter;

// The year ends.
mod interphase;

pub use battle::NOMINAL_GARRISON_HITS;
pub use capture::{Fate, SHIFTS_FOR_A_MASSACRE};
pub use fire::Shot;
pub use forage::Lodging;
pub use interphase::{FAVOUR_AT_THE_END, FAVOUR_FOR_A_SMALL_LEAD};
pub use phrases::{in_points, points};
pub use raiding::{LEADER_MODIFIER, RaidResult, SHIFTS_FOR_A_RAID};
pub use routes::{Route, Way};
pub use traveller::{Means, Stop, Traveller};
pub use victory::verdict;

use crate::{engine::part, games::montcalm::scenario::Montcalm};

impl part::NoSecrets for Montcalm {}
