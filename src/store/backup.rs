//! A consistent copy of a database, checked before it gets its name.

use std::{
    fs::{self, File},
    io,
    path::Path,
    time::Duration,
};

use rusqlite::{Connection, OpenFlags, OptionalExtension, backup::Backup, params};

use super::{
    error::Error,
    file::{at, connect, for_owner_only, open_for_reading, with_suffix},
    reader::{Reader, number, text},
};
use crate::dice::{Bytes32, Secret};

/// Starts the name of a copy that is being made.
const PARTIAL: &str = ".orderly-partial-backup-";

/// Copies even while a server is writing. `is_intact` is asked of every entry, with its number.
pub fn back_up(path: &Path, target: &Path, is_intact: impl Fn(u64, &str) -> bool) -> Result<(), Error> {
    let source = open_for_reading(path)?;
    if target.exists() {
        return Err(at(target)(io::Error::new(io::ErrorKind::AlreadyExists, "it already exists; choose a new name")));
    }
    let folder = std::path::absolute(target).map_err(at(target))?.with_file_name("");
    sweep(&folder).map_err(at(target))?;
    let partial = folder.join(format!("{PARTIAL}{}", std::process::id()));
    let file = for_owner_only().create_new(true).open(&partial).map_err(at(target))?;
    let finish = || {
        file.lock().map_err(at(target))?;
        let copy = copy(source, &partial)?;
        let damage = match find_damage(&copy, is_intact) {
            Err(error) if error.is_corruption() || matches!(error, Error::DamagedKey) => Some(format!("{error}")),
            found => found?,
        };
        drop(copy);
        // One damaged game must not cost the operator his copy of the others.
        let kept = if damage.is_some() { with_suffix(target, ".damaged") } else { target.into() };
        file.sync_all().and_then(|()| fs::rename(&partial, &kept)).map_err(at(target))?;
        // The new name is durable only once its folder is.
        File::open(&folder).and_then(|folder| folder.sync_all()).map_err(at(target))?;
        damage.map_or(Ok(()), |why| Err(Error::DamagedCopy { why, kept }))
    };
    finish().inspect_err(|_| drop(fs::remove_file(&partial)))
}

/// Removes what killed backups have left. One that is running holds a lock on its file.
fn sweep(folder: &Path) -> io::Result<()> {
    for item in fs::read_dir(folder)? {
        let item = item?;
        let is_partial = item.file_name().to_string_lossy().starts_with(PARTIAL);
        if is_partial && File::open(item.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            fs::remove_file(item.path())?;
        }
    }
    Ok(())
}

fn copy(source: Connection, partial: &Path) -> Result<Reader, Error> {
    let mut copy = connect(partial, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    copy.execute_batch("PRAGMA journal_mode = OFF")?;
    // In one step the copy reads one snapshot, so that writes cannot restart it.
    Backup::new(&source, &mut copy)?.run_to_completion(i32::MAX, Duration::from_millis(10), None)?;
    copy.execute_batch("PRAGMA journal_mode = DELETE")?;
    Ok(Reader(copy))
}

/// The first fault, as a sentence.
fn find_damage(copy: &Reader, is_intact: impl Fn(u64, &str) -> bool) -> Result<Option<String>, Error> {
    let pages: String = copy.0.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if pages != "ok" {
        return Ok(Some(format!("SQLite says: {}.", pages.replace('\n', " "))));
    }
    copy.signing_seed()?;
    let query = "SELECT id FROM games LEFT JOIN heads ON game = number
                 WHERE seq - fork_seq IS NOT (SELECT count(*) FROM entries WHERE entries.game = number)";
    if let Some(id) = copy.0.query_row(query, [], |row| row.get::<_, String>(0)).optional()? {
        return Ok(Some(format!("the log of game {id} has the wrong length.")));
    }
    let mut components = copy.0.prepare("SELECT hash, document FROM components")?;
    let mut rows = components.query([])?;
    while let Some(row) = rows.next()? {
        if Bytes32::sha256(&[text(row, 1)?.as_bytes()]) != Bytes32(row.get(0)?) {
            return Ok(Some("a game's components do not match their hash.".to_owned()));
        }
    }
    let mut entries = copy.0.prepare("SELECT game, seq, entry FROM entries")?;
    let mut rows = entries.query([])?;
    while let Some(row) = rows.next()? {
        let seq = number(row, 1)?;
        if !is_intact(seq, &text(row, 2)?) {
            return Ok(Some(format!("entry {seq} of game {} does not match its hash.", copy.id_of(row.get(0)?)?)));
        }
    }
    let mut games = copy.0.prepare("SELECT number, id, secret FROM games")?;
    let mut commitments = copy.0.prepare("SELECT 1 FROM entries WHERE game = ? AND instr(entry, ?) ORDER BY seq")?;
    let mut rows = games.query([])?;
    while let Some(row) = rows.next()? {
        let (game, id, secret): (i64, String, _) = row.try_into()?;
        if !commitments.exists(params![game, Secret(Bytes32(secret)).hash().to_string()])? {
            return Ok(Some(format!("the secret of game {id} is not the one that it committed to.")));
        }
    }
    Ok(None)
}
