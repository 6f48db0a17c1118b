use std::{
    borrow::Cow,
    ops::{ControlFlow, Range},
    path::Path,
};

use rusqlite::{Connection, OptionalExtension, Params, Row, params, types::FromSqlError};

use super::{
    error::Error,
    file,
    rows::{Credential, CredentialKind, Fork, GameRow, Head, Request, RequestedEntry, SightColumns, Span, StoredGame},
};
use crate::dice::{Bytes32, Secret};

/// A read-only connection. It needs no running server, and never holds one up.
pub struct Reader(pub(super) Connection);

/// Selects what [`stored_game`] reads.
macro_rules! games {
    ($with:literal, $rest:literal) => {
        concat!(
            $with,
            " SELECT games.*, heads.seq, heads.finished, heads.due FROM games JOIN heads ON heads.game = games.number ",
            $rest
        )
    };
}

impl Reader {
    pub fn open(path: &Path) -> Result<Self, Error> {
        file::open_for_reading(path).map(Self)
    }

    pub fn signing_seed(&self) -> Result<Bytes32, Error> {
        // Format 1 has no hash beside it.
        let read = |row: &Row<'_>| Ok((row.get(0)?, row.get::<_, Option<[u8; 32]>>(1).ok()));
        let (seed, hash): ([u8; 32], _) = self.0.query_row("SELECT * FROM server", [], read)?;
        let is_intact = hash.is_none_or(|hash| hash == Some(Bytes32::sha256(&[&seed]).0));
        is_intact.then_some(Bytes32(seed)).ok_or(Error::DamagedKey)
    }

    /// It changes when anyone drops a trigger, as he must to change a stored entry.
    pub fn schema_version(&self) -> Result<i64, Error> {
        Ok(self.0.prepare_cached("PRAGMA schema_version")?.query_row([], |row| row.get(0))?)
    }

    pub fn is_log_guarded(&self) -> Result<bool, Error> {
        let query = "SELECT count(*) >= 4 FROM sqlite_schema WHERE type = 'trigger' AND tbl_name = 'entries'";
        Ok(self.0.query_row(query, [], |row| row.get(0))?)
    }

    pub fn game(&self, id: &str) -> Result<Option<StoredGame>, Error> {
        Ok(self
            .0
            .prepare_cached(games!("", "WHERE id = ? AND number NOT IN deletions"))?
            .query_row([id], stored_game)
            .optional()?)
    }

    /// A page of all games, oldest first.
    pub fn games_after(&self, number: i64) -> Result<Vec<StoredGame>, Error> {
        self.all(
            games!("", "WHERE number > ? AND number NOT IN deletions ORDER BY number LIMIT 1000"),
            [number],
            stored_game,
        )
    }

