//! The rules. `dispatch` hands each command to its chapter, and `sequence` says what comes next.

mod correction;
mod dispatch;
mod listing;
mod other_kinds;
mod secrets;
mod sequence;
mod victory;

// What several chapters share.
mod barriers;
mod checks;
mod combatants;
mod fleets;
mod placing;
mod scoring;
mod seniority;

// The chapters, in the order of play. A year opens.
mod appointments;
mod upgrades;
mod winter;

// A season's muster brings men and allies.
mod manpower;
mod natives;

// The sides make their choices at it.
mod blockade;
mod purchases;
mod regiments;
mod shipbuilding;

// The muster closes.
mod arrivals;
mod commerce;
mod reckoning;

// The sides plan a month.
mod naval_plans;
mod orders;
mod organisation;
mod sorties;
mod supply_lines;
mod transfers;

// Forces move, a week at a time.
mod marching;
mod routes;

// They take places, and are fed.
mod conquest;
mod forage;
mod hunger;
mod supply;

// Enemies meet.
mod contact;
mod turnout;

// The battle is fought.
mod ambush;
mod battle;
mod combat;
mod sea_battle;
mod tabletop;

// It is over.
mod aftermath;
mod retreat;

pub use ambush::guard_of;
pub use appointments::LOWEST_RANK;
pub use barriers::Barriers;
pub use combat::BETTER_COMMANDER;
pub use commerce::GUN_VALUE_PER_BLOCK;
pub use contact::Chooser;
pub use correction::{MOST_HALF_POINTS, MOST_MEN};
#[cfg(test)]
pub use manpower::Pool;
#[cfg(test)]
pub use placing::NewUnit;
pub use reckoning::{SAVED_PER_CONVOY, privateer_toll};
pub use regiments::{SIZES, VOLUNTEER_SEASONS};
pub use sea_battle::GUNS_PER_POINT_OF_SCORE;
pub use seniority::initiative_under;
pub use sequence::{STEPS, Step};
pub use supply::{HEAVIEST_LOAD, Trace};
pub use upgrades::upgraded;
pub use victory::BRITISH_VICTORY;
