//! Who may read what. An order on its way is the game's only secret.

use crate::{
    engine::{Resolution, Roll, Seats, Visibility, common::REDEAL, part, text},
    games::war1812::{
        model::{Command, Courier, Event},
        scenario::War1812,
    },
};

impl part::Secrets for War1812 {
    fn is_sealed(command: &Command) -> bool {
        matches!(command, Command::Order { .. })
    }

    fn visibility(event: &Event) -> Visibility {
        match event {
            Event::OrderSealed { side, .. } => Visibility::Sealed(Seats::only(side.seat())),
            Event::OrderDelivered { .. } => Visibility::Reveal,
            _ => Visibility::Open,
        }
    }

    /// Each order that `viewer` cannot read becomes a likely one, chosen from public facts alone.
    fn redeal(&self, viewer: Seats, cx: &mut Resolution<Self>) {
        for Courier { number: courier, side, force, .. } in cx.state().couriers.clone() {
            if viewer.contains(side.seat()) {
                continue;
            }
            let (state, mut orders) = (cx.state(), Vec::new());
            let force = state.force(force);
            self.suggest_orders(state, force, state.is_led(force), |order| orders.push(order));
            let roll = Roll::among(&REDEAL, orders.len(), text!("The order of courier {courier}"));
            let order = cx.roll(roll.hidden(), |die| (die.pick(orders), "written again"));
            cx.emit(Event::OrderSealed { courier, side, order });
        }
    }
}
