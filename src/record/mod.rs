//! The formats `orderly/1` and `orderly/2`: entries, seals, the hash chain, signatures, witnesses and exports. See
//! `docs/record.md`.

pub mod canonical;
mod dice_check;
mod dice_events;
mod entry_form;
mod export;
mod findings;
pub mod guard;
#[cfg(feature = "service")]
pub mod integrity;
#[cfg(feature = "service")]
mod new_entry;
mod part;
mod receipt;
pub mod seal;
pub mod signature;
#[cfg(feature = "service")]
mod signer;
mod stored_entry;
pub mod strict;
pub mod text;
#[cfg(test)]
mod vectors;
mod verifier;

pub use dice_events::{Commitment, DiceEvent, DiceMode, DiceState, RollRecord};
pub use export::Export;
pub use findings::{Check, Finding, Findings, Gap};
pub use part::{Author, Part};
pub use receipt::Receipt;
pub use stored_entry::{Damage, StoredEntry};
pub use verifier::Verifier;
#[cfg(feature = "service")]
pub use {
    dice_check::Proof,
    new_entry::{NewEntry, WrittenEntry},
    signer::Signer,
};
