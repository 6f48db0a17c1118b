//! The use cases: create, join, submit, read, audit and branch.
//!
//! Each layer uses only those before it:
//!
//! 1. `judging`: a position and a command give events. It has no I/O.
//! 2. `log`: a game's stored entries, who may see what of them, and rebuilding.
//! 3. `games`: the games in memory, and a caller's visit to one.
//! 4. `read`: every answer that stores nothing.
//! 5. `write`: everything that stores, through one `append`.
//!
//! `byte_cache`, `catalogue`, `error`, `limits` and `shares` serve every layer from `log` up. `verification` needs no
//! store.

#[cfg(feature = "service")]
pub mod byte_cache;
pub mod catalogue;
#[cfg(feature = "service")]
mod error;
#[cfg(feature = "service")]
mod games;
pub mod judging;
#[cfg(feature = "service")]
pub mod limits;
#[cfg(feature = "service")]
mod log;
#[cfg(feature = "service")]
pub mod read;
#[cfg(feature = "service")]
pub mod shares;
pub mod verification;
#[cfg(feature = "service")]
pub mod write;

#[cfg(feature = "service")]
pub use {
    error::{Error, Result, guarded},
    games::{CacheBounds, Inbox, Referee, Tuning, Visit, WebhookHost, WebhookPolicy},
};
