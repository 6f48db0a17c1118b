use std::{
    sync::mpsc,
    thread::{self, JoinHandle},
};

use parking_lot::Mutex;
use rusqlite::{Connection, TransactionBehavior, ffi};
use tokio::sync::oneshot;

use super::{
    deletion::{self, Deletion},
    error::Error,
    game_write,
    journal::Journal,
    rows::GameWrite,
    webhooks::{self, WebhookWrite},
};
use crate::dice::Bytes32;

/// What is stored together or not at all.
pub enum Write {
    Game(GameWrite),
    /// For the inbox with that hash.
    Webhook(Bytes32, WebhookWrite),
    Deletion(Deletion),
    CloseDeletionRequest(String),
}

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
    pub fn start(mut connection: Connection, mut journal: Journal) -> std::io::Result<Self> {
        let (queue, jobs) = mpsc::channel::<Option<Job>>();
        let thread = thread::Builder::new().name("writer".to_owned()).spawn(move || {
            let mut stopping = false;
            while !stopping && let Ok(first) = jobs.recv() {
                let waiting = std::iter::once(first).chain(jobs.try_iter()).take(LARGEST_GROUP);
                let group = waiting.inspect(|job| stopping |= job.is_none()).flatten().collect();
                commit_group(&mut connection, group);
                if let Err(error) = journal.keep_short(&connection) {
                    tracing::warn!(%error, "a checkpoint failed");
                }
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
    let may_be_stored = together.as_ref().is_err_and(is_a_failed_sync);
    for Job { write, reply } in group {
        let result = match &together {
            Ok(()) => Ok(()),
            Err(_) if is_locked_out => Err(Error::Locked),
            // One bad write must not fail the rest, so after a failure each is tried alone.
            Err(_) => commit(connection, [&write]).map_err(|error| {
                if may_be_stored || is_a_failed_sync(&error) { Error::Unconfirmed } else { error.into() }
            }),
        };
        let _caller_left = reply.send(result);
    }
}

/// SQLite writes a whole commit and then syncs it. If that fails we do not see it, but the next start may.
fn is_a_failed_sync(error: &rusqlite::Error) -> bool {
    let syncs = [ffi::SQLITE_IOERR_FSYNC, ffi::SQLITE_IOERR_DIR_FSYNC];
    error.sqlite_error().is_some_and(|error| syncs.contains(&error.extended_code.get()))
}

fn commit<'a>(connection: &mut Connection, writes: impl IntoIterator<Item = &'a Write>) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for write in writes {
        match write {
            Write::Game(write) => game_write::write(&transaction, write)?,
            Write::Webhook(inbox, write) => webhooks::write(&transaction, *inbox, write)?,
            Write::Deletion(write) => deletion::write(&transaction, write)?,
            Write::CloseDeletionRequest(id) => deletion::close_request(&transaction, id)?,
        }
    }
    transaction.commit()
}
