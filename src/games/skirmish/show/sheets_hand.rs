//! The order cards of the turn, which belong to neither side.

use super::view::View;
use crate::{
    engine::sheet::{Row, Sheet, SheetKind},
    games::skirmish::{model::Order, rulebook::ORDER_DECK, scenario::Skirmish},
};

impl Skirmish {
    pub(super) fn cards_sheet(&self, view: &View) -> Sheet {
        let to_come = Order::ALL.into_iter().filter(|order| !view.cards_drawn.contains(order));
        let row = |order: Order| {
            let standing = match order {
                _ if view.card == Some(order) => "up now",
                _ if view.cards_drawn.contains(&order) => "played",
                Order::Delay => "to come last",
                _ => "to come",
            };
            let who = match order {
                Order::Move | Order::Rally => "Every man with this order",
                _ => "Each man picked on an Action card",
            };
            let verb = if order == Order::Rally { "must" } else { "may" };
            Row::titled(
                format_args!("{order} ({standing})"),
                format_args!("{who} {verb} {}.", self.order_in_words(order)),
            )
        };
        Sheet::new(SheetKind::Hand, "cards", "The cards of the turn")
            .citing(&ORDER_DECK)
            .saying("Once both sides have committed their orders, these come up at random, one at a time.")
            .rows(view.cards_drawn.iter().copied().chain(to_come).map(row))
    }
}
