use std::collections::BTreeMap;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    clock::Clock,
    command::{Handover, Parent, TimeClaim},
    proposal::Proposal,
    seating::{SeatKind, Seating},
};
use crate::{
    dice::Bytes32,
    engine::{Info, Outcome},
    record::guard::WitnessKeys,
};

/// The events that every game has.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
#[schema(as = game::ServiceEvent)]
pub enum ServiceEvent {
    /// A game or branch is opened, with these seats.
    #[serde(rename = "game.opened")]
    Opened {
        /// Who takes each seat. Those marked `me` share its maker's token.
        #[schema(value_type = BTreeMap<String, SeatKind>)]
        seats: Seating,
        parent: Option<Parent>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clock: Option<Clock>,
        /// The maker's name.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<String>,
    },
    /// A player takes a seat.
    #[serde(rename = "game.joined")]
    Joined {
        /// The seat.
        seat: String,
        /// The player's name.
        name: Option<String>,
    },
    /// In a guarded game: the keys of the person who has just made it or joined it.
    #[serde(rename = "game.keys_registered")]
    KeysRegistered {
        /// The seats that he takes.
        seats: Vec<String>,
        signing: Bytes32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        witness: Option<WitnessKeys>,
    },
    /// By everyone's consent, a witness is no longer waited for.
    #[serde(rename = "game.witness_released")]
    WitnessReleased { key: Bytes32 },
    /// Every seat is taken, and play can go on.
    #[serde(rename = "game.started")]
    Started {},
    /// A command is taken back, with any bots' passes after it, and the position is as it was before it.
    #[serde(rename = "game.undone")]
    Undone {
        /// That command's entry.
        seq: u64,
    },
    /// The umpire corrects the position with the events that follow.
    #[serde(rename = "game.corrected")]
    Corrected {
        /// The umpire's reason.
        reason: String,
        /// The entry whose result was wrong.
        corrects: Option<u64>,
    },
    /// The umpire hands a seat over.
    #[serde(rename = "game.handed_over")]
    HandedOver {
        /// The seat.
        seat: String,
        to: Handover,
        /// The umpire's reason.
        reason: String,
    },
    /// A seat asks the sides to agree.
    #[serde(rename = "game.proposed")]
    Proposed {
        /// The seat.
        seat: String,
        proposal: Proposal,
        /// Its reason.
        reason: Option<String>,
    },
    /// A side accepts the open proposal.
    #[serde(rename = "game.proposal_accepted")]
    ProposalAccepted {
        /// The side.
        seat: String,
    },
    /// The open proposal is declined, or withdrawn.
    #[serde(rename = "game.proposal_declined")]
    ProposalDeclined {
        /// By whom.
        seat: String,
    },
    /// By agreement, the position is as it was at an earlier entry.
    #[serde(rename = "game.taken_back")]
    TakenBack {
        /// That entry.
        to: u64,
    },
    /// A player gives up his seat.
    #[serde(rename = "game.left")]
    Left {
        /// The seat.
        seat: String,
        to: Handover,
    },
    /// A claim is made against a seat that is late.
    #[serde(rename = "game.time_claimed")]
    TimeClaimed {
        /// The seat.
        seat: String,
        then: TimeClaim,
        /// The deadline that it missed, in RFC 3339.
        deadline: String,
    },
    /// A side's commander takes over a seat that serves him.
    #[serde(rename = "game.taken_over")]
    TakenOver {
        /// The seat.
        seat: String,
        /// The side.
        by: String,
    },
    /// The game is over.
    #[serde(rename = "game.ended")]
    Ended { result: GameResult },
}

/// How a game ended.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[schema(as = game::Result)]
pub struct GameResult {
    /// The winning side, or null for a draw.
    #[schema(required)]
    pub winner: Option<String>,
    /// Why, in a sentence.
    pub reason: String,
    /// Final points, for the sides that keep any.
    pub scores: BTreeMap<String, i32>,
}

impl GameResult {
    pub fn of(info: &Info, outcome: Outcome) -> Self {
        let id = |seat| info.seat_id(seat).to_owned();
        let scores = outcome.scores.into_iter().map(|(seat, score)| (id(seat), score));
        Self { winner: outcome.winner.map(id), reason: outcome.reason, scores: scores.collect() }
    }
}
