//! Deleting a game: it is hidden at once, and its rows go when no branch needs them.

use std::{collections::BTreeSet, path::Path};

use rusqlite::{OptionalExtension, Transaction};

use super::{
    error::Error,
    file,
    listings::{self, ListingWrite},
    reader::Reader,
};

pub struct Deletion {
    pub game: i64,
    /// Its leaving of each inbox.
    pub listings: Vec<ListingWrite>,
}

pub(super) fn write(transaction: &Transaction<'_>, deletion: &Deletion) -> rusqlite::Result<()> {
    deletion.listings.iter().try_for_each(|listing| listings::write(transaction, listing))?;
    for statement in [
        "INSERT INTO deletions VALUES (?)",
        "UPDATE heads SET due = false WHERE game = ?",
        "DELETE FROM credentials WHERE game = ?",
        "DELETE FROM creations WHERE game = ?",
    ] {
        transaction.execute(statement, [deletion.game])?;
    }
    // The newest first, since a game is needed only by newer ones.
    let mut candidates = BTreeSet::from([deletion.game]);
    while let Some(game) = candidates.pop_last() {
        let query = "DELETE FROM games WHERE number = ?1 AND number IN deletions
                     AND NOT EXISTS (SELECT 1 FROM games WHERE parent = ?1)
                     AND NOT EXISTS (SELECT 1 FROM games WHERE made_from = ?1) RETURNING parent, made_from";
        let needed = transaction.query_row(query, [game], |row| Ok([row.get::<_, Option<i64>>(0)?, row.get(1)?]));
        candidates.extend(needed.optional()?.into_iter().flatten().flatten());
    }
    Ok(())
}

pub(super) fn close_request(transaction: &Transaction<'_>, id: &str) -> rusqlite::Result<()> {
    transaction.execute("DELETE FROM deletion_requests WHERE id = ?", [id]).map(drop)
}

/// Asks the server that has the file open. Only it can forget the game as well as delete it.
pub fn request_deletion(path: &Path, id: &str) -> Result<(), Error> {
    file::open_beside_server(path)?.execute("REPLACE INTO deletion_requests VALUES (?)", [id])?;
    Ok(())
}

impl Reader {
    pub fn deletion_requests(&self) -> Result<Vec<String>, Error> {
        self.all("SELECT id FROM deletion_requests", [], |row| row.get(0))
    }
}
