//! Orders that may come to nothing.

use super::orders::Draft;
use crate::{
    engine::Preview,
    games::skirmish::{
        model::{Order, State},
        scenario::{Inches, Men, Side, Skirmish},
    },
};

impl Skirmish {
    pub(super) fn preview_orders(&self, state: &State, side: Side, draft: Draft) -> Preview {
        let men: Men = self.on_table(state, side).collect();
        let holding = |order| men.filter(|man| self.order_after(state, draft, man) == order);
        let out_of_reach =
            [(Order::Fire, self.fire.range), (Order::Contact, self.melee.reach)].map(|(order, reach)| {
                let idle = holding(Some(order)).filter(|man| self.enemies_within(state, man, reach).next().is_none());
                let (names, reach) = (self.names(idle), Inches(reach));
                idle.any().then(|| {
                    format!(
                        "No enemy is within {reach} of {names}, so {order} is wasted unless one comes nearer first."
                    )
                })
            });
        let best_card = usize::from(*self.action_cards.values().max().expect("a checked deck has a card"));
        let crowded = [Order::Fire, Order::FireReload, Order::Contact, Order::Delay].map(|order| {
            let (count, few) = (holding(Some(order)).len(), self.men_on_a_card());
            (count > best_card).then(|| {
                format!(
                    "{count} men have {order}, but an Action card lets only {few} act, and the phase may end \
                     at any draw."
                )
            })
        });
        let unordered = holding(None);
        let standing = match (draft.commit, unordered.any()) {
            (true, _) => "Once committed, these orders cannot be changed.".into(),
            (false, true) => format!("You have still to write for {}, and then to commit.", self.names(unordered)),
            (false, false) => "The turn does not start until you commit your orders.".into(),
        };
        Preview::default()
            .warning((state.turn == state.last_turn).then(|| "This is the last turn.".into()))
            .warning(out_of_reach.into_iter().chain(crowded).flatten())
            .warning([standing])
    }
}
