//! The command line.

mod common;
mod games;
mod scenario;
mod serve;
mod simulate;
mod simulation;
mod verify;
mod witness;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use self::common::{Database, Outcome};
use crate::{api::openapi, referee::read::Archive};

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
    /// Witness the dice of guarded games
    #[command(subcommand)]
    Witness(witness::Witness),
    /// Play games in memory
    Simulate(simulate::Simulate),
    /// Show or check a scenario document
    #[command(subcommand)]
    Scenario(scenario::Scenario),
    /// List, export or delete the games in a database, whether or not it is being served
    #[command(subcommand)]
    Games(games::Games),
    /// Make a consistent copy of a database, even while it is being served, and check it
    Backup {
        #[command(flatten)]
        database: Database,
        /// The new file. Only its owner can read it
        target: PathBuf,
    },
    /// Print the OpenAPI document
    Openapi,
}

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
            Self::Witness(command) => return command.run(out),
            Self::Simulate(command) => return command.run(out),
            Self::Scenario(command) => return command.run(out),
            Self::Games(command) => return command.run(out),
            Self::Backup { database, target } => {
                Archive::back_up(&database.db, &target)?;
                writeln!(
                    out,
                    "Copied {} to {}, and checked the copy. It holds hands and future rolls: keep it private.",
                    database.db.display(),
                    target.display()
                )?;
            }
            Self::Openapi => out.write_all(openapi::document().as_bytes())?,
        }
        Ok(true)
    }
}
