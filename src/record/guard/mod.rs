//! Guarded games: keys, signed commands and witnessed dice. See "Guarded games" in `docs/record.md`.

mod check;
mod entry;
mod expected;
mod keys;
mod panel;
mod report;
mod requests;
mod senders;
#[cfg(test)]
#[cfg(feature = "service")]
mod vectors;

pub use check::GuardCheck;
pub use expected::ExpectedKey;
#[cfg(feature = "service")]
pub use keys::is_usable;
pub use keys::{Keys, WitnessKeys};
#[cfg(feature = "service")]
pub use panel::WITNESS_LINKS;
pub use panel::{Answer, MOST_WITNESSES, Panel};
pub use report::GuardReport;
#[cfg(feature = "service")]
pub use requests::{WitnessLink, Witnessed};
