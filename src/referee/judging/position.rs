use std::{sync::Arc, time::SystemTime};

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    allowance::Usage, clock::Timing, command::Parent, event::GameResult, guard::Guard, holder::Holder,
    proposal::OpenProposal, undo::Undoable,
};
use crate::{
    dice::Bytes32,
    engine::{
        Info, Seat, Seats,
        dynamic::{AnyRuleset, Play},
    },
    record::DiceState,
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
    pub dice_origin: Arc<DiceOrigin>,
    pub result: Option<Arc<GameResult>>,
    /// Whether every seat has been taken since this game or branch was opened.
    pub started: bool,
    /// Whether the rules have begun, here or in a parent.
    pub begun: bool,
    /// The latest entry with a seal, or 0.
    pub last_sealed: u64,
    /// Where play started in this game or branch.
    pub start: u64,
    /// The latest entry that carried out a take-back, or 0.
    pub last_taken_back: u64,
    pub proposal: Option<Arc<OpenProposal>>,
    /// `None` in an ordinary game.
    pub guard: Option<Arc<Guard>>,
    /// The seats that have changed hands, and whether anyone has joined, since this game or branch was opened.
    pub reseated: Seats,
    pub has_had_guests: bool,
    /// The latest entry that was not wholly sealed, each seat's latest, and each seat's latest move.
    pub(super) last_open: u64,
    pub(super) last_from: [u64; 16],
    pub(super) last_move: [u32; 16],
    pub(super) undoable: Option<Undoable>,
    /// After going back, a standing order would at once send again what was taken back.
    pub(super) are_orders_paused: bool,
    pub(super) timing: Option<Arc<Timing>>,
    pub(super) usage: [Usage; 16],
    /// How many each seat has proposed.
    pub(super) take_backs: [u8; 16],
}

/// What a game was created with, which its branches share.
#[derive(Default)]
pub struct Terms {
    /// The built-in scenario, unless the game has its maker's own components.
    pub scenario: Option<String>,
    pub options: Value,
}

/// Where the dice in force were fixed, for a roll's proof.
#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub struct DiceOrigin {
    /// The entry that committed to them.
    pub seq: u64,
    pub entropy: Vec<String>,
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
            dice_origin: Arc::default(),
            result: None,
            started: false,
            begun: false,
            last_sealed: 0,
            start: 0,
            last_taken_back: 0,
            proposal: None,
            guard: None,
            reseated: Seats::NONE,
            has_had_guests: false,
            last_open: 0,
            last_from: [0; 16],
            last_move: [0; 16],
            undoable: None,
            are_orders_paused: false,
            timing: None,
            usage: Default::default(),
            take_backs: [0; 16],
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
        if self.status() == Status::Active && !self.awaits_witnesses() { self.play.waiting() } else { Seats::NONE }
    }

    /// Whether it can take a command that may roll.
    pub fn can_go_on(&self) -> bool {
        self.status() == Status::Active && self.dice.links_left() > 0 && !self.awaits_witnesses()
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
        self.undoable.as_ref()?.latest_of(seat)
    }

    /// The entry before a seat's latest move, if a take-back can go there.
    pub fn before_last_move_of(&self, seat: Seat) -> Option<u64> {
        u64::from(self.last_move[usize::from(seat.0)]).checked_sub(1).filter(|&seq| seq >= self.earliest_take_back())
    }

    /// What an awaited seat has asked to have sent for it now.
    pub fn standing_order(&self, seat: Seat) -> Option<Value> {
        if self.are_orders_paused || !self.heeds_orders_of(seat) { None } else { self.play.standing_order(seat) }
    }
}
