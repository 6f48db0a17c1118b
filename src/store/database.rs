use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::atomic::{AtomicI64, Ordering},
};

use parking_lot::Mutex;

use super::{
    error::Error,
    file,
    journal::Journal,
    reader::Reader,
    writer::{Write, Writer},
};

/// A database that is open for serving.
pub struct Store {
    path: PathBuf,
    // Fields drop in order: the writer closes last, folding the WAL into the file, and then the lock goes.
    idle_readers: Mutex<Vec<Reader>>,
    writer: Writer,
    _lock: File,
    last_game: AtomicI64,
}

impl Store {
    /// Opens the file for serving, creating or migrating it as needed.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let (connection, lock) = file::open_for_writing(path)?;
        let last_game = connection.query_row("SELECT coalesce(max(number), 0) FROM games", [], |row| row.get(0))?;
        let journal = Journal::of(&connection)?;
        let writer = Writer::start(connection, journal).map_err(|source| Error::File { path: path.into(), source })?;
        Ok(Self {
            path: path.into(),
            idle_readers: Mutex::default(),
            writer,
            _lock: lock,
            last_game: AtomicI64::new(last_game),
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn next_game_number(&self) -> i64 {
        self.last_game.fetch_add(1, Ordering::Relaxed) + 1
    }

    /// Returns once all of `write` is durable.
    pub async fn commit(&self, write: Write) -> Result<(), Error> {
        self.writer.commit(write).await
    }

    /// Blocks, so call it from a pool's thread.
    pub fn read<T, E: From<Error>>(&self, read: impl FnOnce(&Reader) -> Result<T, E>) -> Result<T, E> {
        let idle = self.idle_readers.lock().pop();
        let reader = idle.map_or_else(|| Reader::open(&self.path), Ok)?;
        let result = read(&reader);
        self.idle_readers.lock().push(reader);
        result
    }

    /// Finishes the commits in hand, and leaves one self-contained file.
    pub fn close(&self) {
        self.idle_readers.lock().clear();
        self.writer.stop();
    }
}
