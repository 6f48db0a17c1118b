use std::io::Write;

use clap::Subcommand;

use super::common::{Database, Outcome};
use crate::{
    engine::dynamic::to_json,
    record::text::printable,
    referee::{Referee, read::Archive},
};

#[derive(Subcommand)]
pub enum Games {
    /// List every game, oldest first
    List {
        #[command(flatten)]
        database: Database,
        /// Print a line of JSON for each
        #[arg(long)]
        json: bool,
    },
    /// Print a game's export, as a spectator would get it
    Export {
        #[command(flatten)]
        database: Database,
        /// The game's id
        id: String,
        /// Open the seals of an unfinished game, as its umpire would see it
        #[arg(long)]
        open_seals: bool,
    },
    /// Delete a whole game, whoever has played in it. Its branches go on
    Delete {
        #[command(flatten)]
        database: Database,
        /// The game's id
        id: String,
    },
}

impl Games {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        match self {
            Self::List { database, json } => {
                Archive::open(&database.db)?.list::<Box<dyn std::error::Error>>(|game| {
                    if json {
                        return Ok(writeln!(out, "{}", to_json(&game))?);
                    }
                    let status = if game.finished { "finished" } else { "in play" };
                    let kind = match (game.imported, &game.parent) {
                        (true, _) => "import",
                        (false, Some(_)) => "branch",
                        (false, None) => "game",
                    };
                    let title = printable(game.title.as_deref().unwrap_or_default());
                    Ok(writeln!(
                        out,
                        "{}  {:<9} {kind:<6} {status:<8} {:>6} entries  {title}",
                        game.id, game.ruleset, game.seq
                    )?)
                })?
            }
            Self::Export { database, id, open_seals } => {
                writeln!(out, "{}", Archive::open(&database.db)?.export(&id, open_seals)?)?
            }
            Self::Delete { database, id } => {
                Referee::delete_from(&database.db, &id)?;
                writeln!(out, "Deleted {id}.")?
            }
        }
        Ok(true)
    }
}
