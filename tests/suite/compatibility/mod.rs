//! What earlier releases wrote still works, and gets the answers that it got from them.
//!
//! `tests/fixtures` is written by `scripts/recorders`, with released binaries. Never record a folder again to make a
//! test pass.

mod carrying_on;
mod comparison;
mod formats;
mod guarded;
mod recording;
mod whole_games;
mod wording;

use std::{
    fs::{self, File},
    io::{BufReader, Read},
    path::{Path, PathBuf},
};

use lzma_rust2::XzReader;
use tempfile::TempDir;

use crate::harness::{Server, orderly};

/// The folders of `tests/fixtures` whose names start so.
fn fixtures(prefix: &str) -> Vec<PathBuf> {
    let all = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")).unwrap();
    let named = all.map(Result::unwrap).filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
    let folders: Vec<_> = named.map(|entry| entry.path()).collect();
    assert!(!folders.is_empty(), "no fixture is named {prefix}*");
    folders
}

fn decompress(file: &Path) -> Vec<u8> {
    let mut contents = Vec::new();
    XzReader::new(BufReader::new(File::open(file).unwrap()), false).read_to_end(&mut contents).unwrap();
    contents
}

fn serve(database: &[u8]) -> Server {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("orderly.db"), database).unwrap();
    Server::start_in(folder, &[], orderly())
}
