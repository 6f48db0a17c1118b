//! The database as a file: who may read it, who has it open, and which format it is in.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OpenFlags, backup::Backup};

use super::error::Error;
use crate::dice::Bytes32;

/// Format n is the first n of these. A released one is never edited.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"Ordr");

pub(super) fn open_for_writing(path: &Path) -> Result<(Connection, File), Error> {
    if !path.exists() {
        for_owner_only().create(true).open(path).map_err(at(path))?;
    }
    let lock = lock(path)?;
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(2))?;
    let format = format_of(&connection, path)?;
    keep_from_others(path);
    // A checkpoint stalls the writer, and each rewrites the same index pages, so they are made rare: every 64 MB.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;
         PRAGMA cache_size = -8192; PRAGMA wal_autocheckpoint = 16000; PRAGMA journal_size_limit = 67108864",
    )?;
    for (done, migration) in (1u32..).zip(MIGRATIONS).skip(format as usize) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        if done == 1 {
            let seed = Bytes32::random().map_err(|error| at(path)(io::Error::other(error.to_string())))?;
            transaction.execute("INSERT INTO server VALUES (?)", [seed.0])?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        }
        transaction.pragma_update(None, "user_version", done)?;
        transaction.commit()?;
    }
    Ok((connection, lock))
}

pub(super) fn open_for_reading(path: &Path) -> Result<Connection, Error> {
    fs::metadata(path).map_err(at(path))?;
    let connection =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(Duration::from_secs(2))?;
    match format_of(&connection, path)? {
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
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(Duration::from_secs(10))?;
    let is_this_release = format_of(&connection, path)? as usize == MIGRATIONS.len();
    is_this_release.then_some(connection).ok_or_else(|| Error::InUse(path.into()))
}

/// A consistent copy, even while a server is writing. `target` appears only once it is whole.
pub fn back_up(path: &Path, target: &Path) -> Result<(), Error> {
    let source = open_for_reading(path)?;
    if target.exists() {
        return Err(at(target)(io::Error::new(io::ErrorKind::AlreadyExists, "it already exists; choose a new name")));
    }
    let partial = with_suffix(target, &format!(".partial-{}", std::process::id()));
    let file = for_owner_only().create_new(true).open(&partial).map_err(at(target))?;
    let copy = || -> Result<(), Error> {
        let mut destination = Connection::open(&partial)?;
        // In one step the copy reads one snapshot, so that writes cannot restart it.
        Backup::new(&source, &mut destination)?.run_to_completion(i32::MAX, Duration::from_millis(10), None)?;
        destination.execute_batch("PRAGMA journal_mode = DELETE")?;
        drop(destination);
        file.sync_all().and_then(|()| fs::rename(&partial, target)).map_err(at(target))?;
        // The new name is durable only once its folder is.
        #[cfg(unix)]
        File::open(target.canonicalize().map_err(at(target))?.with_file_name(""))
            .and_then(|folder| folder.sync_all())
            .map_err(at(target))?;
        Ok(())
    };
    copy().inspect_err(|_| drop(fs::remove_file(&partial)))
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
fn lock(path: &Path) -> Result<File, Error> {
    let lock_path = with_suffix(&path.canonicalize().map_err(at(path))?, ".lock");
    let file = for_owner_only().create(true).open(&lock_path).map_err(at(&lock_path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::InUse(path.into())),
        Err(TryLockError::Error(source)) => Err(at(&lock_path)(source)),
    }
}

fn for_owner_only() -> OpenOptions {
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

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |source| Error::File { path: path.into(), source }
}
