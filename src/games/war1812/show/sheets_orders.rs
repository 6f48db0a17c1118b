//! The orders that forces are obeying, and those on their way.

use super::{
    phrases::{figure, piece_id, stratagem_words},
    view::View,
};
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind, cells},
        wording::capitalised,
    },
    games::war1812::{
        model::State,
        rulebook::{COURIERS, MESSAGES},
        scenario::{Side, War1812},
    },
};

impl War1812 {
    pub(super) fn courier_sheet(&self, state: &State, view: &View) -> Sheet {
        let rows = view.couriers.iter().map(|courier| {
            let force = state.force(courier.force);
            let to = format!("{} {}", self.force_title(force), self.whereabouts(force));
            let order = courier
                .order
                .map_or_else(|| "Sealed".to_owned(), |order| capitalised(&self.order_words_to(force, order)));
            Row::of(cells![courier.side.adjective(), to, courier.arrives, order])
                .on([piece_id(courier.force)])
                .on(courier.order.map(|order| order.objective))
        });
        let text = match view.couriers.is_empty() {
            true => "No courier is on the road.",
            false => {
                "An order takes effect in the first weekly move that starts once it is due. A cut supply line holds \
                 it up."
            }
        };
        let sheet = Sheet::new(SheetKind::Orders, "couriers", "Couriers").citing(&COURIERS).saying(text);
        sheet.columns(["Side", "Riding to", "Due", "Order"]).rows(rows)
    }

    pub(super) fn forces_sheet(&self, view: &View, side: Side) -> Sheet {
        let rows = view.forces.iter().filter(|force| force.side == side).map(|force| {
            let leader = view.commanders.iter().find(|commander| Some(commander.id) == force.commander);
            let leader = leader.map_or("None", |leader| &leader.title);
            let [order, supply] =
                [self.standing_order_words(force), self.supply_words(force)].map(|it| capitalised(&it));
            let row = Row::of(cells![force.title, self.march_words(force), figure(force.men), leader, order, supply]);
            row.standing_for(force.id).on([piece_id(force.id)])
        });
        let sheet = Sheet::new(
            SheetKind::Orders,
            format_args!("forces_{}", side.id()),
            format_args!("{} forces and their orders", side.adjective()),
        )
        .citing(&MESSAGES)
        .columns(["Force", "Where", "Men", "Commander", "Order", "Supply"])
        .rows(rows);
        match view.stratagems.iter().find(|chosen| chosen.id == side) {
            Some(chosen) => sheet.saying(format_args!("Commanders try {}.", stratagem_words(Some(chosen.stratagem)))),
            None => sheet,
        }
    }
}
