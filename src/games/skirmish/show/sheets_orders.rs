//! Each side's written orders. They are read from the view, so that no secret can show.

use super::{
    phrases::seat_id,
    view::{ManView, PhaseName, View},
};
use crate::{
    engine::sheet::{Row, Sheet, SheetKind, cells},
    games::skirmish::{
        model::{Order, Status},
        rulebook::SECRECY,
        scenario::{Side, Skirmish},
    },
};

const EARLIER_TURNS_SHOWN: usize = 3;

impl Skirmish {
    pub(super) fn orders_sheet(&self, view: &View, side: Side, is_own: bool) -> Sheet {
        let text = match view.phase {
            PhaseName::SetUp => "No orders are written until the game begins.",
            PhaseName::WritingOrders if view.committed.contains(&side) => "These orders are committed, and final.",
            PhaseName::WritingOrders => "These orders are not yet committed, and may still change.",
            PhaseName::CarryingOutOrders => "The enemy learns each order only when its card comes up.",
            PhaseName::Over => "The game is over.",
        };
        let earlier_turns = (1..view.turn).rev().take(EARLIER_TURNS_SHOWN).map(|turn| format!("Turn {turn}"));
        let row = |man: &ManView| {
            let earlier = man.past_orders.iter().rev().take(EARLIER_TURNS_SHOWN);
            let mut cells = cells![man.name, this_turn(view, man, is_own)];
            cells.extend(earlier.map(|order| order.as_ref().map_or("None".into(), Order::to_string)));
            Row::of(cells).standing_for(man.id).on(man.at.map(|_| man.id))
        };
        Sheet::new(SheetKind::Orders, format_args!("orders_{}", seat_id(side)), format_args!("The {side}' orders"))
            .of_seat(seat_id(side))
            .citing(&SECRECY)
            .saying(text)
            .columns(cells!["Man", "This turn"].into_iter().chain(earlier_turns))
            .rows(view.men.iter().filter(|man| man.side == side && man.status != Status::Dead).map(row))
    }
}

fn this_turn(view: &View, man: &ManView, is_own: bool) -> String {
    match man.order {
        Some(order) if man.done => format!("{order}, spent"),
        Some(order) if view.card == Some(order) => format!("{order}, up now"),
        Some(order) => order.to_string(),
        None if is_own || matches!(view.phase, PhaseName::SetUp | PhaseName::Over) => "None".into(),
        None => "Secret".into(),
    }
}
