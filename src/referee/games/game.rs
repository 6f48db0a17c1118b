use std::sync::{Arc, OnceLock, atomic::AtomicU64};

use parking_lot::RwLock;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::request_keys::RequestKeys;
use crate::{
    dice::{Bytes32, Chain},
    engine::Seats,
    record::WrittenEntry,
    referee::{
        error::{Error, Result},
        judging::{Position, Ruleset},
    },
    store::{Credential, GameRow, Head, Listing},
};

/// A game in memory.
pub struct Game {
    pub row: GameRow,
    pub ruleset: Ruleset,
    /// Held from judging a command until its commit is published, and while loading.
    pub(super) gate: Arc<Mutex<Gate>>,
    /// `None` until loaded, and again whenever memory may not match the database.
    latest: RwLock<Option<Arc<LatestCommit>>>,
    pub(super) chain: OnceLock<Chain>,
    /// This build has judged or audited every entry up to this one.
    pub sound_upto: AtomicU64,
}

#[derive(Default)]
pub struct Gate {
    /// `None` until they have been read.
    pub requests: Option<RequestKeys>,
}

/// A game whose gate is held, so that `latest` stays the latest.
pub struct HeldGame {
    pub game: Arc<Game>,
    pub gate: OwnedMutexGuard<Gate>,
    pub latest: Arc<LatestCommit>,
}

/// A game as of its latest commit.
pub struct LatestCommit {
    pub head: Head,
    pub credentials: Arc<[Credential]>,
    /// The inboxes that it is in.
    pub listings: Arc<[Listing]>,
    /// Or why the log cannot be folded. A damaged game can still be audited and exported.
    pub position: std::result::Result<Position, String>,
    /// The entry that the commit added to a game in memory, with its seals open.
    pub entry: Option<WrittenEntry>,
}

impl LatestCommit {
    pub fn position(&self) -> Result<&Position> {
        self.position.as_ref().map_err(|why| Error::damaged(why))
    }

    /// A token as it stands now, unless it has been replaced or spent.
    pub fn token_with_hash(&self, hash: Bytes32) -> Option<Credential> {
        self.credentials.iter().find(|current| current.hash == hash && current.is_a_token()).copied()
    }

    /// The seats of the tokens that put the game in an inbox.
    pub fn seats_of(&self, listing: &Listing) -> Seats {
        let tokens = listing.tokens.iter().filter_map(|&hash| self.token_with_hash(hash));
        tokens.flat_map(|token| Seats::from_bits(token.seats).iter()).collect()
    }
}

impl Game {
    pub fn new(row: GameRow, ruleset: Ruleset) -> Self {
        Self {
            row,
            ruleset,
            gate: Arc::default(),
            latest: RwLock::new(None),
            chain: OnceLock::new(),
            sound_upto: AtomicU64::new(0),
        }
    }

    /// Its chain of dice, of the length that it committed to. The first call walks it.
    pub fn chain(&self, links: u32) -> &Chain {
        self.chain.get_or_init(|| Chain::new(&self.row.secret, links))
    }

    pub(super) fn loaded(&self) -> Option<Arc<LatestCommit>> {
        self.latest.read().clone()
    }

    /// The gate must be held, unless nobody else has the game yet.
    pub fn set_latest(&self, latest: Arc<LatestCommit>) {
        let _dropped_once_unlocked = self.latest.write().replace(latest);
    }

    /// Whoever next needs the game loads it again, and so finds what the database says. The gate must be held.
    pub fn unload(&self) {
        self.latest.write().take();
    }
}
