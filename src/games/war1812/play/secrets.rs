//! Who may read what. An order on its way is the game's only secret.

use crate::{
    engine::{Clues, Resolution, Roll, Seat, Seats, Visibility, common::REDEAL, part, text},
    games::war1812::{
        model::{Command, Courier, Event, State, Task},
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
            let order = cx.roll(roll.hidden(), |die| (*die.pick(&orders), "written again"));
            cx.emit(Event::OrderSealed { courier, side, order });
        }
    }

    /// An order does nothing until it is delivered, and then it is shown.
    fn guess_secrets(&self, state: &State, clues: &Clues<Event>) -> Vec<Event> {
        let as_delivered = |event: &Event| {
            let Event::OrderDelivered { courier, order, .. } = *event else { return None };
            let side = state.couriers.iter().find(|rider| rider.number == courier)?.side;
            clues.unseen.contains(side.seat()).then_some(Event::OrderSealed { courier, side, order })
        };
        clues.events.iter().filter_map(as_delivered).collect()
    }

    /// Everyone sees which force a courier rides to. Any force may be told to stay where it is.
    fn guess_command(&self, state: &State, _: Seat, clues: &Clues<Event>) -> Option<Command> {
        let Event::CourierSent { force, .. } = *clues.events.first()? else { return None };
        let objective = self.places.id(state.force(force).position.place);
        Some(Command::Order { force, objective, task: Task::March, boats: true })
    }
}
