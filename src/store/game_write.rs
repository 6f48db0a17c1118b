//! Stores what one request does to one game.

use rusqlite::{Transaction, params};

use super::{
    listings,
    rows::{Credential, GameWrite, NewGameRows},
};

pub(super) fn write(transaction: &Transaction<'_>, write: &GameWrite) -> rusqlite::Result<()> {
    let GameWrite { game, new_game, entries, head, credentials, listings } = write;
    if let Some(new) = new_game {
        insert_game(transaction, new)?;
    }
    let mut append = transaction.prepare_cached("INSERT OR ROLLBACK INTO entries VALUES (?, ?, ?, ?, ?)")?;
    for entry in entries {
        let (key, digest) = entry.request.map(|request| (request.key, request.digest)).unzip();
        append.execute(params![game, entry.seq as i64, key, digest, &*entry.text])?;
    }
    transaction
        .prepare_cached("UPDATE OR ROLLBACK heads SET seq = ?2, finished = ?3, due = ?4 WHERE game = ?1")?
        .execute(params![game, head.seq as i64, head.finished, head.due])?;
    for Credential { number, kind, hash, seats, holder } in credentials {
        let values = params![game, number, kind.name(), hash.0, seats, holder];
        transaction.prepare_cached("REPLACE INTO credentials VALUES (?, ?, ?, ?, ?, ?)")?.execute(values)?;
    }
    listings.iter().try_for_each(|listing| listings::write(transaction, listing))
}

fn insert_game(transaction: &Transaction<'_>, new: &NewGameRows) -> rusqlite::Result<()> {
    let NewGameRows { row: game, components, request } = new;
    if let Some(document) = components.as_deref() {
        transaction
            .prepare_cached(
                "INSERT INTO components SELECT ?1, ?2 WHERE NOT EXISTS (SELECT 1 FROM components WHERE hash = ?1)",
            )?
            .execute(params![game.components.0, document])?;
    }
    let fork = game.fork;
    transaction.prepare_cached("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?.execute(
        params![
            game.number,
            game.id,
            game.ruleset,
            game.title,
            game.components.0,
            game.secret.0.0,
            game.imported,
            fork.map(|fork| fork.parent),
            fork.map_or(0, |fork| fork.seq as i64),
            fork.map_or(0, |fork| fork.depth),
            fork.map_or(0, |fork| fork.maker_sight.knew),
            fork.map_or(0, |fork| fork.maker_sight.knew_before),
            game.is_private(),
            fork.map(|fork| fork.made_from),
            fork.and_then(|fork| fork.made_by),
        ],
    )?;
    if let Some(request) = request {
        let values = params![game.number, request.key, request.digest];
        transaction.prepare_cached("INSERT INTO creations VALUES (?, ?, ?)")?.execute(values)?;
    }
    transaction.prepare_cached("INSERT INTO heads VALUES (?, 0, 0, 0)")?.execute([game.number]).map(drop)
}
