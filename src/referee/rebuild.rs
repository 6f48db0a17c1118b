//! Positions from stored events, with two disposable caches.

use std::{num::NonZeroUsize, ops::ControlFlow, sync::Arc};

use lru::LruCache;
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::Value;

use super::{
    Error, Result,
    catalogue::Ruleset,
    error::guarded,
    history::History,
    judging::{Opening, Position, seats_of},
};
use crate::{
    dice::Bytes32,
    engine::{Seats, dynamic::Play},
};

/// A position is kept at every so many entries, so that reaching any other folds fewer than this.
const SNAPSHOT_EVERY: u64 = 32;
const SNAPSHOTS: NonZeroUsize = NonZeroUsize::new(1_024).unwrap();
const SETUPS: NonZeroUsize = NonZeroUsize::new(32).unwrap();

pub struct Rebuilder {
    /// By the game that wrote the entry, so that branches share their parents'.
    snapshots: Mutex<LruCache<(i64, u64), Arc<Position>>>,
    setups: Mutex<LruCache<SetupKey, Arc<dyn Play>>>,
}

type SetupKey = (&'static str, Bytes32, String, u16);

impl Default for Rebuilder {
    fn default() -> Self {
        Self { snapshots: Mutex::new(LruCache::new(SNAPSHOTS)), setups: Mutex::new(LruCache::new(SETUPS)) }
    }
}

impl Rebuilder {
    /// The position before entry 1. Games with the same set-up share one validated copy of it.
    pub fn setup(
        &self,
        (ruleset, components, options, seats): (Ruleset, Bytes32, &Value, Seats),
        load: impl FnOnce() -> Result<Arc<dyn Play>>,
    ) -> Result<Position> {
        let key = (ruleset.info().id, components, options.to_string(), seats.bits());
        let known = self.setups.lock().get(&key).cloned();
        let play =
            known.map_or_else(|| load().inspect(|play| drop(self.setups.lock().put(key, Arc::clone(play)))), Ok)?;
        Ok(Position::before_creation(ruleset, play))
    }

    /// Offers a committed position to the cache.
    pub fn remember(&self, writer: i64, position: &Position) {
        if position.seq.is_multiple_of(SNAPSHOT_EVERY) {
            self.snapshots.lock().put((writer, position.seq), Arc::new(position.clone()));
        }
    }

    pub fn position_at(&self, history: &History<'_>, seq: u64) -> Result<Position> {
        let rebuilt = guarded(|| {
            let mut position = match self.nearest_snapshot(history, seq) {
                Some(snapshot) => Position::clone(&snapshot),
                None => self.setup_of(history)?,
            };
            let fault = history.scan((position.seq, seq), |segment, _, text| match position.fold(text) {
                Ok(()) => {
                    self.remember(segment.writer.number, &position);
                    ControlFlow::Continue(())
                }
                Err(fault) => ControlFlow::Break(fault),
            })?;
            match fault {
                Some(fault) => Err(fault),
                None if position.seq < seq => Err(Error::Damaged(format!("entry {} is missing.", position.seq + 1))),
                None => Ok(position),
            }
        });
        rebuilt.map_err(|error| match error {
            Error::Failed => Error::Damaged("its events cannot be applied.".to_owned()),
            other => other,
        })
    }

    fn nearest_snapshot(&self, history: &History<'_>, seq: u64) -> Option<Arc<Position>> {
        let mut snapshots = self.snapshots.lock();
        let mut earlier = (1..=seq / SNAPSHOT_EVERY).rev().map(|count| count * SNAPSHOT_EVERY);
        earlier.find_map(|seq| snapshots.get(&(history.segment_at(seq).writer.number, seq)).cloned())
    }

    fn setup_of(&self, history: &History<'_>) -> Result<Position> {
        #[derive(Deserialize)]
        struct FirstEntry {
            command: Opening,
        }
        let damaged = |what: &str| Error::Damaged(what.to_owned());
        let first = history.scan((0, 1), |_, _, text| ControlFlow::Break(serde_json::from_str(text).ok()))?;
        let Some(FirstEntry { command: Opening::Create { options, seats, components_hash, .. } }) = first.flatten()
        else {
            return Err(damaged("entry 1 does not create a game."));
        };
        let seats = seats_of(history.ruleset.info(), seats.keys()).map_err(Error::Damaged)?;
        self.setup((history.ruleset, components_hash, &options, seats), || {
            let text = history
                .reader
                .components(components_hash)?
                .filter(|text| Bytes32::sha256(&[text.as_bytes()]) == components_hash);
            let document = text
                .and_then(|text| serde_json::from_str(&text).ok())
                .ok_or_else(|| damaged("its components were altered."))?;
            history.ruleset.load(document, &options, seats).map_err(|_| damaged("its components cannot be loaded."))
        })
    }
}
