//! A witness's file: its secret, its one game, and the last entry that it signed for.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use crate::{
    dice::{Bytes32, Chain, Secret},
    record::{
        Receipt, Signer,
        guard::{WITNESS_LINKS, WitnessKeys},
        text,
    },
};

/// The file, locked for as long as this lives: two copies of a witness could sign two histories.
pub struct Oath {
    path: PathBuf,
    contents: Contents,
    _lock: File,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a file from `orderly witness new`")]
struct Contents {
    format: Format,
    secret: Bytes32,
    assignment: Option<Assignment>,
    /// The server's receipt for the last request that was answered.
    signed: Option<Receipt>,
}

#[derive(Serialize, Deserialize)]
enum Format {
    #[serde(rename = "orderly-witness/1")]
    First,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    /// Such as `https://example.org/v1/games/<id>`.
    pub url: String,
    pub game: String,
    /// The server's. Unless it was given, it is the first that the server shows.
    pub public_key: Option<Bytes32>,
}

impl Oath {
    /// Makes a new file, and never replaces one.
    pub fn take(path: &Path) -> io::Result<WitnessKeys> {
        let secret = Bytes32::random().map_err(io::Error::other)?;
        let contents = Contents { format: Format::First, secret, assignment: None, signed: None };
        draft(path, &contents)?.persist_noclobber(path)?;
        sync_folder(path).map(|()| contents.keys())
    }

    pub fn open(path: &Path) -> io::Result<Self> {
        // Through a link, one file could have two locks.
        let path = fs::canonicalize(path)?;
        read(&path)?;
        let lock = File::create(path.with_added_extension("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => io::Error::other("another `orderly witness` is using it"),
            TryLockError::Error(error) => error,
        })?;
        Ok(Self { contents: read(&path)?, path, _lock: lock })
    }

    /// Reads a file's public parts, even while it is in use: its keys, and its last receipt.
    pub fn peek(path: &Path) -> io::Result<(WitnessKeys, Option<Receipt>)> {
        read(path).map(|contents| (contents.keys(), contents.signed))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn signer(&self) -> Signer {
        self.contents.signer()
    }

    pub fn chain(&self) -> Chain {
        self.contents.chain()
    }

    pub fn assignment(&self) -> Option<&Assignment> {
        self.contents.assignment.as_ref()
    }

    pub fn signed(&self) -> Option<&Receipt> {
        self.contents.signed.as_ref()
    }

    /// Once a link has been given, the game may move to another address, but cannot be another game or server's.
    pub fn assign(&mut self, mut new: Assignment) -> io::Result<()> {
        if let Some(old) = self.assignment().filter(|_| self.signed().is_some()) {
            new.public_key = new.public_key.or(old.public_key);
            if (&new.game, new.public_key) != (&old.game, old.public_key) {
                let advice = "A witness serves one game on one server: make a new one";
                return Err(io::Error::other(format!("it has answered in the game {}. {advice}", old.game)));
            }
        }
        self.contents.assignment = Some(new);
        self.save()
    }

    /// Call it before the link is given.
    pub fn remember(&mut self, receipt: Receipt) -> io::Result<()> {
        self.contents.signed = Some(receipt);
        self.save()
    }

    fn save(&self) -> io::Result<()> {
        draft(&self.path, &self.contents)?.persist(&self.path)?;
        sync_folder(&self.path)
    }
}

impl Contents {
    fn signer(&self) -> Signer {
        Signer::new(self.secret.hmac(b"key")).expect("any 32 bytes are an Ed25519 seed")
    }

    fn chain(&self) -> Chain {
        Chain::new(&Secret(self.secret), WITNESS_LINKS)
    }

    fn keys(&self) -> WitnessKeys {
        WitnessKeys { key: self.signer().public_key(), anchor: self.chain().anchor() }
    }
}

fn read(path: &Path) -> io::Result<Contents> {
    let document = text::decode(&fs::read(path)?).and_then(|json| text::parse(&json)).map_err(io::Error::other)?;
    Contents::deserialize(document).map_err(|error| io::Error::other(format!("it is not a witness's file: {error}")))
}

/// A whole copy on disk beside the file, which only its owner can read.
fn draft(path: &Path, contents: &Contents) -> io::Result<NamedTempFile> {
    let mut file = NamedTempFile::new_in(folder_of(path)?)?;
    file.write_all(&serde_json::to_vec_pretty(contents)?)?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn sync_folder(path: &Path) -> io::Result<()> {
    File::open(folder_of(path)?)?.sync_all()
}

fn folder_of(path: &Path) -> io::Result<PathBuf> {
    Ok(std::path::absolute(path)?.with_file_name(""))
}
