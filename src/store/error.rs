use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} is in use by another Orderly server. Stop that one, or give this one another --db.")]
    InUse(PathBuf),
    #[error("{path} was written by a newer release (format {found}; this one reads up to {known}). Upgrade Orderly.")]
    Newer { path: PathBuf, found: u32, known: u32 },
    #[error("{0} is not an Orderly database.")]
    Foreign(PathBuf),
    #[error("{path}: {source}")]
    File { path: PathBuf, source: std::io::Error },
    #[error("the database failed: {0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("the disk did not confirm a commit, which may or may not have been stored")]
    Unconfirmed,
    #[error("{0} is empty, though a server has used it. Restore it from a backup, or delete it to start again.")]
    Emptied(PathBuf),
    #[error("the database's signing key is damaged, and every receipt would be worthless. Restore it from a backup.")]
    DamagedKey,
    #[error("the database is damaged: {why} The copy is kept as {kept}. Do not let it replace a good backup.")]
    DamagedCopy { why: String, kept: PathBuf },
    #[error("another program holds the write lock on the database")]
    Locked,
    #[error("the writer has stopped")]
    Stopped,
}

impl Error {
    /// Whether a page of the file is not what SQLite wrote.
    pub fn is_corruption(&self) -> bool {
        use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase};
        matches!(self, Self::Sqlite(error) if matches!(error.sqlite_error_code(), Some(DatabaseCorrupt | NotADatabase)))
    }
}
