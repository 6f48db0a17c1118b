use std::{num::NonZeroUsize, sync::Arc};

use lru::LruCache;
use parking_lot::Mutex;

use super::game::Game;

/// A few tries a call are enough to stay near the bound when the oldest games are being streamed.
const EVICTION_TRIES: usize = 8;

/// A bounded cache of games. One that is in use is never dropped, so each has one gate.
pub struct GameCache {
    recent: Mutex<LruCache<String, Arc<Game>>>,
    capacity: NonZeroUsize,
}

impl GameCache {
    pub fn new(capacity: NonZeroUsize) -> Self {
        Self { recent: Mutex::new(LruCache::unbounded()), capacity }
    }

    pub fn count(&self) -> usize {
        self.recent.lock().len()
    }

    pub fn get(&self, id: &str) -> Option<Arc<Game>> {
        self.recent.lock().get(id).cloned()
    }

    /// Only for one that has been deleted.
    pub fn forget(&self, id: &str) {
        self.recent.lock().pop(id);
    }

    /// Returns the cached game with this id, which is `game` unless another got there first.
    pub fn keep(&self, game: Game) -> Arc<Game> {
        let mut recent = self.recent.lock();
        let game = Arc::clone(recent.get_or_insert(game.row.id.clone(), || Arc::new(game)));
        for _ in 0..EVICTION_TRIES {
            if recent.len() <= self.capacity.get() {
                break;
            }
            let (id, oldest) = recent.pop_lru().expect("a cache over its capacity is not empty");
            if Arc::strong_count(&oldest) > 1 {
                recent.put(id, oldest);
            }
        }
        game
    }
}
