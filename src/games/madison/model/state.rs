use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::card_play::{Battle, Force, Operations};
use super::standing_orders::StandingOrders;
use crate::{
    engine::Each,
    games::madison::scenario::{Cards, Place, Places, Side, Turn, Unit, Units},
};

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct State {
    pub turn: Turn,
    pub at_war: bool,
    /// The American lead.
    pub score: i32,
    /// `None` before the game begins, and once it is over.
    pub awaited: Option<Awaited>,
    pub result: Option<GameResult>,

    /// `stacks`, `present`, `garrisoned`, `on_map` and `lost` follow from it.
    pub whereabouts: Each<Unit, Whereabouts>,
    pub stacks: Each<Place, Units>,
    /// Where each side has any unit.
    pub present: [Places; 2],
    /// Where each side has troops.
    pub garrisoned: [Places; 2],
    pub on_map: Units,
    pub lost: Units,
    /// Reduced troops, and unfinished or damaged vessels.
    pub reduced: Units,
    pub confederacy_dissolved: bool,

    /// A lake never has any.
    pub works: Each<Place, Works>,
    /// Towns whose value their enemy has scored.
    pub occupied: Places,
    /// Lakes whose value each side has scored.
    pub lakes_held: [Places; 2],
    /// Lakes held by a marker, with no vessel in the box.
    pub lake_markers: Places,

    pub to_play: Side,
    pub hands: [Cards; 2],
    pub played: Cards,
    /// The cards that each side has played for their events, which the score's working lists.
    pub events_played: [Cards; 2],
    /// How many cards each side has been dealt this turn.
    pub received: [u8; 2],
    /// Whether each side has given up its plays for this turn.
    pub resting: [bool; 2],
    pub standing_passes: [StandingPass; 2],
    /// `None` for a side that has given none, so that most positions copy nothing.
    pub standing_orders: [Option<Arc<StandingOrders>>; 2],

    pub operations: Option<Operations>,
    pub force: Option<Force>,
    pub battle: Option<Battle>,
    /// How many there have been, by which the story tells one battle from another.
    pub battles_offered: u32,
    /// Movement points used under the latest card's operations.
    pub spent: Each<Unit, u8>,
    /// Units that can move no further under this card.
    pub halted: Units,
}

/// Each of these panics unless the decision or event at hand implies that there is one.
impl State {
    #[track_caller]
    pub fn operations(&self) -> &Operations {
        self.operations.as_ref().expect("a card is being spent")
    }

    #[track_caller]
    pub fn force(&self) -> &Force {
        self.force.as_ref().expect("a force is moving")
    }

    #[track_caller]
    pub fn battle(&self) -> &Battle {
        self.battle.as_ref().expect("a battle is under way")
    }

    #[track_caller]
    pub(super) fn operations_mut(&mut self) -> &mut Operations {
        self.operations.as_mut().expect("a card is being spent")
    }

    #[track_caller]
    pub(super) fn force_mut(&mut self) -> &mut Force {
        self.force.as_mut().expect("a force is moving")
    }

    #[track_caller]
    pub(super) fn battle_mut(&mut self) -> &mut Battle {
        self.battle.as_mut().expect("a battle is under way")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Awaited {
    pub side: Side,
    pub decision: Decision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct GameResult {
    pub winner: Side,
    pub ending: Ending,
}

/// What a side is asked to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Decision)]
pub enum Decision {
    Card,
    Operations,
    Reaction,
    FirstForce,
    Movement,
    FightOrRetreat,
    BattleCard,
    LeadUnit,
    FightOrBreakOff,
    Retreat,
    Harbour,
}

/// What ended the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Ending)]
pub enum Ending {
    Treaty,
    LastTurn,
    Conquest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Whereabouts {
    Unarrived,
    At(Place),
    /// A passenger of the moving force, who counts as being in no space.
    Aboard,
    Lost,
}

/// What has been built or burnt in a space.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize,
)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::Works)]
pub struct Works {
    /// The strength of its fort, or 0.
    #[schema(maximum = 20)]
    pub fort: u8,
    /// Whether the town is destroyed.
    pub destroyed: bool,
    /// Whether it has a supply depot.
    pub depot: bool,
}

/// The card plays that a side has privately chosen to pass on.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize,
)]
#[serde(deny_unknown_fields)]
#[schema(as = madison::StandingPass)]
pub struct StandingPass {
    /// Whether it passes on reactions.
    pub reactions: bool,
    /// Whether it passes on battle cards.
    pub battle_cards: bool,
}
