//! Orderly, a referee for five North American wargames that anyone can check.
//!
//! As a library it plays the games in memory, and checks their exported records. Start with
//! [`ruleset`] and [`Game`], or with [`verify`]. The default feature `service` adds the HTTP
//! service and the command line.
//!
//! ```
//! use serde_json::json;
//!
//! let scenario = orderly::ruleset("pontiac")?.scenario("deployed", json!({}))?;
//! let mut game = scenario.start(7);
//! while let Some(&seat) = game.waiting().first() {
//!     let command = game.ask_bot(seat)?.expect("an awaited seat has a move");
//!     game.play(seat, &command)?;
//! }
//! assert!(game.outcome().is_some());
//! # Ok::<(), orderly::Error>(())
//! ```

#![warn(missing_docs)]
#![cfg_attr(
    not(feature = "service"),
    allow(dead_code, unused_imports, reason = "much is there for the service, whose build finds what nobody uses")
)]

#[cfg(feature = "service")]
mod api;
#[cfg(feature = "service")]
mod cli;
mod dice;
#[cfg(feature = "service")]
mod drawing;
mod engine;
mod games;
mod library;
mod record;
mod referee;
#[cfg(feature = "service")]
mod store;
#[cfg(feature = "service")]
mod witness;

#[cfg(feature = "service")]
pub use cli::run;
pub use library::{Command, Error, Game, Outcome, Ruleset, Scenario, ruleset, rulesets};
pub use referee::verification::{UnreadableExport, Verification, verify};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
