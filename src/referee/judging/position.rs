use std::{sync::Arc, time::SystemTime};

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    command::{Handover, Opening, Parent},
    entry_facts::EntryFacts,
    event::{GameResult, ServiceEvent},
    seating::{SeatKind, Seating},
    undo::Undoable,
};
use crate::{
    dice::Bytes32,
    engine::{
        Info, Seat, Seats,
        dynamic::{AnyRuleset, Play},
    },
    record::{Damage, DiceEvent, DiceState},
};

pub type Ruleset = &'static dyn AnyRuleset;

/// All that follows from a log, up to one entry. Copies are cheap, and share what they do not change.
#[derive(Clone)]
pub struct Position {
    pub ruleset: Ruleset,
    pub terms: Arc<Terms>,
    pub seq: u64,
    pub hash: Bytes32,
    /// When entry `seq` was written.
    pub time: SystemTime,
    pub play: Arc<dyn Play>,
    pub holders: Arc<Vec<(Seat, Holder)>>,
    pub parent: Option<Arc<Parent>>,
    pub dice: DiceState,
    pub result: Option<Arc<GameResult>>,
    /// Whether every seat has been taken since this game or branch was opened.
    pub started: bool,
    /// Whether the rules have begun, here or in a parent.
    pub begun: bool,
    /// The latest entry with a seal, or 0.
    pub last_sealed: u64,
    /// The latest entry that was not wholly sealed, and each seat's latest.
    last_open: u64,
    last_from: [u64; 16],
    undoable: Option<Undoable>,
}

/// What a game was created with, which its branches share.
#[derive(Default)]
pub struct Terms {
    /// The built-in scenario, unless the game has its maker's own components.
    pub scenario: Option<String>,
    pub options: Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    /// Seats with the same `number` share a token.
    Player {
        number: u64,
        name: Option<String>,
    },
    Bot,
    StrongBot,
    Vacant,
}

/// `waiting` until every seat is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::Status)]
pub enum Status {
    Waiting,
    Active,
    Finished,
}

impl Position {
    pub fn before_creation(ruleset: Ruleset, play: Arc<dyn Play>) -> Self {
        Self {
            ruleset,
            terms: Arc::default(),
            seq: 0,
            hash: Bytes32::ZERO,
            time: SystemTime::UNIX_EPOCH,
            play,
            holders: Arc::default(),
            parent: None,
            dice: DiceState::default(),
            result: None,
            started: false,
            begun: false,
            last_sealed: 0,
            last_open: 0,
            last_from: [0; 16],
            undoable: None,
        }
    }

    pub fn info(&self) -> &'static Info {
        self.ruleset.info()
    }

    pub fn status(&self) -> Status {
        match (&self.result, self.started) {
            (Some(_), _) => Status::Finished,
            (None, true) => Status::Active,
            (None, false) => Status::Waiting,
        }
    }

    pub fn waiting(&self) -> Seats {
        if self.status() == Status::Active { self.play.waiting() } else { Seats::NONE }
    }

    pub fn seats(&self) -> Seats {
        self.holders.iter().map(|&(seat, _)| seat).collect()
    }

    pub fn held_by(&self, holder: &Holder) -> Seats {
        self.holders.iter().filter(|(_, other)| other == holder).map(|&(seat, _)| seat).collect()
    }

    /// Whether a viewer knows every secret of the position, so that there is nothing to deal again.
    pub fn is_wholly_seen_by(&self, viewer: Seats) -> bool {
        viewer.includes(self.seats().without(Seat::UMPIRE))
    }

    /// Whether `seat`, having seen up to entry `seen`, has missed anything that it could have read.
    pub fn is_stale(&self, seat: Seat, seen: u64) -> bool {
        seen > self.seq || seen < self.last_open.max(self.last_from[usize::from(seat.0)])
    }

    /// The entry that `game.undo` from this seat would take back.
    pub fn undoable_by(&self, seat: Seat) -> Option<u64> {
        self.undoable.as_ref().filter(|undoable| undoable.is_from(seat))?.latest()
    }
}

/// How an entry changes a position, whether it is being judged or folded.
impl Position {
    /// Keeps the state for an undo, unless the sender's earlier commands have kept it already.
    pub(super) fn begin_entry(&mut self, facts: &EntryFacts) {
        if let Some(sender) = facts.sender.filter(|_| facts.undoable_events.is_some())
            && self.undoable_by(sender).is_none()
        {
            self.undoable = Some(Undoable::starting(sender, Arc::clone(&self.play)));
        }
    }

