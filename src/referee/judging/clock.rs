//! The time for each decision. Deadlines follow from the entries' own times and from what all can see.

use std::time::{Duration, SystemTime};

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::snapshot::{restore_times, save_times};
use super::{entry_facts::EntryFacts, position::Position};
use crate::engine::{Seat, Seats};

/// A limit on the time for each decision.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(deny_unknown_fields)]
#[schema(as = game::Clock)]
pub struct Clock {
    /// From a second to a year.
    #[schema(minimum = 1, maximum = 31_622_400)]
    pub seconds: u32,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Timing {
    clock: Clock,
    awaited: Seats,
    /// When each seat's present decision began.
    #[borsh(serialize_with = "save_times", deserialize_with = "restore_times")]
    since: [SystemTime; 16],
    /// Each seat's moves that were undone and not yet made up for. Sending them again wins no time.
    undone: [u16; 16],
    /// The seats whose present decision has started again once, for a commander who took them over.
    reprieved: Seats,
}

impl Timing {
    pub fn new(clock: Clock) -> Self {
        Self {
            clock,
            awaited: Seats::NONE,
            since: [SystemTime::UNIX_EPOCH; 16],
            undone: [0; 16],
            reprieved: Seats::NONE,
        }
    }

    pub fn note_entry(&mut self, facts: &EntryFacts, awaited: Seats) {
        let undoer = facts.sender.filter(|_| facts.is_undo);
        for seat in awaited.iter().filter(|&seat| Some(seat) != undoer) {
            if !self.awaited.contains(seat) || facts.given_new_time.contains(seat) {
                self.restart(seat, facts.time);
            }
        }
        if let Some(seat) = facts.taken_over.filter(|&seat| !self.reprieved.contains(seat)) {
            self.restart(seat, facts.time);
            self.reprieved = self.reprieved.with(seat);
        }
        if let Some(sender) = facts.sender {
            match &mut self.undone[usize::from(sender.0)] {
                undone if facts.undoes_an_open_move => *undone = undone.saturating_add(1),
                _ if !facts.is_an_open_move() => {}
                0 => self.restart(sender, facts.time),
                undone => *undone -= 1,
            }
        }
        self.awaited = awaited;
    }

    fn restart(&mut self, seat: Seat, time: SystemTime) {
        (self.since[usize::from(seat.0)], self.undone[usize::from(seat.0)]) = (time, 0);
        self.reprieved = self.reprieved.without(seat);
    }
}

impl Position {
    pub fn clock(&self) -> Option<Clock> {
        self.timing.as_ref().map(|timing| timing.clock)
    }

    /// Only an awaited seat has one, and never a bot's.
    pub fn deadline(&self, seat: Seat) -> Option<SystemTime> {
        let timing = self.timing.as_ref().filter(|timing| timing.awaited.contains(seat) && !self.is_bot(seat))?;
        Some(timing.since[usize::from(seat.0)] + Duration::from_secs(timing.clock.seconds.into()))
    }

    pub fn is_late(&self, seat: Seat, now: SystemTime) -> bool {
        self.deadline(seat).is_some_and(|deadline| now > deadline)
    }
}

/// As entries and answers give a time.
pub fn timestamp(time: SystemTime) -> String {
    humantime::format_rfc3339_millis(time).to_string()
}
