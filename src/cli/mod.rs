//! The command line.

mod games;
mod scenario;
mod serve;
mod simulate;
mod verify;

use std::{
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Args, Parser, Subcommand};

use crate::{api::openapi, referee::offline::Archive};

/// A referee for five North American wargames that anyone can check.
#[derive(Parser)]
#[command(name = "orderly", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the service
    Serve(serve::Serve),
    /// Check an export with no server. Exits with 1 if something is wrong, and 2 if a file cannot be read
    Verify(verify::Verify),
    /// Play games in memory
    Simulate(simulate::Simulate),
    /// Show or check a scenario document
    #[command(subcommand)]
    Scenario(scenario::Scenario),
    /// List or export the games in a database, whether or not it is being served
    #[command(subcommand)]
    Games(games::Games),
    /// Make a consistent copy of a database, even while it is being served
    Backup {
        #[command(flatten)]
        database: Database,
        /// The new file. Only its owner can read it
        target: PathBuf,
    },
    /// Print the OpenAPI document
    Openapi,
}

#[derive(Args)]
struct Database {
    /// The SQLite file
    #[arg(long, env = "ORDERLY_DB", default_value = "orderly.db", value_name = "FILE")]
    db: PathBuf,
}

/// Whether what was checked is sound, or why the command could not run.
type Outcome = Result<bool, Box<dyn std::error::Error>>;

/// Runs the `orderly` command with the process's arguments.
pub fn run() -> ExitCode {
    match Arguments::parse().command.run(&mut io::stdout()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe) {
                eprintln!("orderly: {error}");
            }
            ExitCode::from(2)
        }
    }
}

impl Command {
    fn run(self, out: &mut dyn Write) -> Outcome {
        match self {
            Self::Serve(command) => return command.run(out),
            Self::Verify(command) => return command.run(out),
            Self::Simulate(command) => return command.run(out),
            Self::Scenario(command) => return command.run(out),
            Self::Games(command) => return command.run(out),
            Self::Backup { database, target } => {
                Archive::back_up(&database.db, &target)?;
                writeln!(
                    out,
                    "Copied {} to {}. It holds hands and future rolls: keep it private.",
                    database.db.display(),
                    target.display()
                )?;
            }
            Self::Openapi => out.write_all(openapi::document().as_bytes())?,
        }
        Ok(true)
    }
}

/// Reads a file, or standard input for `-`, and names it in any error.
fn read_file<T>(path: &Path, read: impl FnOnce(&[u8]) -> Result<T, String>) -> Result<T, String> {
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

/// Other people's text, made safe to show in a terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
