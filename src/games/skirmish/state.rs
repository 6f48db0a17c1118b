//! The position, and the game's small words.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{board::Point, two_sides};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// 0 until the game begins.
    pub turn: u8,
    pub last_turn: u8,
    pub phase: Phase,
    /// The order cards drawn this turn, in order. Their orders are open.
    pub drawn: Vec<Order>,
    /// In the order of the roster.
    pub men: Vec<Man>,
    /// Every man's order, for one finished turn after another.
    pub past_orders: Vec<Option<Order>>,
}

impl State {
    /// The order card that is up.
    pub fn card(&self) -> Option<Order> {
        self.drawn.last().copied()
    }

    /// RALLY is never a secret, since everyone knows who has fled.
    pub fn is_open(&self, order: Order) -> bool {
        order == Order::Rally || self.drawn.contains(&order)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    SetUp,
    Writing {
        /// By side.
        committed: [bool; 2],
    },
    /// Between order cards. The game never waits here.
    Drawing,
    Moving {
        side: Side,
    },
    Acting(ActionPhase),
    Over {
        /// The man who freed the captives, if anyone did.
        rescuer: Option<usize>,
    },
}

/// A phase that the Action Deck runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActionPhase {
    /// Who gets the next number card. The other side holds the current one.
    pub next: Side,
    /// How many more men the current card lets act.
    pub men_left: u8,
    /// A bit for each number card drawn since the last shuffle.
    pub discards: u16,
    pub end_seen: bool,
}

/// One man's record (`skirmish.record`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    /// Off the table, where he last stood.
    pub at: Point,
    pub status: Status,
    pub boxes: u8,
    /// Counting the one that is loaded.
    pub shots: u8,
    pub loaded: bool,
    /// The game's only secret.
    pub order: Option<Order>,
    /// Whether he has used or lost this turn's order.
    pub done: bool,
}

impl Man {
    pub fn is_on_table(&self) -> bool {
        self.status == Status::OnTable
    }

    pub fn can_reload(&self) -> bool {
        !self.loaded && self.shots > 0
    }
}

/// Where a man is: on the table, in the Rally Zone, or dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::Status)]
pub enum Status {
    OnTable,
    Fled,
    Dead,
}

/// One of the two sides, named as its seat is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::Side)]
pub enum Side {
    Colonial,
    Native,
}

two_sides!(Side: Colonial, Native);

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Colonial => "colonials",
            Self::Native => "defenders",
        })
    }
}

/// What a man is told to do for a turn, and the card that lets him do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::Order)]
pub enum Order {
    Move,
    Fire,
    FireReload,
    Contact,
    Rally,
    Delay,
}

impl Order {
    pub const ALL: [Self; 6] = [Self::Move, Self::Fire, Self::FireReload, Self::Contact, Self::Rally, Self::Delay];
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Move => "MOVE",
            Self::Fire => "FIRE",
            Self::FireReload => "FIRE/RELOAD",
            Self::Contact => "CONTACT",
            Self::Rally => "RALLY",
            Self::Delay => "DELAY",
        })
    }
}