    /// A game, then its parent, and so on back.
    pub fn lineage(&self, game: i64) -> Result<Vec<StoredGame>, Error> {
        let query = games!(
            "WITH RECURSIVE line (number) AS (
                 VALUES (?) UNION ALL SELECT parent FROM games JOIN line USING (number) WHERE parent < number)",
            "WHERE number IN line ORDER BY number DESC"
        );
        self.all(query, [game], stored_game)
    }

    /// The branches made by the holder of a credential, and by their makers in turn, oldest first.
    pub fn branches(&self, game: i64, credential: u32) -> Result<Vec<StoredGame>, Error> {
        let query = games!(
            "WITH RECURSIVE made (number) AS (
                 SELECT number FROM games WHERE made_from = ? AND made_by = ?
                 UNION SELECT games.number FROM games JOIN made ON made_from = made.number AND made_by = 0)",
            "WHERE number IN made AND number NOT IN deletions ORDER BY number"
        );
        self.all(query, params![game, credential], stored_game)
    }

    pub fn id_of(&self, game: i64) -> Result<String, Error> {
        Ok(self.0.prepare_cached("SELECT id FROM games WHERE number = ?")?.query_row([game], |row| row.get(0))?)
    }

    /// The ids of the games that are owed a move.
    pub fn due_games(&self) -> Result<Vec<String>, Error> {
        self.all("SELECT id FROM heads CROSS JOIN games ON number = game WHERE due", [], |row| row.get(0))
    }

    pub fn credentials(&self, game: i64) -> Result<Vec<Credential>, Error> {
        self.all(
            "SELECT number, kind, hash, seats, holder FROM credentials WHERE game = ? ORDER BY number",
            [game],
            |row| {
                let kind = CredentialKind::named(&text(row, 1)?).ok_or(FromSqlError::InvalidType)?;
                Ok(Credential {
                    number: row.get(0)?,
                    kind,
                    hash: Bytes32(row.get(2)?),
                    seats: row.get(3)?,
                    holder: row.get(4)?,
                })
            },
        )
    }

    pub fn components(&self, hash: Bytes32) -> Result<Option<String>, Error> {
        let mut statement = self.0.prepare_cached("SELECT document FROM components WHERE hash = ?")?;
        Ok(statement.query_row([hash.0], |row| text(row, 0).map(Cow::into_owned)).optional()?)
    }

    /// Gives `visit` each of a game's own entries in a span, with its number. One on a damaged page is left out.
    ///
    /// They are read in batches, so that however slow `visit` is, no read keeps the `-wal` file from starting again.
    pub fn entries<Stop>(
        &self,
        game: i64,
        mut span: Span,
        visit: &mut dyn FnMut(u64, &str) -> ControlFlow<Stop>,
    ) -> Result<ControlFlow<Stop>, Error> {
        let (mut texts, mut batch) = (String::new(), Vec::new());
        while span.after < span.upto {
            texts.clear();
            let is_last = self.read_batch(game, span, &mut texts, &mut batch);
            for (seq, place) in batch.drain(..) {
                span.after = seq;
                if let ControlFlow::Break(stop) = visit(seq, &texts[place]) {
                    return Ok(ControlFlow::Break(stop));
                }
            }
            match is_last {
                Ok(true) => break,
                Ok(false) => {}
                Err(error) if error.is_corruption() => span.after += 1,
                Err(error) => return Err(error),
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Says whether it reached the end of the span.
    fn read_batch(
        &self,
        game: i64,
        Span { after, upto }: Span,
        texts: &mut String,
        batch: &mut Vec<(u64, Range<usize>)>,
    ) -> Result<bool, Error> {
        const BATCH_BYTES: usize = 32 << 10;
        let query = "SELECT seq, entry FROM entries WHERE game = ? AND seq > ? AND seq <= ? ORDER BY seq";
        let mut statement = self.0.prepare_cached(query)?;
        let mut rows = statement.query([game, after as i64, upto as i64])?;
        while texts.len() < BATCH_BYTES {
            let Some(row) = rows.next()? else { return Ok(true) };
            let start = texts.len();
            texts.push_str(&text(row, 1)?);
            batch.push((number(row, 0)?, start..texts.len()));
        }
        Ok(false)
    }

    /// The first stored entry that lies past a game's head, which only damage can leave.
    pub fn entry_past_head(&self, game: i64) -> Result<Option<u64>, Error> {
        let query = "SELECT entries.seq FROM heads JOIN entries USING (game)
                     WHERE game = ? AND entries.seq > heads.seq ORDER BY entries.seq";
        Ok(self.0.prepare_cached(query)?.query_row([game], |row| number(row, 0)).optional()?)
    }

    /// The id of the game that was created with an idempotency key, and that request.
    pub fn creation(&self, key: [u8; 16]) -> Result<Option<(String, Request)>, Error> {
        let query = "SELECT id, request_digest FROM creations JOIN games ON number = game WHERE request_key = ?";
        let read = |row: &Row<'_>| Ok((row.get(0)?, Request { key, digest: row.get(1)? }));
        Ok(self.0.prepare_cached(query)?.query_row([key], read).optional()?)
    }

    /// Each idempotency key of a game after an entry, and the entry that it made.
    pub fn request_keys(&self, game: i64, after: u64) -> Result<Vec<([u8; 16], u64)>, Error> {
        let query = "SELECT request_key, seq FROM entries WHERE game = ? AND seq > ? AND request_key IS NOT NULL";
        self.all(query, [game, after as i64], |row| Ok((row.get(0)?, number(row, 1)?)))
    }

    /// An entry that was made by an idempotent request, and that request.
    pub fn requested_entry(&self, game: i64, seq: u64) -> Result<RequestedEntry, Error> {
        let query = "SELECT request_key, request_digest, entry FROM entries WHERE game = ? AND seq = ?";
        let read = |row: &Row<'_>| {
            let request = Request { key: row.get(0)?, digest: row.get(1)? };
            Ok(RequestedEntry { seq, text: text(row, 2)?.into_owned(), request })
        };
        Ok(self.0.prepare_cached(query)?.query_row([game, seq as i64], read)?)
    }

    pub(super) fn all<T, C: FromIterator<T>>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<C, Error> {
        Ok(self.0.prepare_cached(query)?.query_map(values, read)?.collect::<Result<_, _>>()?)
    }
}

fn stored_game(row: &Row<'_>) -> rusqlite::Result<StoredGame> {
    let fork = |parent| -> rusqlite::Result<Fork> {
        Ok(Fork {
            parent,
            seq: number(row, 8)?,
            depth: row.get(9)?,
            maker_sight: SightColumns { knew: row.get(10)?, knew_before: row.get(11)? },
            private: row.get(12)?,
            made_from: row.get(13)?,
            made_by: row.get(14)?,
        })
    };
    let game = GameRow {
        number: row.get(0)?,
        id: row.get(1)?,
        ruleset: row.get(2)?,
        title: row.get(3)?,
        components: Bytes32(row.get(4)?),
        secret: Secret(Bytes32(row.get(5)?)),
        imported: row.get(6)?,
        fork: row.get::<_, Option<i64>>(7)?.map(fork).transpose()?,
    };
    let head = Head { seq: number(row, 15)?, finished: row.get(16)?, due: row.get(17)? };
    Ok(StoredGame { row: game, head })
}

pub(super) fn number(row: &Row<'_>, column: usize) -> rusqlite::Result<u64> {
    let signed: i64 = row.get(column)?;
    signed.try_into().map_err(|_| rusqlite::Error::IntegralValueOutOfRange(column, signed))
}

/// Damaged text is still read, so that the audit can name the entry.
pub(super) fn text<'a>(row: &'a Row<'_>, column: usize) -> rusqlite::Result<Cow<'a, str>> {
    let bytes = row.get_ref(column)?.as_bytes()?;
    Ok(str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed))
}
