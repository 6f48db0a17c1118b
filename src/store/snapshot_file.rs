//! A second, disposable file beside the database, for what can be worked out again from the log.
//!
//! It is written in the background and never synced, so no command waits for it. Any failure is only a miss.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use parking_lot::Mutex;
use rusqlite::{Connection, OpenFlags, OptionalExtension, params};

use super::{
    error::Error,
    file::{at, connect, for_owner_only, with_suffix},
};

const WRITE_EVERY: Duration = Duration::from_secs(1);
/// Past this, what is put is dropped.
const MOST_PENDING_BYTES: usize = 8 << 20;
/// Readers get a turn after each so many rows.
const ROWS_AT_ONCE: usize = 32;

/// Where one thing is kept. What the `kind` and `place` mean is the caller's affair.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub game: i64,
    pub kind: u8,
    pub place: u32,
}

pub struct SnapshotFile {
    shared: Arc<Shared>,
    writer: Mutex<Option<JoinHandle<()>>>,
}

struct Shared {
    path: PathBuf,
    stamp: String,
    /// `None` if the file cannot be opened, or has been closed.
    connection: Mutex<Option<Connection>>,
    pending: Mutex<Pending>,
}

#[derive(Default)]
struct Pending {
    rows: BTreeMap<Slot, Arc<[u8]>>,
    bytes: usize,
    forgotten: Vec<i64>,
    is_closing: bool,
}

impl SnapshotFile {
    /// Empties the file unless it was last opened with the same `stamp`.
    pub fn beside(database: &Path, stamp: String) -> Result<Self, Error> {
        let path = with_suffix(&database.canonicalize().map_err(at(database))?, "-snapshots");
        let connection = open(&path, &stamp).ok().flatten().or_else(|| start_afresh(&path, &stamp));
        let shared = Arc::new(Shared { path, stamp, connection: Mutex::new(connection), pending: Mutex::default() });
        let writing = Arc::clone(&shared);
        let writer = thread::Builder::new().name("snapshots".to_owned()).spawn(move || writing.write_until_closed());
        Ok(Self { shared, writer: Mutex::new(Some(writer.map_err(at(database))?)) })
    }

    pub fn put(&self, slot: Slot, contents: Arc<[u8]>) {
        let mut pending = self.shared.pending.lock();
        if pending.bytes < MOST_PENDING_BYTES {
            pending.bytes += contents.len();
            pending.bytes -= pending.rows.insert(slot, contents).map_or(0, |replaced| replaced.len());
        }
        let is_filling = pending.bytes > MOST_PENDING_BYTES / 8;
        drop(pending);
        if is_filling {
            self.writer.lock().iter().for_each(|writer| writer.thread().unpark());
        }
    }

    /// What is in that slot, or else in the nearest earlier place of its game and kind.
    pub fn at_or_before(&self, slot: Slot) -> Option<Arc<[u8]>> {
        let pending = self.shared.pending.lock();
        let unwritten = pending.rows.range(Slot { place: 0, ..slot }..=slot).next_back();
        let after = unwritten.map_or(-1, |(found, _)| found.place.into());
        let unwritten = unwritten.map(|(_, contents)| Arc::clone(contents));
        let is_forgotten = pending.forgotten.contains(&slot.game);
        drop(pending);
        if is_forgotten || after == i64::from(slot.place) {
            return unwritten;
        }
        self.shared.with_file(|file| read(file, slot, after)).flatten().or(unwritten)
    }

    pub fn forget(&self, game: i64) {
        let mut pending = self.shared.pending.lock();
        let Pending { rows, bytes, forgotten, .. } = &mut *pending;
        *bytes -= rows.extract_if(.., |slot, _| slot.game == game).map(|(_, contents)| contents.len()).sum::<usize>();
        forgotten.push(game);
    }

    /// Writes what is pending first.
    pub fn close(&self) {
        self.shared.pending.lock().is_closing = true;
        let writer = self.writer.lock().take();
        if let Some(writer) = writer {
            writer.thread().unpark();
            let _nothing_is_lost = writer.join();
        }
    }
}

