use std::{
    collections::HashMap,
    num::NonZeroUsize,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
};

use lru::LruCache;
use parking_lot::Mutex;
use tokio::sync::{OwnedMutexGuard, watch};

use crate::{
    dice::Chain,
    engine::Seats,
    referee::{
        Error, Referee, Result,
        catalogue::{self, Ruleset},
        history::{History, Sight},
        judging::Position,
        visit::no_such_game,
    },
    store::{Credential, GameRow, Head, Reader},
};

/// A bounded cache of games. One that is in use is never dropped, so each has one gate.
pub struct Games {
    recent: Mutex<LruCache<String, Arc<Game>>>,
    capacity: NonZeroUsize,
    appended: AtomicU64,
}

pub struct Game {
    pub row: GameRow,
    pub ruleset: Ruleset,
    /// Held from judging a command until its commit is published, and while loading.
    gate: Arc<tokio::sync::Mutex<Gate>>,
    /// `None` until loaded, and again after a failed commit.
    pub(super) now: watch::Sender<Option<Arc<Now>>>,
    pub(super) chain: OnceLock<Chain>,
    /// Whether a task is making the moves that are due.
    pub(super) driven: AtomicBool,
}

#[derive(Default)]
pub(super) struct Gate {
    /// The entry that each idempotency key made. `None` until a request brings a key.
    pub requests: Option<HashMap<[u8; 16], u64>>,
}

/// A game as of its latest commit.
pub struct Now {
    pub head: Head,
    pub credentials: Arc<[Credential]>,
    /// Or why the log cannot be folded. A damaged game can still be audited and exported.
    pub position: std::result::Result<Position, String>,
    /// The last entry, with its seals open, if it was written since loading.
    pub(super) latest: Option<Arc<str>>,
}

impl Now {
    pub fn position(&self) -> Result<&Position> {
        self.position.as_ref().map_err(|why| Error::Damaged(why.clone()))
    }
}

impl Game {
    pub(super) fn new(row: GameRow, ruleset: Ruleset) -> Self {
        Self {
            row,
            ruleset,
            gate: Arc::default(),
            now: watch::Sender::new(None),
            chain: OnceLock::new(),
            driven: AtomicBool::new(false),
        }
    }

    pub fn is_private(&self) -> bool {
        self.row.fork.is_some_and(|fork| fork.private)
    }
}

impl Games {
    pub fn new(capacity: NonZeroUsize) -> Self {
        Self { recent: Mutex::new(LruCache::unbounded()), capacity, appended: AtomicU64::new(0) }
    }

    pub fn count(&self) -> usize {
        self.recent.lock().len()
    }

    pub fn appended(&self) -> u64 {
        self.appended.load(Ordering::Relaxed)
    }

    pub(super) fn count_entries(&self, entries: usize) {
        self.appended.fetch_add(entries as u64, Ordering::Relaxed);
    }

    /// Returns the cached game with this id, which is `game` unless another got there first.
    pub(super) fn keep(&self, game: Game) -> Arc<Game> {
        let mut recent = self.recent.lock();
        let game = Arc::clone(recent.get_or_insert(game.row.id.clone(), || Arc::new(game)));
        // A few tries a call are enough to stay near the bound when the oldest games are being streamed.
        for _ in 0..8 {
            let Some((id, oldest)) = (recent.len() > self.capacity.get()).then(|| recent.pop_lru()).flatten() else {
                break;
            };
            if Arc::strong_count(&oldest) > 1 {
                recent.put(id, oldest);
            }
        }
        game
    }
}

impl Referee {
    pub(in crate::referee) async fn game(self: &Arc<Self>, id: &str) -> Result<Arc<Game>> {
        if let Some(game) = self.games.recent.lock().get(id) {
            return Ok(Arc::clone(game));
        }
        let (referee, id) = (Arc::clone(self), id.to_owned());
        let opening = self.on(&self.readers, move |_, reader| {
            let (row, _) = reader.game(&id)?.ok_or_else(no_such_game)?;
            let ruleset = catalogue::ruleset(&row.ruleset).map_err(Error::Damaged)?;
            let game = referee.games.keep(Game::new(row, ruleset));
            // Loading it now saves a second trip to the pool.
            if let Ok(gate) = game.gate.try_lock() {
                referee.load(&game, &gate, reader)?;
            }
            Ok(game)
        });
        opening.await
    }

    pub(in crate::referee) async fn now(self: &Arc<Self>, game: &Arc<Game>) -> Result<Arc<Now>> {
        let loaded = game.now.borrow().clone();
        match loaded {
            Some(now) => Ok(now),
            None => Ok(self.enter(game).await?.1),
        }
    }

    /// Waits for the game's gate, and loads the game if need be.
    pub(super) async fn enter(self: &Arc<Self>, game: &Arc<Game>) -> Result<(OwnedMutexGuard<Gate>, Arc<Now>)> {
        let gate = Arc::clone(&game.gate).lock_owned().await;
        if let Some(now) = game.now.borrow().clone() {
            return Ok((gate, now));
        }
        let (referee, game) = (Arc::clone(self), Arc::clone(game));
        self.on(&self.readers, move |_, reader| referee.load(&game, &gate, reader).map(|now| (gate, now))).await
    }

    /// Rebuilds the game, unless it is loaded. Holding the gate keeps out any commit that would outdate the result.
    fn load(self: &Arc<Self>, game: &Arc<Game>, _held: &Gate, reader: &Reader) -> Result<Arc<Now>> {
        if let Some(now) = game.now.borrow().clone() {
            return Ok(now);
        }
        let blind = Sight { held: Seats::NONE, inherited: Seats::NONE };
        let history = History::open(reader, game.ruleset, game.row.number, blind)?;
        let position = match self.rebuilder.position_at(&history, history.last_seq()) {
            Ok(position) if position.dice.commitment.secret_hash == history.own.writer.secret.hash() => Ok(position),
            Ok(_) => Err("its secret is not the one that it committed to.".to_owned()),
            Err(Error::Damaged(why)) => Err(why),
            Err(error) => return Err(error),
        };
        let (_, head) = reader.game(&game.row.id)?.ok_or_else(no_such_game)?;
        let credentials = reader.credentials(game.row.number)?.into();
        let now = Arc::new(Now { head, credentials, position, latest: None });
        game.now.send_replace(Some(Arc::clone(&now)));
        if head.due {
            self.drive(game);
        }
        Ok(now)
    }
}
