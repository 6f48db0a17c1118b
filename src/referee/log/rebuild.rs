//! Positions from stored events, starting from the nearest snapshot.

use std::{convert::Infallible, ops::ControlFlow, sync::Arc};

use serde_json::Value;

use super::{
    history::History,
    snapshots::{Kept, Kind, Snapshots},
};
use crate::{
    dice::Bytes32,
    engine::{Seats, dynamic::Play},
    referee::{
        byte_cache::{ByteCache, byte_cache},
        error::{Error, Result},
        judging::{Opening, Panicked, Position, Recollections, Ruleset, contain_panics, seats_of},
    },
    store::{GameRow, Span},
};

/// A position is kept at every so many entries, so that reaching any other folds fewer than this.
pub const SNAPSHOT_EVERY: u64 = 32;
const SETUP_BYTES: u64 = 16 << 20;

pub struct Rebuilder {
    pub snapshots: Snapshots,
    setups: ByteCache<SetupKey, Arc<dyn Play>>,
}

/// All that the position before entry 1 depends on.
pub struct Setup<'a> {
    pub ruleset: Ruleset,
    pub components: Bytes32,
    pub options: &'a Value,
    pub seats: Seats,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct SetupKey {
    ruleset: &'static str,
    revision: u32,
    components: Bytes32,
    options: String,
    seats: u16,
}

impl Rebuilder {
    pub fn new(snapshots: Snapshots) -> Self {
        Self { snapshots, setups: byte_cache(SETUP_BYTES, |play| play.footprint().setup_bytes) }
    }

    /// The position before entry 1. Games with the same set-up share one validated copy of it.
    pub fn set_up(&self, setup: &Setup<'_>, load: impl FnOnce() -> Result<Arc<dyn Play>>) -> Result<Position> {
        let key = SetupKey {
            ruleset: setup.ruleset.info().id,
            revision: setup.ruleset.info().revision,
            components: setup.components,
            options: setup.options.to_string(),
            seats: setup.seats.bits(),
        };
        Ok(Position::before_creation(setup.ruleset, self.setups.get_or_insert_with(&key, load)?))
    }

    /// Offers a committed position, under the game that wrote its entry, so that branches share their parents'.
    pub fn remember(&self, writer: &GameRow, position: &Position) {
        if position.seq.is_multiple_of(SNAPSHOT_EVERY)
            && let Some(snapshot) = position.snapshot()
        {
            self.snapshots.keep(writer, Kind::Position, position.into(), &snapshot);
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
        let (mut position, opening) = self.before_first_entry(history)?;
        if let Some(snapshot) = self.nearest_snapshot(history, from) {
            position = position.restore(&opening, &snapshot.contents).expect("this build wrote the snapshot");
        }
        past.attend(&mut position);
        let lacks_a_state = history.scan(Span { after: position.seq, upto: seq }, |segment, _, text| {
            position.fold(text)?;
            if !past.attend(&mut position) {
                return Ok(ControlFlow::Break(()));
            }
            self.remember(&segment.writer, &position);
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(lacks_a_state.is_none().then_some(position))
    }

    fn nearest_snapshot(&self, history: &History<'_>, seq: u64) -> Option<Kept> {
        let segments = history.segments().rev();
        let spans = segments.map(|segment| (segment, segment.span.upto.min(seq) / SNAPSHOT_EVERY * SNAPSHOT_EVERY));
        spans
            .filter(|(segment, upto)| *upto > segment.span.after)
            .find_map(|(segment, upto)| self.snapshots.find(history, &segment.writer, Kind::Position, upto))
    }

    /// With the command that follows it.
    fn before_first_entry(&self, history: &History<'_>) -> Result<(Position, Opening)> {
        let opening = history.inspect(1, |entry| entry.command.read())?.ok();
        let Some(opening @ &Opening::Create { ref options, ref seats, components_hash, .. }) = opening.as_ref() else {
            return Err(Error::damaged("entry 1 does not create a game."));
        };
        let ruleset = history.ruleset;
        let seats = seats_of(ruleset.info(), seats.keys()).map_err(Error::Damaged)?;
        let setup = Setup { ruleset, components: components_hash, options, seats };
        let position = self.set_up(&setup, || {
            let loaded = ruleset.load(stored_components(history, components_hash)?, options, seats);
            loaded.map_err(|_| Error::damaged("its components cannot be loaded."))
        });
        Ok((position?, opening.clone()))
    }
}

fn stored_components(history: &History<'_>, hash: Bytes32) -> Result<Value> {
    let altered = || Error::damaged("its components were altered.");
    let text = history.reader.components(hash)?;
    let text = text.filter(|text| Bytes32::sha256(&[text.as_bytes()]) == hash).ok_or_else(altered)?;
    serde_json::from_str(&text).map_err(|_| altered())
}
