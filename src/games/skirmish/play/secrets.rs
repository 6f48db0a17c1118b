//! Who may read what, and how orders are dealt again or guessed for someone who has not seen them.

use smallvec::SmallVec;

use super::orders::legal_orders;
use crate::{
    engine::{Clues, Resolution, Roll, Seat, Seats, Visibility, common::REDEAL, part, text},
    games::skirmish::{
        model::{Command, Event, ManOrder, Order, Record, State, Status},
        scenario::{Man, Men, Side, Skirmish},
    },
};

impl part::Secrets for Skirmish {
    fn is_sealed(command: &Command) -> bool {
        matches!(command, Command::WriteOrders { .. })
    }

    /// `skirmish.secrecy`
    fn visibility(event: &Event) -> Visibility {
        match event {
            // A commit is sealed too, so that it never makes the other side's orders stale.
            Event::OrdersWritten { side, .. } | Event::OrdersRedealt { side, .. } => {
                Visibility::Sealed(Seats::only(side.seat()))
            }
            Event::OrderCardDrawn { .. } => Visibility::Reveal,
            _ => Visibility::Open,
        }
    }

    fn redeal(&self, viewer: Seats, cx: &mut Resolution<Self>) {
        if !cx.state().phase.is_in_play() {
            return;
        }
        for side in Side::BOTH.into_iter().filter(|side| !viewer.contains(side.seat())) {
            let men = self.men_to_redeal(cx.state(), side);
            let deal = |man| ManOrder { man: self.men.id(man), order: self.roll_order(man, cx) };
            let orders = men.iter().map(deal).collect();
            cx.emit(Event::OrdersRedealt { side, orders });
        }
    }

    /// A draft matters only in the entry that closes the orders, whose first cards may come up at once.
    fn guess_secrets(&self, state: &State, clues: &Clues<Event>) -> Vec<Event> {
        let guess = |side: Side| {
            let men = if self.is_writing(state, side) {
                self.on_table(state, side).filter(|_| closes_orders(clues)).collect()
            } else {
                self.men_to_redeal(state, side)
            };
            Event::OrdersRedealt { side, orders: men.iter().map(|man| self.guess_order(man, clues)).collect() }
        };
        Side::BOTH.into_iter().filter(|side| clues.unseen.contains(side.seat())).map(guess).collect()
    }

    fn guess_command(&self, _: &State, seat: Seat, clues: &Clues<Event>) -> Option<Command> {
        let commit = closes_orders(clues) || !clues.waiting.contains(seat);
        Some(Command::WriteOrders { orders: SmallVec::new(), sections: Vec::new(), rest: Some(Order::Delay), commit })
    }
}

fn closes_orders(clues: &Clues<Event>) -> bool {
    clues.events.contains(&Event::OrdersClosed {})
}

impl Skirmish {
    /// The order on the first card that names the man. Until one does it can be DELAY, which is drawn last.
    fn guess_order(&self, man: Man, clues: &Clues<Event>) -> ManOrder {
        let man = self.men.id(man);
        let shown = clues.events.iter().find_map(|event| match event {
            Event::OrderCardDrawn { order, men } if men.contains(&man) => Some(*order),
            _ => None,
        });
        ManOrder { man, order: shown.unwrap_or(Order::Delay) }
    }

    /// A draft is only wiped. Once orders are final, everyone knows who has one.
    fn men_to_redeal(&self, state: &State, side: Side) -> Men {
        if self.is_writing(state, side) {
            return Men::NONE;
        }
        let is_secret = |order| !state.is_open(order);
        self.men_of_side[side].filter(|man| state.men[man].order.is_some_and(is_secret))
    }

    /// Any order that the man could hold, and whose card is still to come. There is always DELAY:
    /// it suits every man, and no order is secret once its card is up.
    fn roll_order(&self, man: Man, cx: &mut Resolution<Self>) -> Order {
        let when_ordered = Record { status: Status::OnTable, ..cx.state().men[man] };
        let possible: SmallVec<[Order; 6]> =
            legal_orders(&when_ordered).filter(|&order| !cx.state().is_open(order)).collect();
        let name = self.name(man);
        let roll = Roll::among(&REDEAL, possible.len(), text!("{name}'s order is dealt again"));
        cx.roll(roll.hidden(), |die| {
            let order = *die.pick(&possible);
            (order, order)
        })
    }
}
