//! SQLite, and the only SQL. One thread writes, in grouped commits; any number of others read.

mod backup;
mod database;
mod deletion;
mod error;
mod file;
mod game_write;
mod journal;
mod listings;
mod reader;
mod rows;
mod snapshot_file;
mod webhooks;
mod writer;

pub use backup::back_up;
pub use database::Store;
pub use deletion::{Deletion, request_deletion};
pub use error::Error;
pub use listings::{ListedGame, Listing, ListingWrite};
pub use reader::Reader;
pub use rows::{
    Credential, CredentialKind, EntryRow, Fork, GameRow, GameWrite, Head, NewGameRows, Request, RequestedEntry,
    SightColumns, Span, StoredGame,
};
pub use snapshot_file::{Slot, SnapshotFile};
pub use webhooks::{AfterFailure, Attempted, NewNotice, Notice, Webhook, WebhookWrite};
pub use writer::Write;
