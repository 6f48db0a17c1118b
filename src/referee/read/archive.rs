//! An operator's look into a database, whether or not a server has it open.

use std::path::Path;

use serde::Serialize;

use super::export::export;
use crate::{
    record::{Signer, integrity},
    referee::{
        error::{Error, Result},
        log::{History, Sight, stored_ruleset},
    },
    store::{self, Reader, StoredGame},
};

pub struct Archive(Reader);

#[derive(Serialize)]
pub struct Listed {
    pub id: String,
    pub ruleset: String,
    pub title: Option<String>,
    pub seq: u64,
    pub finished: bool,
    pub imported: bool,
    pub parent: Option<String>,
}

impl Archive {
    pub fn open(path: &Path) -> std::result::Result<Self, store::Error> {
        Reader::open(path).map(Self)
    }

    pub fn back_up(path: &Path, target: &Path) -> std::result::Result<(), store::Error> {
        store::back_up(path, target, |seq, text| integrity::check(seq, text).is_ok())
    }

    /// Gives `visit` every game, oldest first.
    pub fn list<E: From<store::Error>>(
        &self,
        mut visit: impl FnMut(Listed) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let mut after = 0;
        loop {
            let page = self.0.games_after(after)?;
            let Some(last) = page.last() else { return Ok(()) };
            after = last.row.number;
            for StoredGame { row, head } in page {
                let parent = row.fork.map(|fork| self.0.id_of(fork.parent)).transpose()?;
                visit(Listed {
                    id: row.id,
                    ruleset: row.ruleset,
                    title: row.title,
                    seq: head.seq,
                    finished: head.finished,
                    imported: row.imported.is_some(),
                    parent,
                })?;
            }
        }
    }

    /// The export as a spectator would get it, or with the game's own seals open.
    pub fn export(&self, id: &str, open_seals: bool) -> Result<String> {
        let row = self.0.game(id)?.ok_or_else(Error::no_such_game)?.row;
        let ruleset = stored_ruleset(&self.0, &row)?;
        let sight = if open_seals { Sight::OPERATOR } else { Sight::SPECTATOR };
        let history = History::open(&self.0, ruleset, row.number, sight)?;
        export(&history, &Signer::new(self.0.signing_seed()?).map_err(|_| Error::Failed)?)
    }
}
