//! Orderly, a referee for five North American wargames that anyone can check.
//!
//! Its interfaces are the HTTP API and the command line, which come with the default feature
//! `service`. `docs/architecture.md` maps the code.

#[cfg(feature = "service")]
mod api;
#[cfg(feature = "service")]
mod cli;
mod dice;
#[cfg(feature = "service")]
mod drawing;
mod engine;
mod games;
mod record;
mod referee;
#[cfg(feature = "service")]
mod store;

#[cfg(feature = "service")]
pub use cli::run;
pub use referee::verification::{UnreadableExport, Verification, verify};
