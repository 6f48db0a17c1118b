use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    command::{Handover, Parent},
    seating::{SeatKind, Seating},
};
use crate::engine::{Info, Outcome};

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
    },
    /// A player takes a seat.
    #[serde(rename = "game.joined")]
    Joined {
        /// The seat.
        seat: String,
        /// The player's name.
        name: Option<String>,
    },
    /// Every seat is taken, and play can go on.
    #[serde(rename = "game.started")]
    Started {},
    /// A command is taken back, and the position is as it was before it.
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
    /// The game is over.
    #[serde(rename = "game.ended")]
    Ended { result: GameResult },
}

/// How a game ended.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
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
