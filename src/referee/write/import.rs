//! Adopts a finished game from an export, once it is verified.

use std::sync::Arc;

use serde_json::{Value, value::RawValue};

use super::append::{Change, Destination};
use crate::{
    dice::Secret,
    engine::common::IMPORT,
    record::{Export, StoredEntry, canonical, guard::ExpectedKey},
    referee::{
        catalogue::{self, Components},
        error::{Error, Result},
        games::{LatestCommit, Referee, credentials::new_game_id},
        judging::{Auditor, Position},
        limits::{LIMITS, check_containers},
        log::Origin,
        read::Summary,
    },
    store::{EntryRow, GameRow, Head},
};

/// An import that is ready to append, and the answer to give once it is.
struct AdoptedGame {
    destination: Destination,
    change: Change,
    summary: Summary,
}

/// How a verified game ended.
struct Ending {
    position: Position,
    secret: Secret,
}

impl Referee {
    pub async fn import(self: &Arc<Self>, file: Vec<u8>, keys: Vec<ExpectedKey>) -> Result<Summary> {
        let referee = Arc::clone(self);
        let adopting = self.auditors.run(move || referee.adopt(read_within_limits(file)?, keys));
        let AdoptedGame { destination, change, summary } = adopting.await?;
        self.append(destination, change).await?;
        Ok(summary)
    }

    fn adopt(&self, export: Export, keys: Vec<ExpectedKey>) -> Result<AdoptedGame> {
        let Ending { position, secret } = verify(&export, keys)?;
        let Export { game, public_key, components, entries, receipt, secrets, .. } = export;
        let components = Components::new(&plain(&components));
        let as_row = |(seq, entry): (u64, Box<RawValue>)| {
            let text = canonical::text(&plain(&entry)).into();
            EntryRow { seq, text, request: None }
        };
        let entries: Vec<EntryRow> = (1..).zip(entries).map(as_row).collect();
        let mut title = None;
        for row in &entries {
            let entry = read_for_storing(row)?;
            if entry.events.iter().any(|event| event.kind() == "game.opened") {
                title = title_in(&entry);
            }
        }
        let origin = Origin { game, public_key, receipt, secrets };
        let row = Box::new(GameRow {
            number: self.store.next_game_number(),
            id: new_game_id()?,
            ruleset: position.info().id.to_owned(),
            title,
            components: components.hash,
            secret,
            imported: Some(serde_json::to_string(&origin).expect("an origin is plain JSON")),
            fork: None,
        });
        let summary = Summary::of(&row, &position);
        let head = Head { seq: position.seq, finished: true, due: false };
        let after = LatestCommit {
            head,
            credentials: Arc::default(),
            listings: Arc::default(),
            position: Ok(position),
            entry: None,
        };
        let destination = Destination::Imported { row, components: components.text };
        Ok(AdoptedGame {
            destination,
            change: Change { entries, credentials: Vec::new(), after, sponsor: None },
            summary,
        })
    }
}

fn read_within_limits(file: Vec<u8>) -> Result<Export> {
    // Entries are counted before any is kept. A full game has those that end it too.
    let entries = Export::count_entries(&file).map_err(|why| Error::malformed("", why))?;
    if entries as u64 > LIMITS.entries + LIMITS.closing_entries {
        return Err(Error::too_large("/entries", format_args!("A game holds {} entries.", LIMITS.entries)));
    }
    let export = Export::read(&file)?;
    drop(file);
    let parts = || export.entries.iter().chain([&export.components]).map(|part| part.get());
    let most = LIMITS.import_part_bytes;
    if parts().any(|part| part.len() > most) {
        return Err(Error::too_large("", format_args!("An entry or the components are over {most} bytes.")));
    }
    parts().try_for_each(|part| check_containers(part, LIMITS.create_bytes))?;
    Ok(export)
}

fn verify(export: &Export, keys: Vec<ExpectedKey>) -> Result<Ending> {
    let auditor = Auditor::of_export(catalogue::find, export, keys);
    let dice = &auditor.verifier.dice;
    let secret = dice.secret().filter(|_| dice.has_ended());
    let position = auditor.position().filter(|position| position.result.is_some()).cloned();
    if let Some(first) = auditor.finish().problems.into_iter().next() {
        return Err(Error::Unverified(first));
    }
    match (secret, position) {
        (Some(secret), Some(position)) => Ok(Ending { position, secret }),
        (None, _) => Err(refuse("The game is not finished. Export it again once it is.")),
        (_, None) => Err(refuse("The record holds closed seals. Export it again once every game in it has ended.")),
    }
}

/// Refuses an entry that verifies, but that this server could not rebuild from.
fn read_for_storing(row: &EntryRow) -> Result<StoredEntry<'_>> {
    let misshapen = |_| refuse(&format!("Entry {} does not have the shape of an entry.", row.seq));
    StoredEntry::read(row.seq, &row.text).map_err(misshapen)
}

fn title_in(opening: &StoredEntry<'_>) -> Option<String> {
    let title: Value = opening.command.field("title").expect("a field is JSON")?;
    Some(title.as_str()?.chars().take(LIMITS.name_characters).collect())
}

/// A verified part, however it was spelt.
fn plain(part: &RawValue) -> Value {
    let mut value = serde_json::from_str(part.get()).expect("the audit has parsed it");
    assert!(canonical::make_numbers_whole(&mut value), "the audit allows only whole numbers");
    value
}

fn refuse(why: &str) -> Error {
    IMPORT.refuse(format_args!("{why}")).into()
}
