//! SQLite, and the only SQL. One thread writes, in grouped commits; any number of others read.

mod database;
mod deletion;
mod error;
mod file;
mod game_write;
mod listings;
mod reader;
mod rows;
mod webhooks;
mod writer;

pub use database::Store;
pub use deletion::{Deletion, request_deletion};
pub use error::Error;
pub use file::back_up;
pub use listings::{ListedGame, Listing, ListingWrite};
pub use reader::Reader;
pub use rows::{
    Credential, CredentialKind, EntryRow, Fork, GameRow, GameWrite, Head, NewGameRows, Request, RequestedEntry,
    SightColumns, Span, StoredGame,
};
pub use webhooks::{AfterFailure, Attempted, NewNotice, Notice, Webhook, WebhookWrite};
pub use writer::Write;
