use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use tokio::sync::mpsc::UnboundedSender;

use super::{
    bells::Bells,
    cache::{CacheBounds, GameCache},
    due_games::{CallToBots, DueGames},
    pool::Pool,
    webhook_policy::WebhookPolicy,
};
use crate::{
    dice::Bytes32,
    drawing::Drawn,
    engine::search::Effort,
    record::Signer,
    referee::{
        byte_cache::{ByteCache, byte_cache},
        error::Result,
        limits::LIMITS,
        log::{Rebuilder, Snapshots},
    },
    store::{self, Reader, Store},
};

/// Past this, a game waits outside the queue and asks again.
const QUEUED_THOUGHTS: usize = 256;
const LAYOUT_BYTES: u64 = 8 << 20;

/// What every request shares. The layers `read` and `write` add the use cases.
pub struct Referee {
    pub(in crate::referee) store: Store,
    pub(in crate::referee) signer: Signer,
    /// Keys the tokens and invitations that a retried request must be given again.
    pub(in crate::referee) minting_key: Bytes32,
    pub(in crate::referee) games: GameCache,
    pub(in crate::referee) rebuilder: Rebuilder,
    /// By edition and entry. A page asks for a board and its picture together.
    pub(in crate::referee) layouts: ByteCache<(Bytes32, u64), Arc<Drawn>>,
    /// Each kind of work has its own threads, so that a flood of one never queues before another. These are for
    /// what a command may wait on: loading its game, its idempotency keys, and what its signature follows.
    pub(in crate::referee) loaders: Pool,
    /// Boards and short pages.
    pub(in crate::referee) readers: Pool,
    /// Streams that are behind, streams of inboxes, and errands.
    pub(in crate::referee) couriers: Pool,
    /// New games and branches.
    pub(in crate::referee) makers: Pool,
    /// Whatever takes longer as a game or a page does.
    pub(in crate::referee) auditors: Pool,
    /// PNGs.
    pub(in crate::referee) painters: Pool,
    pub(in crate::referee) playouts: Pool,
    /// The strong bot, against a person and against another bot.
    pub(in crate::referee) thinkers: Pool,
    pub(in crate::referee) sparrers: Pool,
    pub(in crate::referee) due_games: DueGames,
    pub(in crate::referee) effort: Effort,
    pub(in crate::referee) appended: AtomicU64,
    /// By the game's number.
    pub(in crate::referee) game_bells: Bells<i64>,
    pub(in crate::referee) inbox_bells: Bells<Bytes32>,
    pub(in crate::referee) webhooks: WebhookPolicy,
    errands: UnboundedSender<Errand>,
}

/// What the operator has chosen.
pub struct Tuning {
    pub cache: CacheBounds,
    pub effort: Effort,
    pub webhooks: WebhookPolicy,
    /// How many games between bots one address may have in play.
    pub bot_games_each: usize,
}

impl Default for Tuning {
    /// The least, for a referee that serves nobody.
    fn default() -> Self {
        let cache = CacheBounds { bytes: 1 << 20, games: NonZeroUsize::MIN };
        Self { cache, effort: Effort(1), webhooks: WebhookPolicy::default(), bot_games_each: 1 }
    }
}

/// Work for the thread that sends webhooks. It writes, so it belongs to a higher layer, and is reached only by message.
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
    Thread(#[from] std::io::Error),
    #[error("cannot prepare to send webhooks. Are the system's root certificates installed? ({0:?})")]
    Webhooks(#[from] reqwest::Error),
}

impl Referee {
    pub(in crate::referee) fn new(
        store: Store,
        Tuning { cache, effort, webhooks, bot_games_each }: Tuning,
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
            layouts: byte_cache(LAYOUT_BYTES, |drawn| drawn.bytes()),
            loaders: Pool::foreground("loader", cores)?,
            readers: Pool::foreground("reader", cores * 2)?,
            couriers: Pool::foreground("courier", cores.div_ceil(2))?,
            makers: Pool::foreground("maker", cores.div_ceil(2))?,
            auditors: Pool::background("auditor", cores.div_ceil(2), LIMITS.queued_audits)?,
            painters: Pool::background("painter", cores.div_ceil(2), LIMITS.queued_audits)?,
            playouts: Pool::background("playout", cores.div_ceil(2), LIMITS.queued_odds)?,
            thinkers: Pool::background("thinker", cores.div_ceil(2), QUEUED_THOUGHTS)?,
            sparrers: Pool::background("sparrer", cores.div_ceil(4), QUEUED_THOUGHTS)?,
            due_games: DueGames::new(bots, bot_games_each),
            effort,
            appended: AtomicU64::new(0),
            game_bells: Bells::new(),
            inbox_bells: Bells::new(),
            webhooks,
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
        self.due_games.stop_bots();
        let _already_stopped = self.errands.send(Errand::Stop);
        self.rebuilder.snapshots.close();
        self.store.close();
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
