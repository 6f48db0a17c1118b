use std::{collections::HashMap, num::NonZeroUsize, sync::Arc};

use lru::LruCache;
use parking_lot::Mutex;

use super::game::Game;
use crate::engine::dynamic::Footprint;

/// A few games in use are passed over at each call, which is enough to stay near the bounds.
const MOST_PASSED_OVER: usize = 8;
/// What a game takes beside its position: its row, credentials, chain, latest entry and idempotency keys.
const BYTES_BESIDE_A_POSITION: usize = 8 << 10;

/// The games in memory, bounded in bytes. One that is in use is never dropped, so each has one gate.
pub struct GameCache {
    contents: Mutex<Contents>,
    bounds: CacheBounds,
}

#[derive(Clone, Copy)]
pub struct CacheBounds {
    pub bytes: usize,
    pub games: NonZeroUsize,
}

struct Contents {
    recent: LruCache<String, Cached>,
    tally: Tally,
}

struct Cached {
    game: Arc<Game>,
    /// `None` until it is loaded, and for a damaged game.
    footprint: Option<Footprint>,
}

#[derive(Default)]
struct Tally {
    bytes: usize,
    /// How many games have each copy of a set-up, by its address and size.
    setups: HashMap<(usize, usize), usize>,
}

impl GameCache {
    pub fn new(bounds: CacheBounds) -> Self {
        Self { contents: Mutex::new(Contents { recent: LruCache::unbounded(), tally: Tally::default() }), bounds }
    }

    pub fn count(&self) -> usize {
        self.contents.lock().recent.len()
    }

    pub fn bytes(&self) -> usize {
        self.contents.lock().bytes()
    }

    pub fn get(&self, id: &str) -> Option<Arc<Game>> {
        self.contents.lock().recent.get(id).map(|cached| Arc::clone(&cached.game))
    }

    /// Only for one that has been deleted.
    pub fn forget(&self, id: &str) {
        let Contents { recent, tally } = &mut *self.contents.lock();
        tally.remove(recent.pop(id).and_then(|cached| cached.footprint));
    }

    /// Returns the cached game with this id, which is `game` unless another got there first.
    pub fn keep(&self, game: Game) -> Arc<Game> {
        let mut contents = self.contents.lock();
        let id = game.row.id.clone();
        let cached = contents.recent.get_or_insert(id, || Cached { game: Arc::new(game), footprint: None });
        let game = Arc::clone(&cached.game);
        contents.shrink_to(self.bounds);
        game
    }

    /// Notes how much a game now takes.
    pub fn weigh(&self, game: &Game, footprint: Footprint) {
        let contents = &mut *self.contents.lock();
        if let Some(cached) = contents.recent.peek_mut(&game.row.id) {
            contents.tally.remove(cached.footprint.replace(footprint));
            contents.tally.add(footprint);
            contents.shrink_to(self.bounds);
        }
    }
}

impl Contents {
    fn bytes(&self) -> usize {
        self.tally.bytes + self.recent.len() * BYTES_BESIDE_A_POSITION
    }

    fn shrink_to(&mut self, bounds: CacheBounds) {
        let mut passed_over = 0;
        while (self.bytes() > bounds.bytes || self.recent.len() > bounds.games.get()) && passed_over < MOST_PASSED_OVER
        {
            let (id, oldest) = self.recent.pop_lru().expect("a cache over its bounds is not empty");
            if Arc::strong_count(&oldest.game) > 1 {
                self.recent.put(id, oldest);
                passed_over += 1;
            } else {
                self.tally.remove(oldest.footprint);
            }
        }
    }
}

impl Tally {
    fn add(&mut self, Footprint { setup, setup_bytes, own_bytes }: Footprint) {
        let games = self.setups.entry((setup, setup_bytes)).or_default();
        *games += 1;
        self.bytes += own_bytes + if *games == 1 { setup_bytes } else { 0 };
    }

    fn remove(&mut self, footprint: Option<Footprint>) {
        let Some(Footprint { setup, setup_bytes, own_bytes }) = footprint else { return };
        let games = self.setups.get_mut(&(setup, setup_bytes)).expect("it was added");
        *games -= 1;
        self.bytes -= own_bytes;
        if *games == 0 {
            self.setups.remove(&(setup, setup_bytes));
            self.bytes -= setup_bytes;
        }
    }
}
