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

    fn guess_secrets(&self, state: &State, clues: &Clues<Event>) -> Vec<Event> {
        let unseen = Side::BOTH.into_iter().filter(|side| clues.unseen.contains(side.seat()));
        let with_final_orders = unseen.filter(|&side| !self.is_writing(state, side));
        let guess = |side| {
            let orders = self.men_to_redeal(state, side).iter().map(|man| self.guess_order(man, clues));
            Event::OrdersRedealt { side, orders: orders.collect() }
        };
        with_final_orders.map(guess).collect()
    }

    fn guess_command(&self, state: &State, seat: Seat, clues: &Clues<Event>) -> Option<Command> {
        let commit = !clues.waiting.contains(seat) || clues.events.contains(&Event::OrdersClosed {});
        let orders = self.on_table(state, Side::from(seat)).map(|man| self.guess_order(man, clues));
        Some(Command::WriteOrders { orders: orders.collect(), sections: Vec::new(), rest: None, commit })
    }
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
            let order = die.pick(possible);
            (order, order)
        })
    }
}
