//! What the commands share.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

use clap::Args;

#[derive(Args)]
pub struct Database {
    /// The SQLite file
    #[arg(long, env = "ORDERLY_DB", default_value = "orderly.db", value_name = "FILE")]
    pub db: PathBuf,
}

/// Whether what was checked is sound, or why the command could not run.
pub type Outcome = Result<bool, Box<dyn std::error::Error>>;

/// Reads a file, or standard input for `-`, and names it in any error.
pub fn read_file<T>(path: &Path, read: impl FnOnce(&[u8]) -> Result<T, String>) -> Result<T, String> {
    let mut bytes = Vec::new();
    let opened = if path == Path::new("-") {
        io::stdin().read_to_end(&mut bytes)
    } else {
        std::fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes))
    };
    opened
        .map_err(|error| error.to_string())
        .and_then(|_| read(&bytes))
        .map_err(|why| format!("cannot read {}: {why}", path.display()))
}