    /// Changes the game's state, copying it first if another position shares it.
    pub(super) fn change_play<T>(&mut self, change: impl FnOnce(&mut dyn Play) -> T) -> T {
        if let Some(play) = Arc::get_mut(&mut self.play) {
            return change(play);
        }
        self.play = self.play.fork();
        change(Arc::get_mut(&mut self.play).expect("a new copy is not shared"))
    }

    pub(super) fn note_terms(&mut self, opening: &Opening) {
        if let Opening::Create { scenario, options, .. } = opening {
            self.terms = Arc::new(Terms { scenario: scenario.clone(), options: options.clone() });
        }
    }

    pub(super) fn apply_dice(&mut self, event: &DiceEvent, facts: &mut EntryFacts) {
        self.dice.apply(event);
        facts.note_undo_barrier(false);
    }

    pub(super) fn apply(&mut self, event: &ServiceEvent, facts: &mut EntryFacts) -> Result<(), Damage> {
        facts.note_undo_barrier(false);
        match event {
            ServiceEvent::Opened { seats, parent } => {
                self.holders = Arc::new(self.first_holders(seats)?);
                self.parent = parent.clone().map(Arc::new);
                (self.started, self.result) = (false, None);
            }
            ServiceEvent::Joined { seat, name } => self.give(seat, self.new_player(name.clone()))?,
            ServiceEvent::HandedOver { seat, to, .. } => match to {
                Handover::Invite => self.give(seat, Holder::Vacant)?,
                Handover::Bot => self.give(seat, Holder::Bot)?,
                Handover::StrongBot => self.give(seat, Holder::StrongBot)?,
            },
            ServiceEvent::Started {} => (self.started, self.begun) = (true, true),
            ServiceEvent::Undone { .. } => {
                facts.is_undo = true;
                let before = self.undoable.as_mut().and_then(Undoable::take_back);
                self.play = before.ok_or(Damage::NothingToUndo { seq: self.seq + 1 })?;
            }
            ServiceEvent::Corrected { .. } => {}
            ServiceEvent::Ended { result } => self.result = Some(Arc::new(result.clone())),
        }
        Ok(())
    }

    /// `link` is the one that the entry publishes, if it drew open dice.
    pub(super) fn end_entry(&mut self, facts: EntryFacts, link: Option<Bytes32>) {
        self.seq += 1;
        if let Some(link) = link {
            self.dice.publish(link);
        }
        if facts.has_open_part {
            self.last_open = self.seq;
        }
        if facts.has_sealed_part {
            self.last_sealed = self.seq;
        }
        if let Some(sender) = facts.sender {
            self.last_from[usize::from(sender.0)] = self.seq;
        }
        match self.undoable.as_mut().zip(facts.undoable_events) {
            Some((undoable, events)) => undoable.add(self.seq, events),
            None if facts.is_undo => {}
            None => self.undoable = None,
        }
    }

    /// A seat that the entry in hand names.
    pub(super) fn seat_in_entry(&self, id: &str) -> Result<Seat, Damage> {
        self.info().seat(id).ok_or(Damage::UnknownSeat { seq: self.seq + 1 })
    }

    /// A token's number is the entry that issued it.
    fn new_player(&self, name: Option<String>) -> Holder {
        Holder::Player { number: self.seq + 1, name }
    }

    fn first_holders(&self, seats: &Seating) -> Result<Vec<(Seat, Holder)>, Damage> {
        let mut holders = Vec::new();
        for (id, kind) in seats {
            let holder = match kind {
                SeatKind::Me => self.new_player(None),
                SeatKind::Invite => Holder::Vacant,
                SeatKind::Bot => Holder::Bot,
                SeatKind::StrongBot => Holder::StrongBot,
            };
            holders.push((self.seat_in_entry(id)?, holder));
        }
        holders.sort_by_key(|&(seat, _)| seat);
        Ok(holders)
    }

    fn give(&mut self, id: &str, to: Holder) -> Result<(), Damage> {
        let given = self.seat_in_entry(id)?;
        let held = Arc::make_mut(&mut self.holders).iter_mut().find(|(seat, _)| *seat == given);
        let (_, holder) = held.ok_or(Damage::UnknownSeat { seq: self.seq + 1 })?;
        *holder = to;
        Ok(())
    }
}
