use std::{collections::HashMap, hash::Hash};

use parking_lot::Mutex;
use tokio::sync::watch;

/// Wakes the streams of a game or an inbox. A stream that waits holds nothing else in memory.
pub struct Bells<K>(Mutex<HashMap<K, watch::Sender<()>>>);

impl<K: Eq + Hash> Bells<K> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    pub fn listen(&self, key: K) -> watch::Receiver<()> {
        let mut bells = self.0.lock();
        // Sweeping only before the map grows costs each listener a constant share.
        if bells.len() == bells.capacity() {
            bells.retain(|_, bell| !bell.is_closed());
        }
        bells.entry(key).or_default().subscribe()
    }

    pub fn ring(&self, key: K) {
        if let Some(bell) = self.0.lock().get(&key) {
            bell.send_replace(());
        }
    }
}
