use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    dice::Bytes32,
    engine::{Info, Problem, Seats, dynamic::to_json, nearest, shape::Shape},
    record::Commitment,
    referee::{
        catalogue::Ruleset,
        documents::{AnyCorrection, AnyOptionsInForce},
    },
};

/// Anything that makes an entry, read and ready to judge.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "one at a time, on the stack")]
pub enum Order {
    /// The commitment is there for creating and branching.
    Opening(Opening, Option<Commitment>),
    Service(ServiceCommand),
    Game {
        command: Value,
        sealed: bool,
    },
}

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
        /// The maker's contribution to the dice.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        entropy: Option<String>,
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

pub type Seating = BTreeMap<String, SeatKind>;

/// Who takes a seat: the caller, whoever is given an invitation, or a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::SeatKind)]
pub enum SeatKind {
    Me,
    Invite,
    Bot,
}

/// Where a branch leaves the game that wrote its last inherited entry.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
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
    /// Take back your latest command, if nothing since has rolled, revealed or come from another seat.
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
}

/// Who gets a seat that is handed over. With `invite`, the answer holds the new invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = game::Handover)]
pub enum Handover {
    Invite,
    Bot,
}

impl ServiceCommand {
    /// The reason of an umpire's override, and `None` for a player's command.
    pub fn override_reason(&self) -> Option<&str> {
        match self {
            Self::Resign {} | Self::Undo {} | Self::Roll { .. } => None,
            Self::Correct { reason, .. } | Self::HandOver { reason, .. } | Self::End { reason, .. } => Some(reason),
        }
    }
}

static SERVICE_COMMANDS: LazyLock<Shape> = LazyLock::new(Shape::of::<ServiceCommand>);

impl Order {
    /// Reads what a seat sent.
    pub fn read(ruleset: Ruleset, mut command: Value) -> Result<Self, Vec<Problem>> {
        let kind = command["type"].as_str().unwrap_or_default();
        if kind.split('.').next() != Some("game") {
            if let Some(name) = ruleset.shapes().correction.variants().find(|&name| name == kind) {
                return Err(vec![Problem::new(
                    "/type",
                    format_args!("`{name}` is a correction: an umpire sends it as the `change` of `game.correct`."),
                )]);
            }
            return ruleset.read_command(command).map(|(command, sealed)| Self::Game { command, sealed });
        }
        let mut command = SERVICE_COMMANDS.read::<ServiceCommand>(&mut command)?;
        if command.override_reason().is_some_and(|reason| reason.trim().is_empty()) {
            return Err(vec![Problem::new("/reason", "An override needs a reason.")]);
        }
        if let ServiceCommand::Correct { change, .. } = &mut command {
            let below = |problem: Problem| Problem { pointer: format!("/change{}", problem.pointer), ..problem };
            *change = ruleset
                .read_correction(change.take())
                .map_err(|problems| problems.into_iter().map(below).collect::<Vec<_>>())?;
        }
        Ok(Self::Service(command))
    }

    /// Whether only an umpire may send this, however well it is written.
    pub fn is_override(ruleset: Ruleset, command: &Value) -> bool {
        let kind = command["type"].as_str().unwrap_or_default();
        ["game.correct", "game.hand_over", "game.end"].iter().any(|name| name.eq_ignore_ascii_case(kind))
            || ruleset.shapes().correction.variants().any(|name| name == kind)
    }

    pub fn is_sealed(&self) -> bool {
        matches!(self, Self::Game { sealed: true, .. })
    }

    pub fn into_json(self) -> Value {
        match self {
            Self::Opening(opening, _) => to_json(&opening),
            Self::Service(command) => to_json(&command),
            Self::Game { command, .. } => command,
        }
    }
}

/// The seats with these ids, or a message about the first that is unknown.
pub fn seats_of<'a>(info: &Info, ids: impl IntoIterator<Item = &'a String>) -> Result<Seats, String> {
    let known = || info.seats.iter().map(|seat| seat.id).chain(["umpire"]);
    let find = |id: &String| {
        info.seat(id).ok_or_else(|| format!("`{}` has no seat `{id:.64}`.{}", info.id, nearest(id, known())))
    };
    ids.into_iter().map(find).collect()
}
