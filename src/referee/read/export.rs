//! A whole game in one file. Exporting folds nothing, so it works on a damaged game too.

use serde_json::value::RawValue;

use crate::{
    dice::Bytes32,
    record::{Export, Signer, StoredEntry, signature::format_of},
    referee::{
        error::Result,
        games::Visit,
        log::{History, Origin, SeenEntry, inherited_secrets},
    },
};

impl Visit {
    pub async fn export(&self) -> Result<String> {
        self.with_history(&self.referee.auditors, |referee, history| export(history, &referee.signer)).await
    }
}

pub(super) fn export(history: &History<'_>, signer: &Signer) -> Result<String> {
    let row = &history.own.writer;
    let entries = history.read(history.everything())?;
    let Origin { game, public_key, receipt, secrets } = match Origin::of(row)? {
        Some(origin) => origin,
        None => sign_here(history, entries.last(), signer)?,
    };
    // Damaged components leave as null, which every verifier reports as altered.
    let components = history.reader.components(row.components)?;
    let components = components.and_then(|text| RawValue::from_string(text).ok()).unwrap_or_default();
    let format = format_of(entries.first().is_some_and(creates_a_guarded_game)).to_owned();
    let entries = entries.into_iter().map(|entry| entry.json).collect();
    let export: Export = Export { format, game, public_key, components, entries, receipt, secrets };
    Ok(serde_json::to_string(&export).expect("an export is plain JSON"))
}

fn creates_a_guarded_game(first: &SeenEntry) -> bool {
    let entry = StoredEntry::read(first.seq, first.json.get());
    entry.is_ok_and(|entry| matches!(entry.command.field("guarded"), Ok(Some(true))))
}

fn sign_here(history: &History<'_>, last: Option<&SeenEntry>, signer: &Signer) -> Result<Origin> {
    // Nothing hashes to zeros, so the receipt for a last entry that is damaged or lost vouches for nothing.
    let last = last.filter(|last| last.seq == history.last_seq());
    let last = last.and_then(|last| StoredEntry::read(last.seq, last.json.get()).ok());
    let hash = last.map_or(Bytes32::ZERO, |last| last.hash);
    let game = history.own.writer.id.clone();
    let receipt = signer.sign(&game, history.last_seq(), hash);
    let secrets = inherited_secrets(history)?.into_iter().map(|secret| secret.0).collect();
    Ok(Origin { game, public_key: signer.public_key(), receipt, secrets })
}
