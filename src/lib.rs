//! Orderly, a referee for five North American wargames that anyone can check.
//!
//! Its interfaces are the HTTP API and the command line. `docs/architecture.md` maps the code.

mod api;
mod cli;
mod dice;
mod drawing;
mod engine;
mod games;
mod record;
mod referee;
mod store;

pub use cli::run;
