use std::sync::Arc;

use serde::de::IgnoredAny;
use serde_json::{Value, value::RawValue};

use super::{audit::Auditor, export::Origin};
use crate::{
    engine::common::IMPORT,
    record::{Export, canonical},
    referee::{
        Error, Referee, Result,
        catalogue::Components,
        limits::{LIMITS, check_containers},
        live::new_game_id,
        reading::Summary,
    },
    store::{EntryRow, GameRow, Head, Write},
};

impl Referee {
    pub async fn import(self: &Arc<Self>, file: Vec<u8>) -> Result<Summary> {
        let referee = Arc::clone(self);
        let adopting = self.auditors.run(move || {
            // Entries are counted before any is kept. The last of a full game is the one that ends it.
            let unreadable = |why| Error::malformed("", why);
            if Export::<IgnoredAny>::read(&file).map_err(unreadable)?.entries.len() as u64 > LIMITS.entries + 1 {
                return Err(Error::too_large("/entries", format_args!("A game holds {} entries.", LIMITS.entries)));
            }
            let export = Export::read(&file).map_err(unreadable)?;
            drop(file);
            referee.adopt(export)
        });
        let (write, summary) = adopting.await?;
        self.store.commit(write).await?;
        Ok(summary)
    }

    fn adopt(&self, export: Export) -> Result<(Write, Summary)> {
        check_size(&export)?;
        let auditor = Auditor::of_export(&export);
        let (has_ended, secret) = (auditor.verifier.dice.has_ended(), auditor.verifier.dice.secret());
        let (audit, position) = auditor.finish();
        if let Some(first) = audit.problems.into_iter().next() {
            return Err(Error::Unverified(first));
        }
        let refuse = |why: &str| Error::from(IMPORT.refuse(format_args!("{why}")));
        let secret = secret
            .filter(|_| has_ended)
            .ok_or_else(|| refuse("The game is not finished. Export it again once it is."))?;
        let position = position.filter(|position| position.result.is_some());
        let position = position
            .ok_or_else(|| refuse("The record holds closed seals, or rules that this server cannot follow."))?;

        // Revisions never fall from one entry to the next.
        let ends = export.entries.first().into_iter().chain(export.entries.last());
        let revisions: Vec<u64> = ends.map(|entry| plain(entry)["revision"].as_u64().unwrap_or(0)).collect();
        if revisions.iter().any(|revision| !(1..=u64::from(position.info().revision)).contains(revision)) {
            return Err(refuse("It was judged by a revision of the rules that this server does not know."));
        }

        let components = Components::new(&plain(&export.components));
        let entry = |(seq, entry): (u64, Box<RawValue>)| EntryRow {
            seq,
            text: canonical::text(&plain(&entry)).into(),
            request: None,
        };
        let entries: Vec<EntryRow> = (1..).zip(export.entries).map(entry).collect();
        let Export { game, public_key, receipt, secrets, .. } = export;
        let row = GameRow {
            number: self.store.next_game_number(),
            id: new_game_id()?,
            ruleset: position.info().id.to_owned(),
            title: last_title(&entries),
            components: components.hash,
            secret,
            imported: serde_json::to_string(&Origin { game, public_key, receipt, secrets }).ok(),
            fork: None,
        };
        let (summary, head) = (Summary::of(&row, &position), Head { seq: position.seq, finished: true, due: false });
        let (game, components) = (row.number, Some(components.text));
        Ok((Write { game, new_game: Some(Box::new(row)), components, entries, head, credentials: Vec::new() }, summary))
    }
}

fn check_size(export: &Export) -> Result<()> {
    if export.entries.iter().chain([&export.components]).any(|part| part.get().len() > LIMITS.import_part_bytes) {
        return Err(Error::too_large(
            "",
            format_args!("An entry or the components are over {} bytes.", LIMITS.import_part_bytes),
        ));
    }
    export
        .entries
        .iter()
        .chain([&export.components])
        .try_for_each(|part| check_containers(part.get(), LIMITS.create_bytes))
}

/// A verified part, however it was spelt.
fn plain(part: &RawValue) -> Value {
    let mut value = serde_json::from_str(part.get()).unwrap_or_default();
    canonical::make_numbers_whole(&mut value);
    value
}

fn last_title(entries: &[EntryRow]) -> Option<String> {
    let opening = entries.iter().rfind(|entry| entry.text.contains("\"type\":\"game.opened\""))?;
    let entry: Value = serde_json::from_str(&opening.text).ok()?;
    Some(entry["command"]["title"].as_str()?.chars().take(LIMITS.name_characters).collect())
}
