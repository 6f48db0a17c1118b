//! Positions from stored events, with two disposable caches.

use std::{convert::Infallible, num::NonZeroUsize, ops::ControlFlow, sync::Arc};

use lru::LruCache;
use parking_lot::Mutex;
use serde_json::Value;

use super::history::History;
use crate::{
    dice::Bytes32,
    engine::{Seats, dynamic::Play},
    record::Damage,
    referee::{
        error::{Error, Result},
        judging::{Opening, Panicked, Position, Recollections, Ruleset, contain_panics, seats_of},
    },
    store::Span,
};

/// A position is kept at every so many entries, so that reaching any other folds fewer than this.
const SNAPSHOT_EVERY: u64 = 32;
const SNAPSHOTS: NonZeroUsize = NonZeroUsize::new(1_024).unwrap();
const SETUPS: NonZeroUsize = NonZeroUsize::new(32).unwrap();

pub struct Rebuilder {
    snapshots: Mutex<LruCache<SnapshotKey, Arc<Position>>>,
    setups: Mutex<LruCache<SetupKey, Arc<dyn Play>>>,
}

/// It names the game that wrote the entry, so that branches share their parents' snapshots.
#[derive(PartialEq, Eq, Hash)]
struct SnapshotKey {
    writer: i64,
    seq: u64,
}

/// All that the position before entry 1 depends on.
pub struct Setup<'a> {
    pub ruleset: Ruleset,
    pub components: Bytes32,
    pub options: &'a Value,
    pub seats: Seats,
}

#[derive(PartialEq, Eq, Hash)]
struct SetupKey {
    ruleset: &'static str,
    revision: u32,
    components: Bytes32,
    options: String,
    seats: u16,
}

impl Default for Rebuilder {
    fn default() -> Self {
        let snapshots = Mutex::new(LruCache::new(SNAPSHOTS));
        Self { snapshots, setups: Mutex::new(LruCache::new(SETUPS)) }
    }
}

impl Rebuilder {
    /// The position before entry 1. Games with the same set-up share one validated copy of it.
    pub fn set_up(&self, setup: &Setup<'_>, load: impl FnOnce() -> Result<Arc<dyn Play>>) -> Result<Position> {
        let key = SetupKey {
            ruleset: setup.ruleset.info().id,
            revision: setup.ruleset.info().revision,
            components: setup.components,
            options: setup.options.to_string(),
            seats: setup.seats.bits(),
        };
        let known = self.setups.lock().get(&key).cloned();
        let play = match known {
            Some(play) => play,
            None => {
                let play = load()?;
                self.setups.lock().put(key, Arc::clone(&play));
                play
            }
        };
        Ok(Position::before_creation(setup.ruleset, play))
    }

    /// Offers a committed position to the cache.
    pub fn remember(&self, writer: i64, position: &Position) {
        if position.seq.is_multiple_of(SNAPSHOT_EVERY) {
            let key = SnapshotKey { writer, seq: position.seq };
            self.snapshots.lock().put(key, Arc::new(position.clone()));
        }
    }

    pub fn position_at(&self, history: &History<'_>, seq: u64) -> Result<Position> {
        let rebuilt = contain_panics(|| self.fold_up_to(history, seq));
        rebuilt.map_err(|Panicked| Error::damaged("its events cannot be applied."))?
    }

    /// Brings a position the state that its proposal of a take-back would restore, if it lacks it.
    pub fn recall_for(&self, position: &mut Position, history: &History<'_>) -> Result<()> {
        if let Some(to) = position.unrecalled() {
            position.recall(self.position_at(history, to)?.play);
        }
        Ok(())
    }

    /// Few logs propose a take-back, so only one that does is read twice.
    fn fold_up_to(&self, history: &History<'_>, seq: u64) -> Result<Position> {
        let mut past = Recollections::default();
        if let Some(position) = self.fold_from(history, seq, seq, &mut past)? {
            return Ok(position);
        }
        let mut proposals = Vec::new();
        history.scan(Span { after: 0, upto: seq }, |_, seq, text| {
            proposals.extend(past.foresee(seq, text).map(|to| (seq, to)));
            Ok(ControlFlow::<Infallible>::Continue(()))
        })?;
        // Going back for one can pass others, which go back in turn.
        let snapshot_before = |seq| self.nearest_snapshot(history, seq).map_or(0, |snapshot| snapshot.seq);
        let mut from = snapshot_before(seq);
        for &(proposed, to) in proposals.iter().rev() {
            from = if proposed > from && to < from { snapshot_before(to) } else { from };
        }
        let folded = match self.fold_from(history, from, seq, &mut past)? {
            // That snapshot has been dropped meanwhile.
            None if from > 0 => self.fold_from(history, 0, seq, &mut past)?,
            folded => folded,
        };
        folded.ok_or_else(|| Error::damaged("it proposes a take-back to a position that it does not have."))
    }

    /// From the snapshot nearest before `from`. `None` if a take-back needs a state that `past` has not kept.
    fn fold_from(
        &self,
        history: &History<'_>,
        from: u64,
        seq: u64,
        past: &mut Recollections,
    ) -> Result<Option<Position>> {
        let mut position = match self.nearest_snapshot(history, from) {
            Some(snapshot) => Position::clone(&snapshot),
            None => self.before_first_entry(history)?,
        };
        past.attend(&mut position);
        let lacks_a_state = history.scan(Span { after: position.seq, upto: seq }, |segment, _, text| {
            position.fold(text)?;
            if !past.attend(&mut position) {
                return Ok(ControlFlow::Break(()));
            }
            self.remember(segment.writer.number, &position);
            Ok(ControlFlow::Continue(()))
        })?;
        match lacks_a_state {
            Some(()) => Ok(None),
            None if position.seq < seq => Err(Damage::Missing { seq: position.seq + 1 }.into()),
            None => Ok(Some(position)),
        }
    }

    fn nearest_snapshot(&self, history: &History<'_>, seq: u64) -> Option<Arc<Position>> {
        let key = |seq| SnapshotKey { writer: history.segment_at(seq).writer.number, seq };
        let mut snapshots = self.snapshots.lock();
        let mut earlier = (1..=seq / SNAPSHOT_EVERY).rev().map(|count| count * SNAPSHOT_EVERY);
        earlier.find_map(|seq| snapshots.get(&key(seq)).cloned())
    }

    fn before_first_entry(&self, history: &History<'_>) -> Result<Position> {
        let opening = history.inspect(1, |entry| entry.command.read())?;
        let Ok(Opening::Create { options, seats, components_hash, .. }) = opening else {
            return Err(Error::damaged("entry 1 does not create a game."));
        };
        let ruleset = history.ruleset;
        let seats = seats_of(ruleset.info(), seats.keys()).map_err(Error::Damaged)?;
        let setup = Setup { ruleset, components: components_hash, options: &options, seats };
        self.set_up(&setup, || {
            let loaded = ruleset.load(stored_components(history, components_hash)?, &options, seats);
            loaded.map_err(|_| Error::damaged("its components cannot be loaded."))
        })
    }
}

fn stored_components(history: &History<'_>, hash: Bytes32) -> Result<Value> {
    let altered = || Error::damaged("its components were altered.");
    let text = history.reader.components(hash)?;
    let text = text.filter(|text| Bytes32::sha256(&[text.as_bytes()]) == hash).ok_or_else(altered)?;
    serde_json::from_str(&text).map_err(|_| altered())
}
