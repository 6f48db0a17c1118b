//! The rules. `dispatch` hands each command to its chapter, and `sequence` says what comes next.

mod correction;
mod dispatch;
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

// The sides plan a month.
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

pub use barriers::Barriers;
pub use commerce::{SAVED_PER_CONVOY, privateer_toll};
#[cfg(test)]
pub use contact::Chooser;
#[cfg(test)]
pub use manpower::Pool;
#[cfg(test)]
pub use placing::NewUnit;
#[cfg(test)]
pub use sequence::{STEPS, Step};
pub use supply::Trace;
