//! The rules. `dispatch` hands each command to its chapter, and `sequence` says what comes next.

mod correction;
mod dispatch;
mod secrets;
mod sequence;
mod victory;

// What several chapters share.
mod forced_choices;
mod next;
mod pieces;
mod questions;

// The chapters, in the order of play. First, the start of the game.
mod setup;

// The start of a turn.
mod reinforcements;

// The deal.
mod dealing;

// A card play.
mod cards;
mod causes;
mod choices;
mod effects;
mod events;
mod operations;
mod reaction;
mod refitting;
mod standing_orders;
mod standing_pass;

// Any force's move.
mod movement;
mod picking_up;
mod range;

// By land.
mod marching;
mod routes;

// By water.
mod capacity;
mod sailing;
mod transport;

// A battle.
mod battle;
mod battle_cards;
mod combat;
mod forecast;
mod losses;
mod modifiers;
mod port_attack;
mod retreat;

// What follows from where the units stand.
mod control;
mod ports;
mod scoring;
mod supply;

// The end of a year.
mod winter;

pub use choices::EventPlay;
pub use combat::CombatTable;
pub use correction::GREATEST_LEAD;
pub use events::CAMPAIGN_POINTS;
pub use modifiers::{FORT_RAISES_CLASS, HEAVIER_VESSELS, Lineup, MORE_HULLS, TWICE_THE_HULLS};
pub use routes::{Budget, Path};
pub use sailing::LEG_COST;
pub use transport::{EMBARKING_COST, LANDING_COST, OPPOSED_LANDING_COST, landing_cost};
pub use victory::winner_on_points;
pub use winter::QUARTERS_IN_RUINS;
