//! What a game has from elsewhere: an import's signature, and the secrets of earlier games.

use serde::{Deserialize, Serialize};

use super::history::History;
use crate::{
    dice::{Bytes32, Secret},
    record::Receipt,
    referee::error::{Error, Result},
    store::GameRow,
};

/// What an imported game came with, and is exported with again.
#[derive(Serialize, Deserialize)]
pub struct Origin {
    pub game: String,
    pub public_key: Bytes32,
    pub receipt: Receipt,
    pub secrets: Vec<Bytes32>,
}

impl Origin {
    /// `None` for a game that was played here.
    pub fn of(row: &GameRow) -> Result<Option<Self>> {
        let origin = row.imported.as_deref().map(serde_json::from_str).transpose();
        origin.map_err(|_| Error::damaged("the receipt that it was imported with cannot be read."))
    }
}

/// The secrets that are public and that the log's own `dice.revealed` does not give.
pub fn inherited_secrets(history: &History<'_>) -> Result<Vec<Secret>> {
    let origin = Origin::of(&history.segment_at(1).writer)?;
    let imported = origin.into_iter().flat_map(|origin| origin.secrets).map(Secret);
    let finished = history.inherited().iter().filter(|segment| segment.finished);
    Ok(imported.chain(finished.map(|segment| segment.writer.secret)).collect())
}
