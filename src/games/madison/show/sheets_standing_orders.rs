//! A side's standing orders, for its own eyes.

use crate::{
    engine::{
        Id, Seats,
        sheet::{Row, Sheet, SheetKind},
        text,
        wording::listed,
    },
    games::madison::{
        model::{Lead, StandingOrders, State},
        rulebook::STANDING_ORDERS,
        scenario::{Madison, Side},
    },
};

const ASKED: &str = "You are asked.";

impl Madison {
    pub(super) fn standing_orders_sheet(&self, state: &State, side: Side, viewer: Seats) -> Option<Sheet> {
        let orders = state.standing_orders[side].as_deref().filter(|_| viewer.contains(side.seat()))?;
        let stand = |chance| format!("Retreat if the chance of winning is below {chance}%, and otherwise fight.");
        let lead = match orders.lead {
            Some(Lead::Best) => "A unit of the best class.",
            Some(Lead::Cheapest) => "The unit that is cheapest to lose.",
            None => ASKED,
        };
        let rows = [
            Row::titled("When attacked", orders.retreat_below.map_or(ASKED.into(), stand)),
            Row::titled("The lead unit", lead),
            Row::titled("Retreats and harbours", self.refuges_in_words(orders)),
            Row::titled("Reactions and battle cards", self.card_orders_in_words(side, orders)),
        ];
        let (id, adjective) = (side.id(), side.adjective());
        let sheet =
            Sheet::new(SheetKind::Orders, text!("standing_orders_{id}"), text!("The {adjective} standing orders"));
        Some(sheet.of_seat(id).citing(&STANDING_ORDERS).saying("They answer for you in the enemy's turn.").rows(rows))
    }

    fn refuges_in_words(&self, orders: &StandingOrders) -> String {
        let names = orders.refuges.iter().map(|&id| self.places[self.places.known(id)].name.as_str());
        match orders.refuges[..] {
            _ if !orders.chooses_refuge => ASKED.into(),
            [] => "Supplied home ground, with the most friends.".into(),
            _ => format!("Prefer {}, and then supplied home ground with the most friends.", listed(names)),
        }
    }

    fn card_orders_in_words(&self, side: Side, orders: &StandingOrders) -> String {
        let names = |ids: &[Id]| match self.answering_cards(side).is_within(self.cards.all_known(ids)) {
            true => "any card that suits".into(),
            false => listed(ids.iter().map(|&id| self.cards[self.cards.known(id)].name.as_str())),
        };
        let sentences = [
            (!orders.ask_about.is_empty()).then(|| format!("You are asked about {}.", names(&orders.ask_about))),
            (!orders.play.is_empty()).then(|| format!("Play {} without asking.", names(&orders.play))),
            (orders.react_from > 0).then(|| format!("React only to a strength of {} or more.", orders.react_from)),
            Some(if orders.passes { "With nothing to play, pass." } else { "Nothing is passed for you." }.into()),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }
}
