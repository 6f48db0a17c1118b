//! What is kept about a game only to save working it out again. Each thing is used only while the log bears it out.

use std::{io, time::SystemTime};

use borsh::{BorshDeserialize, BorshSerialize};

use super::history::History;
use crate::{
    dice::Bytes32,
    referee::judging::Position,
    store::{self, GameRow, Reader, Slot, SnapshotFile, Store},
};

pub struct Snapshots {
    file: SnapshotFile,
    /// This program's own, since no other build may lay a state out, or fold an event, in just the same way.
    pub build: String,
    /// The database's at the start. `None` if the triggers that guard the log were already missing.
    schema_version: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A game has many of these, and one of each other kind.
    Position,
    Chain,
    RequestKeys,
    /// That this build has judged or audited every entry so far. It has no contents.
    Soundness,
}

/// The entry that something holds as of. Its hash stands for the whole log before it.
#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub struct AsOf {
    pub seq: u64,
    pub hash: Bytes32,
}

impl From<&Position> for AsOf {
    fn from(position: &Position) -> Self {
        Self { seq: position.seq, hash: position.hash }
    }
}

pub struct Kept {
    pub seq: u64,
    pub contents: Vec<u8>,
}

impl Snapshots {
    pub fn open(store: &Store) -> Result<Self, store::Error> {
        let (version, is_guarded) =
            store.read(|reader| Ok::<_, store::Error>((reader.schema_version()?, reader.is_log_guarded()?)))?;
        if !is_guarded {
            tracing::warn!("the triggers that guard the log are missing, so no snapshot is used");
        }
        let build = this_build().unwrap_or_else(|_| format!("unknown at {:?}", SystemTime::now()));
        let file = SnapshotFile::beside(store.path(), format!("{build}, schema {version}"))?;
        Ok(Self { file, build, schema_version: is_guarded.then_some(version) })
    }

    /// False once anyone may have changed a stored entry. Then everything is worked out from the log.
    pub fn are_trusted(&self, reader: &Reader) -> bool {
        self.schema_version.is_some() && reader.schema_version().ok() == self.schema_version
    }

    pub fn keep(&self, game: &GameRow, kind: Kind, as_of: AsOf, contents: &[u8]) {
        let body = borsh::to_vec(&(as_of, contents)).expect("bytes can be written to memory");
        let row = [&checksum(game, kind, &body).0, body.as_slice()].concat();
        self.file.put(slot(game, kind, as_of.seq), row.into());
    }

    /// The latest that `game`, which wrote part of this history, has up to an entry.
    pub fn find(&self, history: &History<'_>, game: &GameRow, kind: Kind, upto: u64) -> Option<Kept> {
        let (as_of, contents) = self.unconfirmed(game, kind, upto)?;
        (as_of.seq <= upto && self.is_borne_out(history, as_of)).then_some(Kept { seq: as_of.seq, contents })
    }

    pub fn is_borne_out(&self, history: &History<'_>, AsOf { seq, hash }: AsOf) -> bool {
        self.are_trusted(history.reader) && history.inspect(seq, |entry| entry.hash).is_ok_and(|stored| stored == hash)
    }

    /// As [`Self::find`], for a caller who has a quicker way to tell that the log bears it out.
    pub fn unconfirmed(&self, game: &GameRow, kind: Kind, upto: u64) -> Option<(AsOf, Vec<u8>)> {
        let row = self.file.at_or_before(slot(game, kind, upto))?;
        let (_, body) = row.split_first_chunk().filter(|(sum, body)| **sum == checksum(game, kind, body).0)?;
        borsh::from_slice(body).ok()
    }

    /// The latest that the history's own game has.
    pub fn find_own(&self, history: &History<'_>, kind: Kind) -> Option<Kept> {
        self.find(history, &history.own.writer, kind, history.last_seq())
    }

    pub fn forget(&self, game: i64) {
        self.file.forget(game);
    }

    pub fn close(&self) {
        self.file.close();
    }
}

/// The path counts too, since some package stores give every file the same time.
fn this_build() -> io::Result<String> {
    let path = std::env::current_exe()?;
    let program = path.metadata()?;
    Ok(format!("{} in {path:?}, of {} bytes at {:?}", env!("CARGO_PKG_VERSION"), program.len(), program.modified()?))
}

fn slot(game: &GameRow, kind: Kind, seq: u64) -> Slot {
    let place = if kind == Kind::Position { seq.try_into().unwrap_or(u32::MAX) } else { 0 };
    Slot { game: game.number, kind: kind as u8, place }
}

/// It takes in the game's id, since a deleted game's number can be used again.
fn checksum(game: &GameRow, kind: Kind, body: &[u8]) -> Bytes32 {
    Bytes32::sha256(&[game.id.as_bytes(), &[kind as u8], body])
}
