use std::{
    collections::HashSet,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Subcommand;
use futures_util::future::join_all;
use reqwest::Url;

use super::common::Outcome;
use crate::{
    api::allow_many_connections,
    dice::Bytes32,
    witness::{Assignment, Ending, Oath, Vigil, client},
};

#[derive(Subcommand)]
pub enum Witness {
    /// Make a key and a chain for one game, and print what to give as `keys.witness` when you create or join it
    New {
        /// The file to keep them in. Only its owner can read it, and it must never be copied
        file: PathBuf,
    },
    /// Print that again
    Keys {
        /// The witness's file
        file: PathBuf,
    },
    /// Print the receipt for the last request that it answered. With it, `orderly verify` shows a log that was cut short
    Receipt {
        /// The witness's file
        file: PathBuf,
    },
    /// Tell a witness which game is its own
    Assign {
        /// The witness's file
        file: PathBuf,
        /// The game, such as https://example.org/v1/games/ID
        url: Url,
        /// The server's key, from its /v1/server. By default it is the first that the server shows
        #[arg(long, value_name = "HEX", value_parser = |hex: &str| hex.to_lowercase().parse::<Bytes32>())]
        public_key: Option<Bytes32>,
    },
    /// Answer requests for dice until every game has ended. Exits with 1 if a server was caught cheating
    Run {
        /// Witnesses' files, or folders of them
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
}

impl Witness {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let keys = match self {
            Self::New { file } => Oath::take(&file).map_err(about(&file))?,
            Self::Keys { file } => Oath::peek(&file).map_err(about(&file))?.0,
            Self::Receipt { file } => {
                let receipt =
                    Oath::peek(&file).map_err(about(&file))?.1.ok_or("it has not answered any request yet")?;
                writeln!(out, "{}", serde_json::to_string(&receipt)?)?;
                return Ok(true);
            }
            Self::Assign { file, url, public_key } => {
                let assignment = Assignment { game: game_in(&url)?, url: url.into(), public_key };
                Oath::open(&file).and_then(|mut oath| oath.assign(assignment)).map_err(about(&file))?;
                writeln!(out, "Now start it with: orderly witness run {}", file.display())?;
                return Ok(true);
            }
            Self::Run { paths } => return keep_vigils(&paths),
        };
        writeln!(out, "{}", serde_json::to_string(&keys)?)?;
        Ok(true)
    }
}

fn about(file: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("cannot use {}: {error}", file.display())
}

fn game_in(url: &Url) -> Result<String, String> {
    let is_plain = matches!(url.scheme(), "http" | "https") && url.query().is_none() && url.fragment().is_none();
    match url.path().rsplit_once("/v1/games/") {
        Some((_, id)) if is_plain && !id.is_empty() && !id.contains('/') => Ok(id.to_owned()),
        _ => Err("a game's address has the form https://example.org/v1/games/ID".to_owned()),
    }
}

fn keep_vigils(paths: &[PathBuf]) -> Outcome {
    // Each game takes a lock, a stream and a connection for answers.
    allow_many_connections();
    let (client, mut vigils, mut keys) = (client()?, Vec::new(), HashSet::new());
    for path in paths {
        for file in files_in(path).map_err(about(path))? {
            let oath = Oath::open(&file).map_err(about(&file))?;
            if !keys.insert(oath.signer().public_key()) {
                return Err(format!("{} is a copy of another witness's file. Remove one", file.display()).into());
            }
            match oath.assignment().cloned() {
                Some(assignment) => vigils.push(Vigil::new(oath, assignment, client.clone())),
                None => eprintln!("{}: It has no game. Give it one with `orderly witness assign`.", file.display()),
            }
        }
    }
    if vigils.is_empty() {
        return Err("there is no witness with a game".into());
    }
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
    let endings = runtime.block_on(join_all(vigils.into_iter().map(|vigil| runtime.spawn(vigil.keep()))));
    Ok(endings.into_iter().collect::<Result<Vec<_>, _>>()?.iter().all(|&ending| ending == Ending::Done))
}

/// The file itself, or a folder's files without the locks, proofs and drafts that witnesses leave beside them.
fn files_in(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = fs::read_dir(path)?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        file.is_file() && !name.starts_with('.') && !name.ends_with(".lock") && !name.ends_with(".proof.json")
    });
    files.sort();
    Ok(files)
}
