use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    engine::{Id, Seats, board::Point, part},
    games::skirmish::{
        model::{ActionPhase, Order, Phase, State, Status},
        scenario::{Man, Side, Skirmish},
    },
};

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

impl View {
    /// Whether a man may be picked now.
    pub(super) fn can_act(&self, man: &ManView) -> bool {
        self.acting == Some(man.side) && man.order == self.card && !man.done
    }
}

impl part::View for Skirmish {
    type View = View;

    fn view(&self, state: &State, viewer: Seats) -> View {
        let mut view = View {
            turn: state.turn,
            last_turn: state.last_turn,
            phase: PhaseName::CarryingOutOrders,
            committed: Vec::new(),
            cards_drawn: state.drawn.clone(),
            card: None,
            acting: None,
            action_deck: None,
            men: self.men.indexes().map(|man| self.man_view(state, man, viewer)).collect(),
            captives: self.mission.captives,
            freed_by: None,
        };
        match state.phase {
            Phase::SetUp => view.phase = PhaseName::SetUp,
            Phase::Writing { .. } => {
                let has_committed = |&side: &Side| !self.is_writing(state, side);
                view.phase = PhaseName::WritingOrders;
                view.committed = Side::BOTH.into_iter().filter(has_committed).collect();
            }
            Phase::Drawing => {}
            Phase::Moving { side } => {
                view.card = state.card();
                view.acting = Some(side);
            }
            Phase::Acting(phase) => {
                view.card = state.card();
                view.acting = Some(phase.holder());
                view.action_deck = Some(self.action_deck_view(phase));
            }
            Phase::Over { rescuer } => {
                view.phase = PhaseName::Over;
                view.freed_by = rescuer.map(|man| self.men.id(man));
            }
        }
        view
    }
}

impl Skirmish {
    fn action_deck_view(&self, phase: ActionPhase) -> ActionDeckView {
        let number = |card| i32::from(self.action_cards[card]);
        ActionDeckView {
            men_left: phase.men_left,
            numbers_left: phase.cards_left.iter().map(number).collect(),
            end_seen: phase.end_seen,
        }
    }

    fn man_view(&self, state: &State, man: Man, viewer: Seats) -> ManView {
        let (record, figure, side) = (&state.men[man], &self.men[man].figure, self.side(man));
        let is_known = |&order: &Order| viewer.contains(side.seat()) || state.is_open(order);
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
            order: record.order.filter(is_known),
            done: record.done,
            past_orders: state.past_orders_of(man).collect(),
        }
    }
}
