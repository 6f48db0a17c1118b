//! Keeps the states that take-backs will ask for, while a log is gone through once.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{
    position::Position,
    proposal::{MOST_TAKE_BACKS, Proposal},
};
use crate::{engine::dynamic::Play, record::StoredEntry};

/// No sound game or branch asks for more, so a forged one cannot fill the memory.
const MOST_KEPT: usize = 16 * MOST_TAKE_BACKS as usize;

#[derive(Default)]
pub struct Recollections {
    wanted: BTreeSet<u64>,
    kept: BTreeMap<u64, Arc<dyn Play>>,
}

impl Recollections {
    /// Is shown each entry beforehand, and gives the entry that it proposes to go back to. Damage is for others to find.
    pub fn foresee(&mut self, seq: u64, text: &str) -> Option<u64> {
        let entry = StoredEntry::read(seq, text).ok()?;
        let proposed = entry.events.iter().find(|event| event.kind() == "game.proposed")?;
        let Proposal::TakeBack { to } = proposed.field("proposal").ok()?? else { return None };
        self.wanted.insert(to);
        Some(to)
    }

    /// Is shown each position in turn, and brings it any state that it asks for. False if that was not kept.
    pub fn attend(&mut self, position: &mut Position) -> bool {
        if position.start == position.seq {
            self.kept.clear();
        }
        if self.wanted.contains(&position.seq) && self.kept.len() < MOST_KEPT {
            self.kept.insert(position.seq, Arc::clone(&position.play));
        }
        let Some(to) = position.unrecalled() else { return true };
        self.kept.get(&to).map(|play| position.recall(Arc::clone(play))).is_some()
    }
}
