//! How the bot writes a side's orders.

use smallvec::SmallVec;

use crate::{
    dice::Stream,
    games::skirmish::{
        model::{Command, ManOrder, Order, State},
        play::legal_orders,
        scenario::{Man, Side, Skirmish, is_within},
    },
};

/// Roughly the chance in 100 that the Action Deck reaches a side's first, second, third… man.
const CHANCE_TO_ACT: [i32; 8] = [75, 62, 50, 40, 30, 22, 15, 10];
const CHANCE_FOR_ANY_LATER_MAN: i32 = 5;
const CERTAINTY: i32 = 100;
/// Luck adds less than this to an order's expected worth, which settles close choices.
const WHIM: usize = 100;

// The prospect of having a target when the card comes up.
const ENEMY_IN_RANGE: i32 = 10;
const ENEMY_A_MOVE_AWAY: i32 = 4;

// What loading an empty weapon adds to an order.
const LOADING_TO_FIRE: i32 = 3;
const LOADING_ON_DELAY: i32 = 10;

// What MOVE is worth. A gap is an unguarded part of the enclosure.
const SHIFTING_TO_A_GAP: i32 = 12;
const LEAVING_A_TIGHT_GUARD: i32 = 1;
const RUNNING_FOR_A_GAP: i32 = 45;
const MILLING_AROUND: i32 = 4;
const MARCHING_UP: i32 = 22;

impl Skirmish {
    pub(super) fn choose_orders(&self, state: &State, side: Side, luck: &mut Stream) -> Command {
        let orders = self.best_orders(state, self.on_table(state, side), luck);
        Command::WriteOrders { orders, sections: Vec::new(), rest: None, commit: true }
    }

    /// Spreads the men over the orders whose cards are to come, since each card lets only a few act.
    pub(super) fn best_orders(
        &self,
        state: &State,
        men: impl Iterator<Item = Man>,
        luck: &mut Stream,
    ) -> SmallVec<[ManOrder; 1]> {
        let has_gap = self.unguarded_spots(state).next().is_some();
        let mut orders = SmallVec::new();
        for man in men {
            let expected_worth = |&order: &Order| {
                let worth = self.worth_of_order(state, man, order, has_gap);
                worth * chance_to_act(order, &orders) + luck.below(WHIM) as i32
            };
            let best = legal_orders(&state.men[man]).filter(|&order| !state.is_open(order)).max_by_key(expected_worth);
            let order = best.expect("DELAY suits every man, and is drawn last");
            orders.push(ManOrder { man: self.men.id(man), order });
        }
        orders
    }

    fn worth_of_order(&self, state: &State, man: Man, order: Order, has_gap: bool) -> i32 {
        let is_loaded = state.men[man].loaded;
        let prospect = self.prospect_of_a_target(state, man);
        let hasty_shot = self.fire.hasty * prospect;
        match order {
            Order::Move => self.worth_of_moving(state, man, has_gap),
            Order::Fire => self.fire.aimed * prospect,
            Order::FireReload if is_loaded => hasty_shot,
            Order::FireReload => hasty_shot + LOADING_TO_FIRE,
            // Choosing last is worth a little more than the shot.
            Order::Delay if is_loaded => hasty_shot + prospect / 2,
            Order::Delay => LOADING_ON_DELAY,
            Order::Contact => {
                let worth = |target| self.worth_of_contact(state, man, target, self.melee.advantage);
                self.opponents(state, man).map(worth).max().unwrap_or(0)
            }
            Order::Rally => unreachable!("a man on the table cannot be given RALLY"),
        }
    }

    /// The colonials may walk into range before the card comes up. The defenders will not.
    fn prospect_of_a_target(&self, state: &State, man: Man) -> i32 {
        let has_enemy_within = |limit| self.enemies_within(state, man, limit).next().is_some();
        let range_after_a_move = self.fire.range + self.movement.full_move;
        match self.side(man) {
            _ if has_enemy_within(self.fire.range) => ENEMY_IN_RANGE,
            Side::Native if has_enemy_within(range_after_a_move) => ENEMY_A_MOVE_AWAY,
            _ => 0,
        }
    }

    fn worth_of_moving(&self, state: &State, man: Man, has_gap: bool) -> i32 {
        if self.is_on_guard(state, man) {
            if has_gap { SHIFTING_TO_A_GAP } else { LEAVING_A_TIGHT_GUARD }
        } else if has_gap {
            RUNNING_FOR_A_GAP
        } else if is_within(state.men[man].at, self.enclosure.middle, self.movement.full_move) {
            MILLING_AROUND
        } else {
            MARCHING_UP
        }
    }
}

/// The chance in 100 that one more man with this order gets to use it.
fn chance_to_act(order: Order, written: &[ManOrder]) -> i32 {
    if order == Order::Move {
        return CERTAINTY;
    }
    let men_ahead = written.iter().filter(|given| given.order == order).count();
    CHANCE_TO_ACT.get(men_ahead).copied().unwrap_or(CHANCE_FOR_ANY_LATER_MAN)
}
