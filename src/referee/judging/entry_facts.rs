use std::time::SystemTime;

use super::act::Act;
use crate::engine::{Seat, Seats, Visibility};

/// What an entry's events show about it, gathered as they are applied.
#[derive(Clone)]
pub(super) struct EntryFacts {
    pub sender: Option<Seat>,
    pub time: SystemTime,
    pub act: Act,
    command_is_sealed: bool,
    /// The entry's events, for as long as nothing bars undoing it.
    pub undoable_events: Option<Vec<String>>,
    pub is_undo: bool,
    /// Whether what it undoes had started its sender's clock again.
    pub undoes_an_open_move: bool,
    pub is_a_bots_pass: bool,
    /// Whether it makes or accepts a proposal.
    pub is_for_a_proposal: bool,
    /// The seats whose clocks it starts again, other than by their own move.
    pub given_new_time: Seats,
    pub taken_over: Option<Seat>,
    pub has_open_part: bool,
    pub has_sealed_part: bool,
}

impl EntryFacts {
    pub fn new(sender: Option<Seat>, time: SystemTime, act: Act, command_is_sealed: bool) -> Self {
        Self {
            sender,
            time,
            act,
            command_is_sealed,
            undoable_events: (act.is_the_games_own() && sender.is_some()).then(Vec::new),
            is_undo: false,
            undoes_an_open_move: false,
            is_a_bots_pass: false,
            is_for_a_proposal: false,
            given_new_time: Seats::NONE,
            taken_over: None,
            has_open_part: !command_is_sealed,
            has_sealed_part: command_is_sealed,
        }
    }

    /// Whether play has moved on for all to see. The type of a wholly sealed command is a secret.
    pub fn is_an_open_move(&self) -> bool {
        matches!(self.act, Act::Move | Act::Pass) && self.has_open_part
    }

    /// Notes one of the game's own events. Its `json` is asked for only if it could be undone.
    pub fn note_event(&mut self, json: impl FnOnce() -> String, visibility: Visibility) {
        let is_news = match visibility {
            Visibility::Open => false,
            Visibility::Reveal => true,
            Visibility::Sealed(readers) => !self.only_echoes_the_command(readers),
        };
        if is_news {
            self.undoable_events = None;
        }
        if let Some(events) = &mut self.undoable_events {
            events.push(json());
        }
        self.note_part(matches!(visibility, Visibility::Sealed(_)));
    }

    /// Any event of the dice or the service bars undoing its entry.
    pub fn note_undo_barrier(&mut self, is_sealed: bool) {
        self.undoable_events = None;
        self.note_part(is_sealed);
    }

    /// A sealed event tells its readers nothing new if it goes only to the sender of a sealed command.
    fn only_echoes_the_command(&self, readers: Seats) -> bool {
        self.command_is_sealed && self.sender.map(Seats::only) == Some(readers)
    }

    fn note_part(&mut self, is_sealed: bool) {
        self.has_sealed_part |= is_sealed;
        self.has_open_part |= !is_sealed;
    }
}
