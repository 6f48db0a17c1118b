//! Settling disputes: audits, exports, imports, single rolls and luck.

mod audit;
mod chance;
mod export;
mod import;
mod luck;
mod replay;
mod rolls;

pub use audit::{Audit, Verdict, verify};
pub use export::ExportDocument;
pub(super) use export::{export, inherited_secrets};
pub use luck::Luck;
pub use rolls::{RollFilter, RollReport, Rolls};
