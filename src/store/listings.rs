//! The games in each inbox.

use rusqlite::{Row, Transaction, params};

use super::{
    error::Error,
    reader::{Reader, number},
    webhooks::{self, NewNotice},
};
use crate::dice::Bytes32;

/// Why a game is in one inbox.
#[derive(Clone, PartialEq, Eq)]
pub struct Listing {
    /// The hash of its key.
    pub inbox: Bytes32,
    /// The hashes of the tokens that put it there. With none, it leaves.
    pub tokens: Vec<Bytes32>,
    pub label: Option<String>,
}

/// A listing as it is to be stored, and what its webhook is to be told.
pub struct ListingWrite {
    pub game: String,
    pub listing: Listing,
    pub your_move: bool,
    pub summary: String,
    pub notices: Vec<NewNotice>,
}

/// A row of an inbox.
pub struct ListedGame {
    /// Its place in the order in which it was read.
    pub cursor: u64,
    pub summary: String,
    pub has_left: bool,
}

pub(super) fn write(transaction: &Transaction<'_>, write: &ListingWrite) -> rusqlite::Result<()> {
    let ListingWrite { game, listing: Listing { inbox, tokens, label }, your_move, summary, notices } = write;
    // No row is ever deleted, so an inbox's count of changes never falls.
    let query = "INSERT INTO listings SELECT ?1, ?2, ?3, ?4, next, next, ?5, ?6
                 FROM (SELECT coalesce(max(changed), 0) + 1 AS next FROM listings WHERE inbox = ?2) WHERE true
                 ON CONFLICT DO UPDATE SET added = iif(length(tokens) > 0, added, excluded.added), tokens = ?3,
                     label = ?4, changed = excluded.changed, your_move = ?5, summary = ?6";
    let tokens = Vec::from_iter(tokens.iter().flat_map(|token| token.0));
    transaction.prepare_cached(query)?.execute(params![game, inbox.0, tokens, label, your_move, summary])?;
    notices.iter().try_for_each(|notice| webhooks::queue(transaction, *inbox, notice))
}

impl Reader {
    pub fn listings(&self, game: &str) -> Result<Vec<Listing>, Error> {
        self.all("SELECT inbox, tokens, label FROM listings WHERE game = ? AND length(tokens) > 0", [game], |row| {
            let tokens = row.get_ref(1)?.as_blob()?.as_chunks().0.iter().copied().map(Bytes32).collect();
            Ok(Listing { inbox: Bytes32(row.get(0)?), tokens, label: row.get(2)? })
        })
    }

    /// In the order in which they were added.
    pub fn inbox_page(
        &self,
        inbox: Bytes32,
        your_move: Option<bool>,
        after: i64,
        count: usize,
    ) -> Result<Vec<ListedGame>, Error> {
        let query = "SELECT added, summary, false FROM listings
                     WHERE inbox = ?1 AND added > ?2 AND length(tokens) > 0 AND your_move = coalesce(?3, your_move)
                     ORDER BY added LIMIT ?4";
        self.all(query, params![inbox.0, after, your_move, count as i64], listed_game)
    }

    /// In the order of their latest changes, with those that have left.
    pub fn inbox_changes(&self, inbox: Bytes32, after: u64, count: usize) -> Result<Vec<ListedGame>, Error> {
        let query = "SELECT changed, summary, length(tokens) = 0 FROM listings
                     WHERE inbox = ? AND changed > ? ORDER BY changed LIMIT ?";
        self.all(query, params![inbox.0, after as i64, count as i64], listed_game)
    }

    pub fn last_change(&self, inbox: Bytes32) -> Result<u64, Error> {
        let query = "SELECT coalesce(max(changed), 0) FROM listings WHERE inbox = ?";
        Ok(self.0.prepare_cached(query)?.query_row([inbox.0], |row| number(row, 0))?)
    }
}

fn listed_game(row: &Row<'_>) -> rusqlite::Result<ListedGame> {
    Ok(ListedGame { cursor: number(row, 0)?, summary: row.get(1)?, has_left: row.get(2)? })
}