impl Shared {
    fn write_until_closed(&self) {
        let mut is_closing = false;
        while !is_closing {
            thread::park_timeout(WRITE_EVERY);
            let pending = self.pending.lock();
            let (rows, forgotten) = (Vec::from_iter(pending.rows.clone()), pending.forgotten.clone());
            is_closing = pending.is_closing;
            drop(pending);
            for game in &forgotten {
                self.with_file(|file| Ok(file.execute("DELETE FROM snapshots WHERE game = ?", [game])?));
            }
            self.pending.lock().forgotten.drain(..forgotten.len());
            // Each stays pending until it is written, so that it can be read all the while.
            let mut is_failing = false;
            for rows in rows.chunks(ROWS_AT_ONCE) {
                is_failing = is_failing || self.with_file(|file| write(file, rows)).is_none();
                let mut pending = self.pending.lock();
                for (slot, written) in rows {
                    if pending.rows.get(slot).is_some_and(|latest| Arc::ptr_eq(latest, written)) {
                        pending.rows.remove(slot);
                        pending.bytes -= written.len();
                    }
                }
            }
        }
        self.connection.lock().take();
    }

    fn with_file<T>(&self, work: impl FnOnce(&mut Connection) -> Result<T, Error>) -> Option<T> {
        let mut connection = self.connection.lock();
        let done = work(connection.as_mut()?).inspect_err(|error| tracing::warn!(%error, "the snapshots failed"));
        if done.as_ref().is_err_and(Error::is_corruption) {
            connection.take();
            *connection = start_afresh(&self.path, &self.stamp);
        }
        parking_lot::MutexGuard::unlock_fair(connection);
        done.ok()
    }
}

/// `None` if it has another stamp.
fn open(path: &Path, stamp: &str) -> Result<Option<Connection>, Error> {
    if !path.exists() {
        for_owner_only().create(true).open(path).map_err(at(path))?;
    }
    let file = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    file.execute_batch(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL;
         CREATE TABLE IF NOT EXISTS stamp (text TEXT NOT NULL) STRICT;
         CREATE TABLE IF NOT EXISTS snapshots (
             game INTEGER NOT NULL, kind INTEGER NOT NULL, place INTEGER NOT NULL, contents BLOB NOT NULL,
             UNIQUE (game, kind, place)
         ) STRICT",
    )?;
    file.execute("INSERT INTO stamp SELECT ? WHERE NOT EXISTS (SELECT 1 FROM stamp)", [stamp])?;
    let fits: bool = file.query_row("SELECT text = ? FROM stamp", [stamp], |row| row.get(0))?;
    Ok(fits.then_some(file))
}

fn start_afresh(path: &Path, stamp: &str) -> Option<Connection> {
    let _perhaps_absent = ["-wal", ""].map(|suffix| fs::remove_file(with_suffix(path, suffix)));
    open(path, stamp).inspect_err(|error| tracing::warn!(%error, "no snapshots can be kept")).ok()?
}

fn read(file: &Connection, slot: Slot, after: i64) -> Result<Option<Arc<[u8]>>, Error> {
    let query = "SELECT contents FROM snapshots WHERE game = ? AND kind = ? AND place > ? AND place <= ?
                 ORDER BY place DESC LIMIT 1";
    let found = file
        .prepare_cached(query)?
        .query_row(params![slot.game, slot.kind, after, slot.place], |row| Ok(row.get_ref(0)?.as_blob()?.into()));
    Ok(found.optional()?)
}

fn write(file: &mut Connection, rows: &[(Slot, Arc<[u8]>)]) -> Result<(), Error> {
    let transaction = file.transaction()?;
    for (Slot { game, kind, place }, contents) in rows {
        let query = "INSERT INTO snapshots VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET contents = ?4";
        transaction.prepare_cached(query)?.execute(params![game, kind, place, &**contents])?;
    }
    Ok(transaction.commit()?)
}
