//! What can be taken back.

use std::sync::Arc;

use crate::{
    engine::{Seat, dynamic::Play},
    referee::limits::LIMITS,
};

/// One seat's latest commands in a row. It keeps their events and a single state, since a state is far larger.
#[derive(Clone)]
pub(super) struct Undoable {
    sender: Seat,
    before: Arc<dyn Play>,
    entries: Vec<(u64, Arc<[String]>)>,
}

impl Undoable {
    pub fn starting(sender: Seat, before: Arc<dyn Play>) -> Self {
        Self { sender, before, entries: Vec::new() }
    }

    pub fn is_from(&self, seat: Seat) -> bool {
        self.sender == seat
    }

    pub fn latest(&self) -> Option<u64> {
        self.entries.last().map(|&(seq, _)| seq)
    }

    pub fn add(&mut self, seq: u64, events: Vec<String>) {
        self.entries.push((seq, events.into()));
        if self.entries.len() > LIMITS.undo_depth {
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
        let mut play = self.before.fork();
        if let Some(play) = Arc::get_mut(&mut play) {
            for event in self.entries.iter().take(entries).flat_map(|(_, events)| events.iter()) {
                let _was_applied_once_already = play.apply(event);
            }
        }
        play
    }
}
