//! A position from stored entries.

use serde::de::Error;

use super::{
    act::Act, command::Witnessing, entry_facts::EntryFacts, guard::Deferred, order::Order, position::Position,
};
use crate::{
    engine::Seat,
    record::{Author, Damage, Part, StoredEntry},
};

impl Position {
    /// Rebuilds by one stored entry. It only applies events, and judges nothing.
    pub fn fold(&mut self, text: &str) -> Result<(), Damage> {
        self.fold_watched(text, |_, _| Ok(()))
    }

    /// The same, showing `watch` the position just before each event, and that event's place in the entry.
    pub fn fold_watched(
        &mut self,
        text: &str,
        mut watch: impl FnMut(&Self, usize) -> serde_json::Result<()>,
    ) -> Result<(), Damage> {
        let seq = self.seq + 1;
        let entry = StoredEntry::read(seq, text)?;
        if entry.seq != seq {
            return Err(Damage::OutOfOrder { seq });
        }
        if entry.revision != u64::from(self.info().revision) {
            return Err(Damage::OtherRevision { seq, revision: entry.revision });
        }
        if seq == 1 {
            self.note_terms(&entry.command.read().map_err(Damage::unreadable(seq))?);
        }
        let sender = entry.seat().map(|id| self.seat_in_entry(id)).transpose()?;
        let act = Act::of(self.ruleset, entry.command.kind());
        let mut facts = EntryFacts::new(sender, entry.time()?, act, entry.command.is_sealed());
        // Keeping the state for an undo costs a copy, which an entry that rolls can do without.
        facts.undoable_events.take_if(|_| entry.link.is_some());
        self.begin_entry(&mut facts);
        if entry.command.author() == Author::Dice {
            let Witnessing::Answer(answer) = entry.command.read().map_err(Damage::unreadable(seq))?;
            self.take_answer(&answer)?;
        }
        for (place, event) in entry.events.iter().enumerate() {
            watch(self, place).map_err(Damage::unreadable(seq))?;
            self.fold_event(event, &mut facts)?;
        }
        if self.guard.is_some() {
            self.note_deferred(&entry, sender)?;
        }
        self.end_entry(facts, entry.link);
        self.hash = entry.hash;
        Ok(())
    }

    /// A seat's command in the log, with its ids in their plain form. A guarded game keeps them as they were sent.
    pub fn order_in(&self, command: &Part<'_>) -> serde_json::Result<Order> {
        let sent = command.read()?;
        if self.guard.is_none() && command.author() == Author::Ruleset {
            return Ok(Order::Game { command: sent, sealed: command.is_sealed() });
        }
        Order::read(self.ruleset, sent).map_err(|_| Error::custom("it is no command of this game"))
    }

    fn note_deferred(&mut self, entry: &StoredEntry<'_>, sender: Option<Seat>) -> Result<(), Damage> {
        let kinds = Vec::from_iter(entry.events.iter().map(Part::kind));
        match (kinds.as_slice(), sender) {
            ([.., "game.started", "dice.requested"], _) => self.defer(Deferred::Beginning),
            (["dice.requested"], Some(seat)) => {
                let order = self.order_in(&entry.command).map_err(Damage::unreadable(entry.seq))?;
                self.defer(Deferred::Command(seat, order))
            }
            _ => Ok(()),
        }
    }

    fn fold_event(&mut self, event: &Part<'_>, facts: &mut EntryFacts) -> Result<(), Damage> {
        let unreadable = Damage::unreadable(self.seq + 1);
        // Rolls are much of a log, and all that one changes is their count.
        if let Some(number) = event.roll_number().map_err(unreadable)? {
            self.dice.rolls = number;
            facts.note_undo_barrier(event.is_sealed());
            return Ok(());
        }
        match event.author() {
            Author::Dice => self.apply_dice(&event.read().map_err(unreadable)?, facts)?,
            Author::Service => self.apply(&event.read().map_err(unreadable)?, facts)?,
            Author::Ruleset => {
                let json = event.unsealed_json();
                let visibility = self.change_play(|play| play.apply(&json)).map_err(unreadable)?;
                facts.note_event(|| json, visibility);
            }
        }
        Ok(())
    }
}
