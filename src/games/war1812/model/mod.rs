//! The position, what can be sent, and what can happen. Nothing here judges or rolls.

mod apply;
mod apply_battle;
mod apply_forces;
mod apply_movement;
mod apply_navy;
mod apply_regrouping;
mod battle;
mod command;
mod commander;
mod event;
mod force;
mod invariants;
mod names;
mod navy;
mod points;
mod position;
mod queries;
mod report;
mod state;
mod terms;
mod titles;
mod waterways;

pub use battle::{Battle, Site, Sprung, Wait};
pub use command::{Command, Correction};
pub use commander::{Commander, Post};
pub use event::Event;
pub use force::{Aim, Force, Line, Source, Unit};
pub use navy::{NavalPlan, Navy, Ship, ShipOrigin, ShipStatus, Sortie};
pub use points::{Points, in_halves, in_whole_points};
pub use position::{Leg, Position};
pub use report::{Loss, Report};
pub use state::{Courier, LedgerEntry, Manpower, Phase, Recruits, State};
pub use terms::{
    CommanderNo, CourierNo, ForceNo, Halt, Order, Purchase, Reason, ShipNo, Stage, Stratagem, Task, Training, UnitNo,
};
pub use titles::{office, rating_title, title_of_officer};
