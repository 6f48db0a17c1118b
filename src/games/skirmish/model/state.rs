use borsh::{BorshDeserialize, BorshSerialize};

use super::{order::Order, record::Record};
use crate::{
    engine::{Each, Numbered},
    games::skirmish::scenario::{ActionCards, Man, Side},
};

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct State {
    /// 0 until the game begins.
    pub turn: u8,
    pub last_turn: u8,
    pub phase: Phase,
    /// The order cards drawn this turn, in order. Their orders are open.
    pub drawn: Vec<Order>,
    pub men: Each<Man, Record>,
    /// Every man's order, for one finished turn after another. One list is cheap to copy.
    pub(super) past_orders: Vec<Option<Order>>,
}

impl State {
    /// The order card that is up. There is none while orders are being written.
    pub fn card(&self) -> Option<Order> {
        self.drawn.last().copied()
    }

    /// The same, while orders are being carried out.
    pub fn card_in_play(&self) -> Order {
        self.card().expect("a card is up while men move or act")
    }

    /// RALLY is never a secret, since everyone knows who has fled.
    pub fn is_open(&self, order: Order) -> bool {
        order == Order::Rally || self.drawn.contains(&order)
    }

    /// A man's order in each finished turn.
    pub fn past_orders_of(&self, man: Man) -> impl Iterator<Item = Option<Order>> {
        self.past_orders.chunks(self.men.len()).map(move |turn| turn[man.position()])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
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
        rescuer: Option<Man>,
    },
}

impl Phase {
    /// Whether the game has begun and is not over.
    pub fn is_in_play(self) -> bool {
        !matches!(self, Self::SetUp | Self::Over { .. })
    }
}

/// A phase that the Action Deck runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct ActionPhase {
    /// Who gets the next number card.
    pub next: Side,
    /// How many more men the current card lets act.
    pub men_left: u8,
    /// The number cards not drawn since the last shuffle.
    pub cards_left: ActionCards,
    pub end_seen: bool,
}

impl ActionPhase {
    /// Who holds the current number card.
    pub fn holder(self) -> Side {
        self.next.enemy()
    }
}
