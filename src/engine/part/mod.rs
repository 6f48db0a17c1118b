//! A game's rules, as pure functions, with one trait for each job.
//!
//! | Trait | Implemented in `games/<id>` | Its job |
//! |---|---|---|
//! | [`Scenario`] | `scenario/check.rs` | Check a document, and index it |
//! | [`Model`] | `model/apply` | The state, and how an event changes it |
//! | [`Invariants`] | `model/invariants.rs` | What is true of every position |
//! | [`Sequence`] | `play/sequence.rs` | The order of play |
//! | [`Dispatch`] | `play/dispatch.rs` | List, check and resolve commands |
//! | [`Victory`] | `play/victory.rs` | Who has won |
//! | [`Corrections`] | `play/correction.rs` | What an umpire can change |
//! | [`Secrets`] or [`NoSecrets`] | `play/secrets.rs` or `play/mod.rs` | Who may read what |
//! | [`View`], [`Board`], [`Labels`], [`Sheets`], [`Story`] | The same names in `show/` | What a player is shown |
//! | [`Compose`] | `compose/` | The fields of a command, and its preview |
//! | [`Bot`] | `bot/` | A sensible move |
//! | [`Foresight`] | `bot/foresight.rs` | What a search needs: the beat of the game, and what bears on winning |
//! | [`Playtest`] | `playtest/` | The marks of the real war, and simple lines that should not win |
//!
//! Three things hold for all of them.
//!
//! - No function does I/O, reads a clock or depends on hash order. Only a bot may use floats.
//! - What a seat is given (actions, refusals, labels, fields, previews, sheets, its view, its bot's move,
//!   a redeal) depends only on what that seat can see. Who is awaited, and for what, depends only on public facts.
//! - A broken invariant panics, with a reason. The referee then fails that request and appends
//!   nothing. No scenario, command or correction that was accepted may lead to a panic or a loop.

mod bot;
mod compose;
mod model;
mod play;
mod playtest;
mod scenario;
mod show;

pub use bot::{Bot, Foresight};
pub use compose::{Compose, Preview};
pub use model::{Invariants, Model};
pub use play::{Clues, Corrections, Dispatch, NoSecrets, Outcome, Secrets, Sequence, Victory, Visibility};
pub use playtest::Playtest;
pub use scenario::{Scenario, Setting};
pub use show::{Board, Label, Labels, Sheets, Story, View};
