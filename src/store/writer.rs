use std::{
    sync::mpsc,
    thread::{self, JoinHandle},
};

use parking_lot::Mutex;
use rusqlite::{Connection, Transaction, TransactionBehavior, params};
use tokio::sync::oneshot;

use super::{
    error::Error,
    rows::{NewGameRows, Write},
};

const LARGEST_GROUP: usize = 512;

/// The one thread that writes. Whatever arrives during one commit goes into the next, together.
pub(super) struct Writer {
    queue: mpsc::Sender<Option<Job>>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

struct Job {
    write: Write,
    reply: oneshot::Sender<Result<(), Error>>,
}

impl Writer {
    pub fn start(mut connection: Connection) -> std::io::Result<Self> {
        let (queue, jobs) = mpsc::channel::<Option<Job>>();
        let thread = thread::Builder::new().name("writer".to_owned()).spawn(move || {
            let mut stopping = false;
            while !stopping && let Ok(first) = jobs.recv() {
                let waiting = std::iter::once(first).chain(jobs.try_iter()).take(LARGEST_GROUP);
                let group = waiting.inspect(|job| stopping |= job.is_none()).flatten().collect();
                commit_group(&mut connection, group);
            }
        })?;
        Ok(Self { queue, thread: Mutex::new(Some(thread)) })
    }

    pub async fn commit(&self, write: Write) -> Result<(), Error> {
        let (reply, answer) = oneshot::channel();
        self.queue.send(Some(Job { write, reply })).map_err(|_| Error::Stopped)?;
        answer.await.map_err(|_| Error::Stopped)?
    }

    pub fn stop(&self) {
        let _already_stopped = self.queue.send(None);
        if let Some(thread) = self.thread.lock().take()
            && thread.join().is_err()
        {
            tracing::error!("the writer had panicked");
        }
    }
}

fn commit_group(connection: &mut Connection, group: Vec<Job>) {
    let together = commit(connection, group.iter().map(|job| &job.write));
    let is_locked_out =
        together.as_ref().is_err_and(|error| error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseBusy));
    for Job { write, reply } in group {
        let result = match &together {
            Ok(()) => Ok(()),
            Err(_) if is_locked_out => Err(Error::Locked),
            // One bad write must not fail the rest, so after a failure each is tried alone.
            Err(_) => commit(connection, [&write]).map_err(Error::from),
        };
        let _caller_left = reply.send(result);
    }
}

fn commit<'a>(connection: &mut Connection, writes: impl IntoIterator<Item = &'a Write>) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    {
        let mut append = transaction.prepare_cached("INSERT OR ROLLBACK INTO entries VALUES (?, ?, ?, ?, ?)")?;
        let mut advance = transaction
            .prepare_cached("UPDATE OR ROLLBACK heads SET seq = ?2, finished = ?3, due = ?4 WHERE game = ?1")?;
        for write in writes {
            if let Some(game) = &write.new_game {
                insert_game(&transaction, game)?;
            }
            for entry in &write.entries {
                let (key, digest) = entry.request.map(|request| (request.key, request.digest)).unzip();
                append.execute(params![write.game, entry.seq as i64, key, digest, &*entry.text])?;
            }
            advance.execute(params![write.game, write.head.seq as i64, write.head.finished, write.head.due])?;
            for credential in &write.credentials {
                let values =
                    params![write.game, credential.number, credential.kind.name(), credential.hash.0, credential.seats];
                transaction.prepare_cached("REPLACE INTO credentials VALUES (?, ?, ?, ?, ?)")?.execute(values)?;
            }
        }
    }
    transaction.commit()
}

fn insert_game(transaction: &Transaction<'_>, new: &NewGameRows) -> rusqlite::Result<()> {
    let NewGameRows { row: game, components } = new;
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
    transaction.prepare_cached("INSERT INTO heads VALUES (?, 0, 0, 0)")?.execute([game.number]).map(drop)
}
