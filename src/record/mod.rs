//! The format `orderly/1`: entries, seals, the hash chain, receipts and exports. See `docs/record.md`.

pub mod canonical;
mod dice_check;
mod dice_events;
mod entry;
mod export;
mod findings;
mod receipt;
pub mod seal;
pub mod text;
#[cfg(test)]
mod vectors;
mod verifier;

pub use dice_check::Proof;
pub use dice_events::{Commitment, DiceEvent, DiceMode, DiceState, RollRecord};
pub use entry::Entry;
pub use export::Export;
pub use findings::{Check, Finding, Findings, Gap};
pub use receipt::{Receipt, Signer};
pub use verifier::Verifier;

pub const FORMAT: &str = "orderly/1";
