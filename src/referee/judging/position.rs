use std::{fmt::Display, sync::Arc};

use serde::Serialize;
use utoipa::ToSchema;

use super::{GameResult, Handover, Parent, SeatKind, ServiceEvent, undo::Undoable};
use crate::{
    dice::Bytes32,
    engine::{Info, Seat, Seats, Visibility, dynamic::Play},
    record::{DiceEvent, DiceState},
    referee::catalogue::Ruleset,
};

/// All that follows from a log, up to one entry. Copies are cheap, and share what they do not change.
#[derive(Clone)]
pub struct Position {
    pub ruleset: Ruleset,
    pub seq: u64,
    pub hash: Bytes32,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    /// Seats with the same `number` share a token.
    Player {
        number: u64,
        name: Option<String>,
    },
    Bot,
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

/// What an entry's events show about it, gathered as they are applied.
pub(super) struct Trace {
    sender: Option<Seat>,
    command_is_sealed: bool,
    /// The entry's events, for as long as nothing bars undoing it.
    undoable: Option<Vec<String>>,
    is_undo: bool,
    has_open: bool,
    has_sealed: bool,
}

impl Trace {
    /// Call it before the entry changes the position.
    pub fn begin(position: &mut Position, sender: Option<Seat>, may_be_undone: bool, command_is_sealed: bool) -> Self {
        let undoer = sender.filter(|_| may_be_undone);
        if let Some(seat) = undoer.filter(|&seat| position.undoable_by(seat).is_none()) {
            position.undoable = Some(Undoable::starting(seat, Arc::clone(&position.play)));
        }
        Self {
            sender,
            command_is_sealed,
            undoable: undoer.map(|_| Vec::new()),
            is_undo: false,
            has_open: !command_is_sealed,
            has_sealed: command_is_sealed,
        }
    }

    pub fn note(&mut self, event: &(impl Display + ?Sized), visibility: Visibility) {
        // A sealed event tells its readers something new, unless it only echoes the sender's own sealed command.
        let is_news = match visibility {
            Visibility::Open => false,
            Visibility::Reveal => true,
            Visibility::Sealed(readers) => {
                !(self.command_is_sealed && self.sender.is_some_and(|sender| readers == Seats::only(sender)))
            }
        };
        self.undoable.take_if(|_| is_news);
        self.undoable.iter_mut().for_each(|events| events.push(event.to_string()));
        self.note_seal(matches!(visibility, Visibility::Sealed(_)));
    }

    /// Any event of the dice or the service bars undoing its entry.
    pub fn note_barrier(&mut self, sealed: bool) {
        self.undoable = None;
        self.note_seal(sealed);
    }

    fn note_seal(&mut self, sealed: bool) {
        self.has_sealed |= sealed;
        self.has_open |= !sealed;
    }
}

impl Position {
    pub fn before_creation(ruleset: Ruleset, play: Arc<dyn Play>) -> Self {
        Self {
            ruleset,
            seq: 0,
            hash: Bytes32::ZERO,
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

    /// Changes the game's state, copying it first if another position shares it.
    pub(super) fn change_play<T>(&mut self, change: impl FnOnce(&mut dyn Play) -> T) -> T {
        loop {
            if let Some(play) = Arc::get_mut(&mut self.play) {
                return change(play);
            }
            self.play = self.play.fork();
        }
    }

    pub(super) fn apply_dice(&mut self, event: &DiceEvent, trace: &mut Trace) {
        self.dice.apply(event);
        trace.note_barrier(false);
    }

    pub(super) fn apply(&mut self, event: &ServiceEvent, trace: &mut Trace) {
        trace.note_barrier(false);
        // A token's number is the entry that issued it.
        let player = |name: &Option<String>| Holder::Player { number: self.seq + 1, name: name.clone() };
        match event {
            ServiceEvent::Opened { seats, parent } => {
                let holder = |kind| match kind {
                    SeatKind::Me => player(&None),
                    SeatKind::Invite => Holder::Vacant,
                    SeatKind::Bot => Holder::Bot,
                };
                let mut holders: Vec<_> =
                    seats.iter().filter_map(|(id, &kind)| Some((self.info().seat(id)?, holder(kind)))).collect();
                holders.sort_by_key(|&(seat, _)| seat);
                (self.holders, self.started, self.result) = (Arc::new(holders), false, None);
                self.parent = parent.clone().map(Arc::new);
            }
            ServiceEvent::Joined { seat, name } => self.give(seat, &player(name)),
            ServiceEvent::HandedOver { seat, to: Handover::Invite, .. } => self.give(seat, &Holder::Vacant),
            ServiceEvent::HandedOver { seat, to: Handover::Bot, .. } => self.give(seat, &Holder::Bot),
            ServiceEvent::Started {} => (self.started, self.begun) = (true, true),
            ServiceEvent::Undone { .. } => {
                trace.is_undo = true;
                if let Some(before) = self.undoable.as_mut().and_then(Undoable::take_back) {
                    self.play = before;
                }
            }
            ServiceEvent::Corrected { .. } => {}
            ServiceEvent::Ended { result } => self.result = Some(Arc::new(result.clone())),
        }
    }

    fn give(&mut self, id: &str, to: &Holder) {
        let given = self.info().seat(id);
        for (_, holder) in Arc::make_mut(&mut self.holders).iter_mut().filter(|(seat, _)| Some(*seat) == given) {
            holder.clone_from(to);
        }
    }

    pub(super) fn conclude(&mut self, trace: Trace) {
        self.seq += 1;
        if trace.has_open {
            self.last_open = self.seq;
        }
        if trace.has_sealed {
            self.last_sealed = self.seq;
        }
        if let Some(sender) = trace.sender {
            self.last_from[usize::from(sender.0)] = self.seq;
        }
        match self.undoable.as_mut().zip(trace.undoable) {
            Some((undoable, events)) => undoable.add(self.seq, events),
            None if trace.is_undo => {}
            None => self.undoable = None,
        }
    }
}
