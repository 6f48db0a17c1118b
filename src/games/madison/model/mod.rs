//! The position, what can be sent, and what can happen. Nothing here judges or rolls.

mod apply;
mod card_play;
mod command;
mod event;
mod invariants;
mod moving;
mod queries;
mod standing_orders;
mod state;

pub use card_play::{Approach, Battle, Force, Hindrance, Operations};
pub use command::{Command, Correction, Ids};
pub use event::{CardUse, Event, Placement};
pub use standing_orders::{Lead, StandingOrders};
pub use state::{Awaited, Decision, Ending, GameResult, StandingPass, State, Whereabouts, Works};
