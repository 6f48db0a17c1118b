//! A cache that is bounded in bytes. Callers who miss the same key at once share one making of it.

use std::hash::{Hash, RandomState};

use quick_cache::{
    OptionsBuilder, Weighter,
    sync::{Cache, DefaultLifecycle},
};

pub type ByteCache<K, V> = Cache<K, V, BySize<V>, RandomState>;

#[derive(Clone)]
pub struct BySize<V>(fn(&V) -> usize);

/// For the key and the cache's own bookkeeping.
const OVERHEAD: usize = 256;

impl<K, V> Weighter<K, V> for BySize<V> {
    fn weight(&self, _: &K, value: &V) -> u64 {
        (OVERHEAD + self.0(value)) as u64
    }
}

pub fn byte_cache<K: Eq + Hash, V: Clone>(bytes: u64, size_of: fn(&V) -> usize) -> ByteCache<K, V> {
    // A value must fit in one shard, so there is only one.
    let options = OptionsBuilder::new().shards(1).estimated_items_capacity(1_024).weight_capacity(bytes).build();
    let options = options.expect("every option is given");
    Cache::with_options(options, BySize(size_of), RandomState::new(), DefaultLifecycle::default())
}
