use std::{
    collections::{HashMap, hash_map::Entry},
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use parking_lot::Mutex;
use tokio::sync::mpsc::UnboundedSender;

use super::{
    cache::{CacheBounds, GameCache},
    inbox::InboxBells,
    pool::Pool,
    sponsor::Sponsor,
    webhook_policy::WebhookPolicy,
};
use crate::{
    dice::Bytes32,
    engine::search::Effort,
    record::Signer,
    referee::{
        error::Result,
        limits::LIMITS,
        log::{Rebuilder, Snapshots},
    },
    store::{self, Reader, Store},
};

/// Past this, a game waits outside the queue and asks again.
const QUEUED_THOUGHTS: usize = 256;

/// What every request shares. The layers `read` and `write` add the use cases.
pub struct Referee {
    pub(in crate::referee) store: Store,
    pub(in crate::referee) signer: Signer,
    /// Keys the tokens and invitations that a retried request must be given again.
    pub(in crate::referee) minting_key: Bytes32,
    pub(in crate::referee) games: GameCache,
    pub(in crate::referee) rebuilder: Rebuilder,
    /// Each kind of work has its own threads, so that a flood of one never queues before another. These are for
    /// what a command may wait on: loading its game, its idempotency keys, and what its signature follows.
    pub(in crate::referee) loaders: Pool,
    /// Boards and short pages.
    pub(in crate::referee) readers: Pool,
    /// Streams that are behind, and webhooks.
    pub(in crate::referee) couriers: Pool,
    /// New games and branches.
    pub(in crate::referee) makers: Pool,
    /// Whatever takes longer as a game or a page does.
    pub(in crate::referee) auditors: Pool,
    pub(in crate::referee) playouts: Pool,
    /// The strong bot, against a person and against another bot.
    pub(in crate::referee) thinkers: Pool,
    pub(in crate::referee) sparrers: Pool,
    /// The ids of the games that the bots know to have moves due.
    pub(in crate::referee) with_bots: Mutex<HashMap<String, Option<Sponsor>>>,
    pub(in crate::referee) effort: Effort,
    pub(in crate::referee) appended: AtomicU64,
    pub(in crate::referee) inbox_bells: InboxBells,
    pub(in crate::referee) webhooks: WebhookPolicy,
    bots: UnboundedSender<CallToBots>,
    errands: UnboundedSender<Errand>,
}

/// What the operator has chosen.
pub struct Tuning {
    pub cache: CacheBounds,
    pub effort: Effort,
    pub webhooks: WebhookPolicy,
}

impl Default for Tuning {
    /// The least, for a referee that serves nobody.
    fn default() -> Self {
        let cache = CacheBounds { bytes: 1 << 20, games: NonZeroUsize::MIN };
        Self { cache, effort: Effort(1), webhooks: WebhookPolicy::default() }
    }
}

/// Bots write, so they belong to a higher layer, and are reached only by message.
pub enum CallToBots {
    /// In the game with this id.
    MoveDue(String),
    Stop,
}

/// The same for the thread that sends webhooks.
pub enum Errand {
    /// The inbox with this hash may have notices.
    Deliver(Bytes32),
    Stop,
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
    #[error("cannot prepare to send webhooks. Are the system's root certificates installed? ({0:?})")]
    Webhooks(#[from] reqwest::Error),
}

impl Referee {
    pub(in crate::referee) fn new(
        store: Store,
        Tuning { cache, effort, webhooks }: Tuning,
        bots: UnboundedSender<CallToBots>,
        errands: UnboundedSender<Errand>,
    ) -> std::result::Result<Self, OpenError> {
        let seed = store.read(Reader::signing_seed)?;
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Ok(Self {
            rebuilder: Rebuilder::new(Snapshots::open(&store)?),
            store,
            signer: Signer::new(seed)?,
            minting_key: seed.hmac(b"minting"),
            games: GameCache::new(cache),
            loaders: Pool::foreground("loader", cores)?,
            readers: Pool::foreground("reader", cores * 2)?,
            couriers: Pool::foreground("courier", cores.div_ceil(2))?,
            makers: Pool::foreground("maker", cores.div_ceil(2))?,
            auditors: Pool::background("auditor", cores.div_ceil(2), LIMITS.queued_audits)?,
            playouts: Pool::background("playout", cores.div_ceil(2), LIMITS.queued_odds)?,
            thinkers: Pool::background("thinker", cores.div_ceil(2), QUEUED_THOUGHTS)?,
            sparrers: Pool::background("sparrer", cores.div_ceil(4), QUEUED_THOUGHTS)?,
            with_bots: Mutex::default(),
            effort,
            appended: AtomicU64::new(0),
            inbox_bells: InboxBells::default(),
            webhooks,
            bots,
            errands,
        })
    }

    pub fn public_key(&self) -> Bytes32 {
        self.signer.public_key()
    }

    pub fn games_in_memory(&self) -> usize {
        self.games.count()
    }

    /// An estimate.
    pub fn bytes_of_games(&self) -> usize {
        self.games.bytes()
    }

    pub fn entries_appended(&self) -> u64 {
        self.appended.load(Ordering::Relaxed)
    }

    pub fn close(&self) {
        let _already_stopped = (self.bots.send(CallToBots::Stop), self.errands.send(Errand::Stop));
        self.rebuilder.snapshots.close();
        self.store.close();
    }

    /// Tells the bots that a game has a move due, unless they know.
    pub(in crate::referee) fn call_bots(&self, game: &str, sponsor: Option<Sponsor>) {
        match self.with_bots.lock().entry(game.to_owned()) {
            Entry::Occupied(known) => {
                let known = known.into_mut();
                *known = known.take().or(sponsor);
            }
            Entry::Vacant(unknown) => {
                unknown.insert(sponsor);
                // Once they have stopped, the move stays due in the database until the next start.
                let _closing = self.bots.send(CallToBots::MoveDue(game.to_owned()));
            }
        }
    }

    /// Tells the postman that an inbox may have notices. If he has stopped, they wait for the next start.
    pub(in crate::referee) fn call_postman(&self, inbox: Bytes32) {
        let _closing = self.errands.send(Errand::Deliver(inbox));
    }

    /// The pool for reading so many entries.
    pub(in crate::referee) fn pool_for(&self, entries: u64) -> &Pool {
        if entries > LIMITS.usual_page_size as u64 { &self.auditors } else { &self.readers }
    }

    /// Parses, writes or compresses about so many bytes, on a thread where that holds up nothing urgent.
    pub async fn work_through<T: Send + 'static>(
        &self,
        bytes: usize,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        const QUICKER_THAN_A_HANDOVER: usize = 16 << 10;
        const SHORT: usize = 1 << 20;
        match bytes {
            ..QUICKER_THAN_A_HANDOVER => work(),
            QUICKER_THAN_A_HANDOVER..SHORT => self.readers.run(work).await,
            SHORT.. => self.auditors.run(work).await,
        }
    }

    /// Reads the database on a pool's thread, so that SQLite never blocks an HTTP worker.
    pub(in crate::referee) async fn read_on<T: Send + 'static>(
        self: &Arc<Self>,
        pool: &Pool,
        work: impl FnOnce(&Self, &Reader) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let referee = Arc::clone(self);
        pool.run(move || referee.store.read(|reader| work(&referee, reader))).await
    }
}
