//! What can be taken back.

use std::{io, sync::Arc};

use borsh::{BorshDeserialize, BorshSerialize};

use super::entry_facts::EntryFacts;
use crate::engine::{Seat, dynamic::Play};

/// How many commands in a row can be taken back.
pub const UNDO_DEPTH: usize = 100;

/// One seat's latest commands in a row, with any plain passes by bots among them. It keeps their events and a single
/// state, since a state is far larger.
#[derive(Clone)]
pub(super) struct Undoable {
    before: Arc<dyn Play>,
    entries: Vec<UndoableEntry>,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
struct UndoableEntry {
    seq: u64,
    sender: Seat,
    is_a_bots_pass: bool,
    is_an_open_move: bool,
    events: Arc<[String]>,
}

impl Undoable {
    pub fn starting(before: Arc<dyn Play>) -> Self {
        Self { before, entries: Vec::new() }
    }

    pub fn latest_of(&self, seat: Seat) -> Option<u64> {
        let latest = self.entries.iter().rfind(|entry| entry.sender == seat || !entry.is_a_bots_pass)?;
        (latest.sender == seat).then_some(latest.seq)
    }

    pub fn is_an_open_move(&self, seq: u64) -> bool {
        self.entries.iter().any(|entry| entry.seq == seq && entry.is_an_open_move)
    }

    pub fn add(&mut self, seq: u64, sender: Seat, facts: &EntryFacts, events: Vec<String>) {
        let (is_a_bots_pass, is_an_open_move) = (facts.is_a_bots_pass, facts.is_an_open_move());
        self.entries.push(UndoableEntry { seq, sender, is_a_bots_pass, is_an_open_move, events: events.into() });
        if self.entries.len() > UNDO_DEPTH {
            self.before = self.after(1);
            self.entries.remove(0);
        }
    }

    /// Forgets an entry and those after it, and gives the state before it.
    pub fn take_back(&mut self, seq: u64) -> Option<Arc<dyn Play>> {
        self.entries.truncate(self.entries.iter().position(|entry| entry.seq == seq)?);
        Some(self.after(self.entries.len()))
    }

    pub fn save(&self, out: &mut Vec<u8>) -> io::Result<()> {
        self.before.save(out).and_then(|()| self.entries.serialize(out))
    }

    pub fn restore(setup: &dyn Play, saved: &mut &[u8]) -> io::Result<Self> {
        Ok(Self { before: setup.restore(saved)?, entries: Vec::deserialize(saved)? })
    }

    /// Roughly, in memory.
    pub fn bytes(&self) -> usize {
        let events = self.entries.iter().flat_map(|entry| entry.events.iter());
        let texts: usize = events.map(|event| size_of::<String>() + event.capacity()).sum();
        self.before.footprint().own_bytes + size_of_val(self.entries.as_slice()) + texts
    }

    fn after(&self, entries: usize) -> Arc<dyn Play> {
        let mut copy = self.before.fork();
        let play = Arc::get_mut(&mut copy).expect("a new copy is not shared");
        for event in self.entries[..entries].iter().flat_map(|entry| entry.events.iter()) {
            play.apply(event).expect("an event that was applied once can be applied again");
        }
        copy
    }
}
