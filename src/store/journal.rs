//! Keeps the `-wal` file within a bound.

use std::{fs, path::PathBuf, time::Duration};

use rusqlite::Connection;

use super::file::PATIENCE;

/// A checkpoint stalls the writer, and each rewrites the same index pages, so they are made rare.
const USUAL_BYTES: u64 = 64 << 20;
/// The file can start again only at a moment when nobody reads it. Past this much more, the writer waits for one.
const SLACK_BYTES: u64 = 4 << 20;
/// Our own reads are far shorter. Another program's may not be, and commands must not wait for it.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

pub(super) struct Journal {
    path: PathBuf,
    wait_past: u64,
}

impl Journal {
    pub fn of(connection: &Connection) -> rusqlite::Result<Self> {
        let page_size: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
        let frames = USUAL_BYTES / (u64::from(page_size) + 24);
        connection.execute_batch(&format!(
            "PRAGMA wal_autocheckpoint = {frames}; PRAGMA journal_size_limit = {USUAL_BYTES}"
        ))?;
        let path = format!("{}-wal", connection.path().unwrap_or_default()).into();
        Ok(Self { path, wait_past: USUAL_BYTES + SLACK_BYTES })
    }

    /// Call it between commits.
    pub fn keep_short(&mut self, connection: &Connection) -> rusqlite::Result<()> {
        let Ok(length) = fs::metadata(&self.path).map(|file| file.len()) else { return Ok(()) };
        if length <= USUAL_BYTES {
            self.wait_past = USUAL_BYTES + SLACK_BYTES;
        } else if length > self.wait_past {
            self.wait_past = length + SLACK_BYTES;
            connection.busy_timeout(LONGEST_WAIT)?;
            let restarted = connection.execute_batch("PRAGMA wal_checkpoint(RESTART)");
            connection.busy_timeout(PATIENCE).and(restarted)?;
        }
        Ok(())
    }
}
