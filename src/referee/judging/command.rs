//! The commands that every game has.

use std::sync::LazyLock;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    clock::Clock,
    proposal::Proposal,
    seating::{SeatKind, Seating},
    stand_ins::{AnyCorrection, AnyOptionsInForce},
};
use crate::{
    dice::Bytes32,
    engine::shape::Shape,
    record::guard::{Answer, Keys},
};

/// The commands that routes other than `/commands` put in the log.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
#[schema(as = game::Opening)]
pub enum Opening {
    /// The game is created.
    #[serde(rename = "game.create")]
    Create {
        /// The game's id.
        id: String,
        /// The ruleset's id.
        ruleset: String,
        /// The built-in scenario, unless the game has its maker's own components.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        scenario: Option<String>,
        #[schema(value_type = AnyOptionsInForce)]
        options: Value,
        /// Who takes each seat.
        #[schema(value_type = BTreeMap<String, SeatKind>)]
        seats: Seating,
        components_hash: Bytes32,
        /// The game's title.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        title: Option<String>,
        /// The maker's name.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        /// The maker's contribution to the dice.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        entropy: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clock: Option<Clock>,
        /// Whether its commands are signed and its dice witnessed.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        guarded: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        keys: Option<Keys>,
    },
    /// The entry's seat is taken.
    #[serde(rename = "game.join")]
    Join {
        /// The player's name.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        /// The player's contribution to the dice.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        entropy: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        keys: Option<Keys>,
    },
    /// A branch begins.
    #[serde(rename = "game.branch")]
    Branch {
        /// The branch's id.
        id: String,
        /// Who takes each seat.
        #[schema(value_type = BTreeMap<String, SeatKind>)]
        seats: Seating,
        parent: Parent,
        /// If secrets are dealt again: the seats whose view is kept.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        redeal_for: Option<Vec<String>>,
        /// The branch's title.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        title: Option<String>,
    },
}

/// What a witness puts in the log.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
#[schema(as = dice::Witnessing)]
pub enum Witnessing {
    /// A witness answers a request for dice.
    #[serde(rename = "dice.witness")]
    Answer(Answer),
}

/// Where a branch leaves the game that wrote its last inherited entry.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[schema(as = game::Parent)]
pub struct Parent {
    /// That game's id.
    pub id: String,
    /// The last entry shared with it.
    pub seq: u64,
}

/// The commands that every game has.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = game::ServiceCommand)]
pub enum ServiceCommand {
    /// Give up. The other side wins.
    #[serde(rename = "game.resign")]
    Resign {},
    /// Take back your latest command, if nothing since has rolled, revealed or come from another seat. A bot's plain
    /// pass does not count.
    #[serde(rename = "game.undo")]
    Undo {},
    /// Roll dice for the table. They are logged and provable, and do not change the position.
    #[serde(rename = "game.roll")]
    Roll {
        /// How many dice.
        #[schema(minimum = 1, maximum = 100)]
        count: u32,
        /// The sides of each.
        #[schema(minimum = 2, maximum = 1000)]
        sides: u32,
        /// What they are for, such as "volley at the ford".
        #[schema(min_length = 1, max_length = 200)]
        purpose: String,
    },
    /// The umpire corrects the position.
    #[serde(rename = "game.correct")]
    Correct {
        #[schema(value_type = AnyCorrection)]
        change: Value,
        /// Why. It is shown to all, and listed by the audit.
        #[schema(min_length = 1)]
        reason: String,
        /// The entry whose result was wrong.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(minimum = 1)]
        corrects: Option<u64>,
    },
    /// The umpire takes a seat from its holder, whose token loses it.
    #[serde(rename = "game.hand_over")]
    HandOver {
        /// The seat.
        seat: String,
        to: Handover,
        /// Why. It is shown to all, and listed by the audit.
        #[schema(min_length = 1)]
        reason: String,
    },
    /// The umpire ends the game.
    #[serde(rename = "game.end")]
    End {
        /// The winning side. Without one it is a draw.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        winner: Option<String>,
        /// Why. It is shown to all, and listed by the audit.
        #[schema(min_length = 1)]
        reason: String,
    },
    /// Ask for a draw, a take-back or the release of a witness. It takes effect when all have accepted, and lapses when
    /// play moves on.
    #[serde(rename = "game.propose")]
    Propose {
        proposal: Proposal,
        /// Why. It is shown to all.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
    /// Accept the open proposal. Send `expected_seq`, to be sure which it is.
    #[serde(rename = "game.accept")]
    Accept {},
    /// Decline the open proposal, or withdraw your own.
    #[serde(rename = "game.decline")]
    Decline {},
    /// Give up your own seat. Your tokens lose it.
    #[serde(rename = "game.leave")]
    Leave { to: Handover },
    /// Act against a seat that is past its `deadline`.
    #[serde(rename = "game.claim_time")]
    ClaimTime {
        /// The seat that is late.
        seat: String,
        then: TimeClaim,
    },
    /// As a side's commander, take a seat that serves your side. Your tokens gain it, and its player's lose it.
    #[serde(rename = "game.take_over")]
    TakeOver {
        /// The seat.
        seat: String,
    },
}

/// What comes of a claim on time: the claimant's side takes the `win`, or the late seat goes to the quick `bot`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::TimeClaim)]
pub enum TimeClaim {
    Win,
    Bot,
}

/// Who gets a seat that is handed over. With `invite`, the answer holds the new invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::Handover)]
pub enum Handover {
    Invite,
    Bot,
    StrongBot,
}

impl Handover {
    pub fn holder(self) -> &'static str {
        match self {
            Self::Invite => "a new player",
            Self::Bot => "a bot",
            Self::StrongBot => "the strong bot",
        }
    }
}

impl ServiceCommand {
    pub fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<ServiceCommand>);
        &SHAPE
    }

    /// Whether a command's type is in the service's namespace.
    pub fn is_named_by(command: &Value) -> bool {
        command["type"].as_str().is_some_and(|kind| kind.split('.').next() == Some("game"))
    }

    /// The id of the seat that it gives to someone else, if `sender` sends it.
    pub fn seat_moved<'a>(&'a self, sender: &'a str) -> Option<&'a str> {
        match self {
            Self::Leave { .. } => Some(sender),
            Self::HandOver { seat, .. } | Self::TakeOver { seat } | Self::ClaimTime { seat, then: TimeClaim::Bot } => {
                Some(seat)
            }
            _ => None,
        }
    }

    /// Whether it makes an invitation.
    pub fn invites(&self) -> bool {
        matches!(self, Self::HandOver { to: Handover::Invite, .. } | Self::Leave { to: Handover::Invite })
    }

    /// The reason of an umpire's override, and `None` for a player's command.
    pub fn override_reason(&self) -> Option<&str> {
        match self {
            Self::Correct { reason, .. } | Self::HandOver { reason, .. } | Self::End { reason, .. } => Some(reason),
            _ => None,
        }
    }
}
