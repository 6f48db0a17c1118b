//! The scenario document and the options. The limits in their schemas are enforced before `check`.

mod amendable;
mod calendar;
mod components;
mod forces;
mod geography;
mod options;
mod side;
mod tables;

pub use amendable::{AllianceTable, Amendable, CrossingTable, PlunderTable, SiegeTable, SupplyTable, WallsTable};
pub use calendar::{Calendar, Season};
pub use components::Components;
pub use forces::{Leader, Tribe, UnitKind};
pub use geography::{Hex, OffMapBox, SiteKind, SiteSpec, Terrain, WaterKind};
#[cfg(test)]
pub use options::Module;
pub use options::Options;
pub use side::Side;
pub use tables::{
    CombatTable, CommandResult, CommandTable, D10, ForageTable, MovementTable, Politics, RaidTable, ReinforcementRow,
    ReinforcementTable, ScoutingTable,
};
