//! The position as a set of seats may see it.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Skirmish,
    state::{Order, Phase, Side, State, Status},
};
use crate::engine::{Id, Seats, board::Point};

/// A skirmish as the viewer may see it. The table and terrain are in the game's components.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = skirmish::View)]
pub struct View {
    /// From 1, or 0 before the game begins.
    pub turn: u8,
    /// The turn after which the defenders win.
    pub last_turn: u8,
    pub phase: PhaseName,
    /// While orders are being written, the sides whose orders are final.
    pub committed: Vec<Side>,
    /// The order cards drawn this turn, in order.
    pub cards_drawn: Vec<Order>,
    /// The order card that is up.
    pub card: Option<Order>,
    /// The side whose men may act on it.
    pub acting: Option<Side>,
    pub action_deck: Option<ActionDeckView>,
    /// Every man's record, sheet by sheet.
    pub men: Vec<ManView>,
    /// How many captives there are.
    pub captives: u8,
    /// The man who freed them.
    pub freed_by: Option<Id>,
}

/// What the game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = skirmish::Phase)]
pub enum PhaseName {
    SetUp,
    WritingOrders,
    CarryingOutOrders,
    Over,
}

/// The Action Deck, while it runs a phase.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = skirmish::ActionDeckView)]
pub struct ActionDeckView {
    /// How many more men may act on the current card.
    pub men_left: u8,
    /// The number cards that are still in the deck with the End card.
    pub numbers_left: Vec<i32>,
    /// Whether the End card has already appeared in this phase.
    pub end_seen: bool,
}

/// One man's record.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = skirmish::ManView)]
pub struct ManView {
    pub id: Id,
    /// His name.
    pub name: String,
    pub side: Side,
    pub section: Id,
    pub status: Status,
    /// Null when he is off the table.
    pub at: Option<Point>,
    /// Efficiency boxes left.
    pub boxes: u8,
    /// What he carries.
    pub weapon: String,
    /// Whether it is loaded.
    pub loaded: bool,
    /// Shots left, counting one that is loaded.
    pub shots: u8,
    /// This turn's order. Null if he has none, or if the viewer may not know it yet.
    pub order: Option<Order>,
    /// Whether he has used or lost it.
    pub done: bool,
    /// His order in each earlier turn, or null where he had none.
    pub past_orders: Vec<Option<Order>>,
}

impl Skirmish {
    pub(super) fn project(&self, state: &State, viewer: Seats) -> View {
        let is_writing = matches!(state.phase, Phase::Writing { .. });
        let (phase, acting) = match state.phase {
            Phase::SetUp => (PhaseName::SetUp, None),
            Phase::Writing { .. } => (PhaseName::WritingOrders, None),
            Phase::Drawing => (PhaseName::CarryingOutOrders, None),
            Phase::Moving { side } => (PhaseName::CarryingOutOrders, Some(side)),
            Phase::Acting(phase) => (PhaseName::CarryingOutOrders, Some(phase.next.enemy())),
            Phase::Over { .. } => (PhaseName::Over, None),
        };
        View {
            turn: state.turn,
            last_turn: state.last_turn,
            phase,
            committed: Side::BOTH.into_iter().filter(|&side| is_writing && !self.is_writing(state, side)).collect(),
            cards_drawn: state.drawn.clone(),
            card: acting.and(state.card()),
            acting,
            action_deck: match state.phase {
                Phase::Acting(phase) => Some(ActionDeckView {
                    men_left: phase.men_left,
                    numbers_left: self.number_cards(phase.discards).map(|(_, number)| number.into()).collect(),
                    end_seen: phase.end_seen,
                }),
                _ => None,
            },
            men: (0..state.men.len()).map(|man| self.man_view(state, man, viewer)).collect(),
            captives: self.components.mission.captives,
            freed_by: match state.phase {
                Phase::Over { rescuer } => rescuer.map(|man| self.id(man)),
                _ => None,
            },
        }
    }

    fn man_view(&self, state: &State, man: usize, viewer: Seats) -> ManView {
        let (record, figure, side) = (&state.men[man], self.figure(man), self.side(man));
        ManView {
            id: figure.id,
            name: figure.name.clone(),
            side,
            section: self.section(man).id,
            status: record.status,
            at: record.is_on_table().then_some(record.at),
            boxes: record.boxes,
            weapon: figure.weapon.clone(),
            loaded: record.loaded,
            shots: record.shots,
            order: record.order.filter(|&order| viewer.contains(side.seat()) || state.is_open(order)),
            done: record.done,
            past_orders: state.past_orders.iter().skip(man).step_by(state.men.len()).copied().collect(),
        }
    }
}
