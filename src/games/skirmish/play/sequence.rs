//! The order of play: both sides write orders, the six order cards come up, and the turn ends.

use super::decks::{roll_initiative, roll_order_card};
use crate::{
    engine::{Resolution, Seats, part},
    games::skirmish::{
        model::{Event, Order, Phase, State},
        scenario::{Side, Skirmish},
    },
};

impl part::Sequence for Skirmish {
    fn begin(&self, cx: &mut Resolution<Self>) {
        cx.emit(Event::TurnBegan { turn: 1 });
        self.advance(cx);
    }

    fn waiting(&self, state: &State) -> Seats {
        let awaited = Side::BOTH.into_iter().filter(|&side| self.is_awaited(state, side));
        awaited.map(Side::seat).collect()
    }
}

impl Skirmish {
    /// Takes every step up to the next decision.
    pub fn advance(&self, cx: &mut Resolution<Self>) {
        while !Side::BOTH.into_iter().any(|side| self.is_awaited(cx.state(), side)) {
            match cx.state().phase {
                Phase::SetUp => unreachable!("nothing is accepted before the first turn"),
                Phase::Writing { .. } => cx.emit(Event::OrdersClosed {}),
                Phase::Drawing => match roll_order_card(cx) {
                    Some(order) => self.resolve_order_card(order, cx),
                    None => self.resolve_end_of_turn(cx),
                },
                // `skirmish.move_card`
                Phase::Moving { side } if self.can_act(cx.state(), side.enemy()) => {
                    cx.emit(Event::MovingBegan { side: side.enemy() });
                }
                Phase::Acting(_) if self.sure_loaders(cx.state()).any() => {
                    self.sure_loaders(cx.state()).iter().for_each(|man| self.resolve_reload(man, cx));
                }
                // `skirmish.reshuffle`
                Phase::Acting(phase) if self.can_anyone_act(cx.state()) => {
                    self.resolve_action_card(phase, cx);
                }
                Phase::Moving { .. } | Phase::Acting(_) => self.resolve_end_of_phase(cx),
                Phase::Over { .. } => return,
            }
        }
    }

    /// Opens the orders that a card names, and starts its phase.
    fn resolve_order_card(&self, order: Order, cx: &mut Resolution<Self>) {
        let holders = self.men.indexes().filter(|&man| cx.state().men[man].order == Some(order));
        cx.emit(Event::OrderCardDrawn { order, men: self.men.ids(holders) });
        match order {
            Order::Rally => {
                self.resolve_rally(cx);
                self.resolve_end_of_phase(cx);
            }
            _ if !self.can_anyone_act(cx.state()) => self.resolve_end_of_phase(cx),
            Order::Move => {
                let side = self.roll_first_mover(cx);
                cx.emit(Event::MovingBegan { side });
            }
            Order::Fire | Order::FireReload | Order::Contact | Order::Delay => {
                let first = roll_initiative(order, cx);
                cx.emit(Event::ActionPhaseBegan { first });
            }
        }
    }

    /// The sides dice only if both have men to move.
    fn roll_first_mover(&self, cx: &mut Resolution<Self>) -> Side {
        match Side::BOTH.into_iter().find(|&side| !self.can_act(cx.state(), side)) {
            Some(idle) => idle.enemy(),
            None => roll_initiative(Order::Move, cx),
        }
    }

    fn is_awaited(&self, state: &State, side: Side) -> bool {
        match state.phase {
            Phase::Writing { .. } => self.is_writing(state, side),
            Phase::Moving { side: mover } => side == mover && self.can_act(state, side),
            Phase::Acting(phase) => {
                let has_go = side == phase.holder() && phase.men_left > 0;
                has_go && self.can_act(state, side) && self.sure_loaders(state).is_empty()
            }
            Phase::SetUp | Phase::Drawing | Phase::Over { .. } => false,
        }
    }

    fn can_anyone_act(&self, state: &State) -> bool {
        Side::BOTH.into_iter().any(|side| self.can_act(state, side))
    }

    /// Whether any of a side's men has something to choose on the card that is up.
    fn can_act(&self, state: &State, side: Side) -> bool {
        let card = state.card_in_play();
        self.ready(state, side, card).any(|man| match card {
            Order::Move | Order::Delay => true,
            Order::FireReload if state.men[man].can_reload() => true,
            Order::Fire | Order::FireReload => self.targets(state, man, card).next().is_some(),
            Order::Contact => self.opponents(state, man).next().is_some(),
            Order::Rally => false,
        })
    }
}
