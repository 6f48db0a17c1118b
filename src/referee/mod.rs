//! The use cases: create, join, submit, read, audit and branch.
//!
//! `judging` is pure: it turns a position and a command into events. `live` holds the games in play
//! and is the only writer. `reading`, `auditing` and `branching` work from a [`History`](history::History),
//! the log as one viewer may see it.

pub mod auditing;
pub mod branching;
pub mod catalogue;
pub mod documents;
mod error;
mod history;
pub mod judging;
pub mod limits;
pub mod live;
pub mod offline;
mod pool;
pub mod reading;
mod rebuild;
pub mod simulation;
pub mod specimens;
mod visit;

use std::{num::NonZeroUsize, path::Path, sync::Arc};

pub use error::{Error, Result};
use pool::Pool;
pub use visit::Visit;

use crate::{
    dice::Bytes32,
    record::Signer,
    store::{self, Reader, Store},
};

pub struct Referee {
    store: Store,
    signer: Signer,
    /// Keys the tokens and invitations that a retried request must be given again.
    minting_key: Bytes32,
    games: live::Games,
    rebuilder: rebuild::Rebuilder,
    readers: Pool,
    auditors: Pool,
    playouts: Pool,
    bots: live::Bots,
}

impl Referee {
    /// Opens the database, and sets going the bots that were left with a move to make.
    pub fn open(path: &Path, cached_games: NonZeroUsize) -> std::result::Result<Arc<Self>, OpenError> {
        let store = Store::open(path)?;
        let (seed, due) = store.read(|reader| Ok::<_, store::Error>((reader.signing_seed()?, reader.due_games()?)))?;
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let referee = Arc::new(Self {
            store,
            signer: Signer::new(seed)?,
            minting_key: seed.hmac(b"minting"),
            games: live::Games::new(cached_games),
            rebuilder: rebuild::Rebuilder::default(),
            readers: Pool::foreground("reader", cores * 2)?,
            auditors: Pool::background("auditor", cores.div_ceil(2), limits::LIMITS.queued_audits)?,
            playouts: Pool::background("playout", cores.div_ceil(2), limits::LIMITS.queued_odds)?,
            bots: live::Bots::start()?,
        });
        referee.resume(due);
        Ok(referee)
    }

    pub fn public_key(&self) -> Bytes32 {
        self.signer.public_key()
    }

    pub fn games_in_memory(&self) -> usize {
        self.games.count()
    }

    pub fn entries_appended(&self) -> u64 {
        self.games.appended()
    }

    pub fn close(&self) {
        self.bots.stop();
        self.store.close();
    }

    /// Reads the database on a pool's thread, so that SQLite never blocks an HTTP worker.
    async fn on<T: Send + 'static>(
        self: &Arc<Self>,
        pool: &Pool,
        work: impl FnOnce(&Self, &Reader) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let referee = Arc::clone(self);
        pool.run(move || referee.store.read(|reader| work(&referee, reader))).await
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("the signing key cannot be used: {0}")]
    Key(#[from] aws_lc_rs::error::KeyRejected),
    #[error("cannot start threads: {0}")]
    Pool(#[from] rayon::ThreadPoolBuildError),
    #[error("cannot start threads: {0}")]
    Thread(#[from] std::io::Error),
}
