//! Who may read what. The secrets are an order on its way, and a naval plan until it is opened.

use std::fmt;

use crate::{
    engine::{Clues, Resolution, Roll, Seat, Seats, Visibility, common::REDEAL, part},
    games::war1812::{
        model::{Command, Courier, Event, State, Task},
        scenario::{Side, War1812},
    },
};

impl part::Secrets for War1812 {
    fn is_sealed(command: &Command) -> bool {
        matches!(command, Command::Order { .. } | Command::PlanNavy { .. })
    }

    fn visibility(event: &Event) -> Visibility {
        match event {
            Event::OrderSealed { side, .. } | Event::NavalPlanSealed { side, .. } => {
                Visibility::Sealed(Seats::only(side.seat()))
            }
            Event::OrderDelivered { .. } | Event::NavalPlanOpened { .. } => Visibility::Reveal,
            _ => Visibility::Open,
        }
    }

    /// Each order or plan that `viewer` cannot read becomes a likely one, chosen from public facts alone.
    fn redeal(&self, viewer: Seats, cx: &mut Resolution<Self>) {
        for Courier { number: courier, side, force, .. } in cx.state().couriers.clone() {
            if viewer.contains(side.seat()) {
                continue;
            }
            let (state, mut orders) = (cx.state(), Vec::new());
            let force = state.force(force);
            self.suggest_orders(state, force, state.is_led(force), |order| orders.push(order));
            let purpose = fmt::from_fn(move |f| match self.revision.stores_titles() {
                true => f.write_str("A courier's order"),
                false => write!(f, "The order of courier {courier}"),
            });
            let roll = Roll::among(&REDEAL, orders.len(), purpose);
            let order = cx.roll(roll.hidden(), |die| (*die.pick(&orders), "written again"));
            cx.emit(Event::OrderSealed { courier, side, order });
        }
        for side in Side::BOTH {
            if cx.state().navy.has_plan(side) && !viewer.contains(side.seat()) {
                let mut plans = self.likely_changes(cx.state(), side);
                plans.push(self.standing_plan(cx.state(), side));
                let roll = Roll::among(&REDEAL, plans.len(), "A naval plan");
                let plan = cx.roll(roll.hidden(), |die| (die.pick(&plans).clone(), "written again"));
                cx.emit(Event::NavalPlanSealed { side, plan });
            }
        }
    }

    /// An order or a plan does nothing until it is shown.
    fn guess_secrets(&self, state: &State, clues: &Clues<Event>) -> Vec<Event> {
        let as_shown = |event: &Event| match *event {
            Event::OrderDelivered { courier, order, .. } => {
                let side = state.couriers.iter().find(|rider| rider.number == courier)?.side;
                clues.unseen.contains(side.seat()).then_some(Event::OrderSealed { courier, side, order })
            }
            Event::NavalPlanOpened { side, ref plan } if state.navy.has_plan(side) => {
                clues.unseen.contains(side.seat()).then(|| Event::NavalPlanSealed { side, plan: plan.clone() })
            }
            _ => None,
        };
        clues.events.iter().filter_map(as_shown).collect()
    }

    /// Everyone sees which force a courier rides to. Any force, and any navy, may be told to stay as it is.
    fn guess_command(&self, state: &State, _: Seat, clues: &Clues<Event>) -> Option<Command> {
        let force = match *clues.events.first()? {
            Event::CourierSent { force, .. } => force,
            Event::NavalPlanMade { side } => return Some(self.standing_plan(state, side).into_command(side)),
            _ => return None,
        };
        let objective = self.places.id(state.force(force).position.place);
        Some(Command::Order { force, objective, task: Task::March, boats: true })
    }
}
