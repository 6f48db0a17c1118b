//! SQLite, and the only SQL. One thread writes, in grouped commits; any number of others read.

mod database;
mod error;
mod file;
mod reader;
mod rows;
mod writer;

pub use database::Store;
pub use error::Error;
pub use file::back_up;
pub use reader::Reader;
pub use rows::{
    Credential, CredentialKind, EntryRow, Fork, GameRow, Head, NewGameRows, Request, RequestedEntry, SightColumns,
    Span, StoredGame, Write,
};
