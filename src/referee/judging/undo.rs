//! What can be taken back.

use std::sync::Arc;

use crate::engine::{Seat, dynamic::Play};

/// How many commands in a row can be taken back.
pub const UNDO_DEPTH: usize = 100;

/// One seat's latest commands in a row. It keeps their events and a single state, since a state is
/// far larger.
#[derive(Clone)]
pub(super) struct Undoable {
    sender: Seat,
    before: Arc<dyn Play>,
    entries: Vec<UndoableEntry>,
}

#[derive(Clone)]
struct UndoableEntry {
    seq: u64,
    events: Arc<[String]>,
}

impl Undoable {
    pub fn starting(sender: Seat, before: Arc<dyn Play>) -> Self {
        Self { sender, before, entries: Vec::new() }
    }

    pub fn is_from(&self, seat: Seat) -> bool {
        self.sender == seat
    }

    pub fn latest(&self) -> Option<u64> {
        self.entries.last().map(|entry| entry.seq)
    }

    pub fn add(&mut self, seq: u64, events: Vec<String>) {
        self.entries.push(UndoableEntry { seq, events: events.into() });
        if self.entries.len() > UNDO_DEPTH {
            self.before = self.after(1);
            self.entries.remove(0);
        }
    }

    /// Forgets the latest command, and gives the state before it.
    pub fn take_back(&mut self) -> Option<Arc<dyn Play>> {
        self.entries.pop()?;
        Some(self.after(self.entries.len()))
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
