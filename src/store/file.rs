//! The database as a file: who may read it, who has it open, and which format it is in.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use reqwest::Url;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::error::Error;
use crate::dice::Bytes32;

/// Format n is the first n of these. A released one is never edited.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"Ordr");
/// With another program that holds a lock.
pub(super) const PATIENCE: Duration = Duration::from_secs(2);

pub(super) fn open_for_writing(path: &Path) -> Result<(Connection, File), Error> {
    let is_new = !path.exists();
    if is_new {
        for_owner_only().create(true).open(path).map_err(at(path))?;
    }
    let lock_path = with_suffix(&path.canonicalize().map_err(at(path))?, ".lock");
    let was_served = lock_path.exists() && !is_new;
    let lock = lock(path, &lock_path)?;
    // SQLite would take it for a new one, and throw its journal away.
    if was_served && fs::metadata(path).map_err(at(path))?.len() == 0 {
        return Err(Error::Emptied(path.into()));
    }
    let mut connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let format = format_of(&connection, path)?;
    keep_from_others(path);
    // Without `fullfsync`, macOS leaves a commit in the drive's cache.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
         PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8192",
    )?;
    for (done, migration) in (1u32..).zip(MIGRATIONS).skip(format as usize) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        if done == 1 {
            let seed = Bytes32::random().map_err(|error| at(path)(io::Error::other(error.to_string())))?;
            transaction.execute("INSERT INTO server VALUES (?)", [seed.0])?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        }
        if done == 2 {
            let seed: [u8; 32] = transaction.query_row("SELECT signing_seed FROM server", [], |row| row.get(0))?;
            transaction.execute("UPDATE server SET seed_hash = ?", [Bytes32::sha256(&[&seed]).0])?;
        }
        transaction.pragma_update(None, "user_version", done)?;
        transaction.commit()?;
    }
    Ok((connection, lock))
}

pub(super) fn open_for_reading(path: &Path) -> Result<Connection, Error> {
    fs::metadata(path).map_err(at(path))?;
    let mut connection = connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let mut format = format_of(&connection, path);
    // In a read-only folder SQLite cannot make its journal. With none there, no server is running, and none is needed.
    let real_path = path.canonicalize().map_err(at(path))?;
    if format.as_ref().is_err_and(is_denied) && !with_suffix(&real_path, "-wal").exists() {
        let uri = Url::from_file_path(&real_path).expect("a canonical path is absolute");
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        connection = Connection::open_with_flags(format!("{uri}?immutable=1"), flags)?;
        format = format_of(&connection, path);
    }
    match format? {
        0 => Err(Error::Foreign(path.into())),
        // Reading must not migrate, so this connection is lent the one table that listing and exporting would miss.
        1 => Ok(connection
            .execute_batch("CREATE TEMP TABLE deletions (game INTEGER PRIMARY KEY)")
            .map(|()| connection)?),
        _ => Ok(connection),
    }
}

/// For a message to the server that has the file open.
pub(super) fn open_beside_server(path: &Path) -> Result<Connection, Error> {
    let connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(Duration::from_secs(10))?;
    let is_this_release = format_of(&connection, path)? as usize == MIGRATIONS.len();
    is_this_release.then_some(connection).ok_or_else(|| Error::InUse(path.into()))
}

/// The path is made absolute, since SQLite takes a name that starts with `file:` for a URI.
pub(super) fn connect(path: &Path, access: OpenFlags) -> Result<Connection, Error> {
    let absolute = std::path::absolute(path).map_err(at(path))?;
    let connection = Connection::open_with_flags(absolute, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}

fn is_denied(error: &Error) -> bool {
    let denials = [Some(ErrorCode::CannotOpen), Some(ErrorCode::ReadOnly)];
    matches!(error, Error::Sqlite(error) if denials.contains(&error.sqlite_error_code()))
}

/// 0 for an empty file.
fn format_of(connection: &Connection, path: &Path) -> Result<u32, Error> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    let known = MIGRATIONS.len() as u32;
    match connection.query_row(query, [], |row| <(u32, u32, u32)>::try_from(row)) {
        Ok((0, 0, 0)) => Ok(0),
        Ok((APPLICATION_ID, found, _)) if found > known => Err(Error::Newer { path: path.into(), found, known }),
        Ok((APPLICATION_ID, found, _)) => Ok(found),
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => Err(error.into()),
        _ => Err(Error::Foreign(path.into())),
    }
}

/// Locks a file beside the database, since closing a second handle on it would drop SQLite's own locks.
fn lock(path: &Path, lock_path: &Path) -> Result<File, Error> {
    let file = for_owner_only().create(true).open(lock_path).map_err(at(lock_path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::InUse(path.into())),
        Err(TryLockError::Error(source)) => Err(at(lock_path)(source)),
    }
}

pub(super) fn for_owner_only() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// For a file that was made or restored by hand. SQLite gives a new journal the permissions of the database.
fn keep_from_others(path: &Path) {
    #[cfg(unix)]
    for suffix in ["", "-wal", "-shm"] {
        let owner_only = std::os::unix::fs::PermissionsExt::from_mode(0o600);
        let file = path.canonicalize().map(|path| with_suffix(&path, suffix));
        let _absent_or_not_ours = file.and_then(|file| fs::set_permissions(file, owner_only));
    }
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |source| Error::File { path: path.into(), source }
}
