//! The position, what can be sent, and what can happen. Nothing here judges or rolls.

mod apply;
mod apply_correction;
mod apply_supplies;
mod batteaux;
mod battle;
mod changes;
mod command;
mod event;
mod invariants;
mod queries;
mod state;

pub use batteaux::Batteaux;
pub use battle::{Battle, BattleKind, BattleNumber, Loss, Pending, Report};
pub use command::{Command, Correction, UnitIds};
pub use event::{Event, FortLoss};
#[cfg(test)]
pub use state::{AreaState, PlaceState, UnitState};
pub use state::{FortStatus, HIGHEST_INDEX, Phase, Stance, State};
