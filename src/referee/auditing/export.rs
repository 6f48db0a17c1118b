use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::{
    dice::{Bytes32, Secret},
    record::{Export, FORMAT, Receipt, Signer},
    referee::{
        Error, Result, Visit,
        documents::{AnyComponents, AnyEntry},
        history::History,
    },
    store::GameRow,
};

/// A whole game in one file, with the entries as the caller may see them.
#[derive(ToSchema)]
#[schema(as = record::Export)]
#[expect(dead_code, reason = "the schema of `record::Export`, which may not know the games' types")]
pub struct ExportDocument {
    /// `orderly/1`.
    #[schema(pattern = "^orderly/1$")]
    format: String,
    /// The game's id where it was played.
    game: String,
    public_key: Bytes32,
    components: AnyComponents,
    /// The whole log.
    entries: Vec<AnyEntry>,
    receipt: Receipt,
    /// The secrets of the finished games that a branch inherits from, to check their hidden rolls.
    #[schema(required = false)]
    secrets: Vec<Bytes32>,
}

/// What an imported game came with, and is exported with again.
#[derive(Serialize, Deserialize)]
pub(super) struct Origin {
    pub game: String,
    pub public_key: Bytes32,
    pub receipt: Receipt,
    pub secrets: Vec<Bytes32>,
}

impl Origin {
    pub fn of(row: &GameRow) -> Option<Self> {
        serde_json::from_str(row.imported.as_deref()?).ok()
    }
}

/// The secrets that are public and that the log's own `dice.revealed` does not give.
pub fn inherited_secrets(history: &History<'_>) -> Vec<Secret> {
    let finished = history.inherited().iter().filter(|segment| segment.finished).map(|segment| segment.writer.secret);
    let imported = Origin::of(&history.segment_at(1).writer).into_iter().flat_map(|origin| origin.secrets).map(Secret);
    imported.chain(finished).collect()
}

/// It folds nothing, so it works on a damaged game too.
pub fn export(history: &History<'_>, signer: &Signer) -> Result<String> {
    #[derive(Deserialize)]
    struct Hashed {
        hash: Bytes32,
    }
    let row = &history.own.writer;
    let mut entries = Vec::new();
    history.read(history.everything(), |_, entry| entries.push(entry))?;
    let Origin { game, public_key, receipt, secrets } = Origin::of(row).unwrap_or_else(|| {
        let last = entries.last().and_then(|entry| serde_json::from_str::<Hashed>(entry.get()).ok());
        let receipt = signer.sign(&row.id, history.last_seq(), last.map_or(Bytes32::ZERO, |last| last.hash));
        let secrets = inherited_secrets(history).into_iter().map(|secret| secret.0).collect();
        Origin { game: row.id.clone(), public_key: signer.public_key(), receipt, secrets }
    });
    let components = history
        .reader
        .components(row.components)?
        .and_then(|text| RawValue::from_string(text).ok())
        .unwrap_or_default();
    let export = Export { format: FORMAT.to_owned(), game, public_key, components, entries, receipt, secrets };
    serde_json::to_string(&export).map_err(|_| Error::Failed)
}

impl Visit {
    pub async fn export(&self) -> Result<String> {
        self.with_history(&self.referee.auditors, |referee, history| export(history, &referee.signer)).await
    }
}
