//! What the search needs. A turn is a beat.

use std::sync::LazyLock;

use crate::{
    dice::Stream,
    engine::{
        Seat, Seats,
        estimate::{Estimator, Features},
        part::{self, Model},
    },
    games::skirmish::{
        model::{Command, Event, ManOrder, Order, State},
        play::legal_orders,
        scenario::{Side, Skirmish},
    },
};

/// Of the men whom a variation could give another order, it takes one in each of these in turn.
const MEN_PER_CHANGE: [usize; 3] = [1, 2, 5];

impl part::Foresight for Skirmish {
    const USUAL_EFFORT: u64 = 5_000;
    const HORIZON: u32 = 1;

    fn estimator() -> &'static Estimator {
        static FITTED: LazyLock<Estimator> = LazyLock::new(|| Estimator::read(include_str!("weights.json")));
        &FITTED
    }

    fn beat(&self, state: &State) -> Option<u32> {
        Some(state.turn.into())
    }

    /// A sheet of orders settles far more than one man's act does.
    fn gravity(&self, state: &State) -> f64 {
        if state.card().is_none() { 6.0 } else { 1.0 }
    }

    fn progress(&self, state: &State) -> f64 {
        f64::from(state.turn) / f64::from(state.last_turn)
    }

    fn note_features(&self, state: &State, features: &mut Features) {
        Side::BOTH.into_iter().for_each(|side| self.note_men(state, side, features));
        self.note_approach(state, features);
        self.note_guard(state, features);
    }

    /// Sheets that are the quick bot's, but with one order given to more of the men.
    fn list_ideas(&self, state: &State, seat: Seat, _: &[Command], luck: &mut Stream, ideas: &mut Vec<Vec<Command>>) {
        if state.card().is_some() {
            return;
        }
        let usual = self.best_orders(state, self.on_table(state, seat.into()), luck);
        for order in [Order::Move, Order::Fire, Order::FireReload, Order::Contact, Order::Delay] {
            for one_in in MEN_PER_CHANGE {
                let vary = |&given: &ManOrder| {
                    let is_legal = legal_orders(&state.men[self.men.known(given.man)]).any(|legal| legal == order);
                    if is_legal && luck.below(one_in) == 0 { ManOrder { order, ..given } } else { given }
                };
                let orders = usual.iter().map(vary).collect();
                ideas.push(vec![Command::WriteOrders { orders, sections: Vec::new(), rest: None, commit: true }]);
            }
        }
    }

    /// A redeal gives orders at random. The quick bot's are likelier.
    fn make_secrets_likely(&self, state: &mut State, viewer: Seats, luck: &mut Stream) {
        for side in Side::BOTH.into_iter().filter(|side| !viewer.contains(side.seat())) {
            let is_secret = |order: Order| !state.is_open(order);
            let men = self.on_table(state, side).filter(|&man| state.men[man].order.is_some_and(is_secret));
            let likely = self.best_orders(state, men, luck);
            let dealt = self.men_of_side[side].iter().filter_map(|man| {
                let (order, man) = (state.men[man].order.filter(|&order| is_secret(order))?, self.men.id(man));
                Some(likely.iter().copied().find(|given| given.man == man).unwrap_or(ManOrder { man, order }))
            });
            let orders = dealt.collect();
            self.apply(state, &Event::OrdersRedealt { side, orders });
        }
    }
}
