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
    #[error("another program holds the write lock on the database")]
    Locked,
    #[error("the writer has stopped")]
    Stopped,
}
