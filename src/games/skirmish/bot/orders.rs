//! How the bot writes a side's orders.

use super::super::{
    Skirmish,
    command::{Command, ManOrder},
    geometry::within,
    orders::legal_orders,
    state::{Order, Side, State},
};
use crate::dice::Stream;

/// Roughly the chance in 100 that the Action Deck reaches a side's first, second, third… man.
const CHANCE_TO_ACT: [i32; 8] = [75, 62, 50, 40, 30, 22, 15, 10];

impl Skirmish {
    /// Spreads the men over the orders, since each card lets only a few act.
    pub(super) fn bot_orders(&self, state: &State, side: Side, luck: &mut Stream) -> Command {
        let has_gap = self.unguarded_spots(state).next().is_some();
        let mut given = [0; Order::ALL.len()];
        let mut choose = |man: usize| {
            let expected = |&order: &Order| {
                let chance = if order == Order::Move {
                    100
                } else {
                    CHANCE_TO_ACT.get(given[order as usize]).copied().unwrap_or(5)
                };
                self.worth_of_order(state, man, order, has_gap) * chance + luck.below(100) as i32
            };
            let order = legal_orders(&state.men[man]).max_by_key(expected).unwrap_or(Order::Move);
            given[order as usize] += 1;
            ManOrder { man: self.id(man), order }
        };
        let orders = self.on_table(state, side).map(&mut choose).collect();
        Command::WriteOrders { orders, sections: Vec::new(), rest: None, commit: true }
    }

    fn worth_of_order(&self, state: &State, man: usize, order: Order, has_gap: bool) -> i32 {
        let (record, fire, movement) = (&state.men[man], &self.components.fire, &self.components.movement);
        let has_enemy_within = |distance| self.enemies_within(state, man, distance).next().is_some();
        // The colonials may walk into range before the card comes up; the defenders will not.
        let prospect = match self.side(man) {
            _ if has_enemy_within(fire.range) => 10,
            Side::Native if has_enemy_within(fire.range + movement.full_move) => 4,
            _ => 0,
        };
        match order {
            Order::Move => self.worth_of_moving(state, man, has_gap),
            Order::Fire => fire.aimed * prospect,
            Order::FireReload => fire.hasty * prospect + if record.loaded { 0 } else { 3 },
            Order::Delay if record.loaded => fire.hasty * prospect + prospect / 2,
            Order::Delay => 10,
            Order::Contact => {
                let advantage = self.components.melee.advantage;
                self.opponents(state, man)
                    .map(|target| self.worth_of_contact(state, man, target, advantage))
                    .max()
                    .unwrap_or(0)
            }
            Order::Rally => 0,
        }
    }

    fn worth_of_moving(&self, state: &State, man: usize, has_gap: bool) -> i32 {
        let (at, stride) = (state.men[man].at, self.components.movement.full_move);
        let is_on_guard = self.side(man) == Side::Native && self.is_on_guard(at);
        match (is_on_guard, has_gap) {
            (true, true) => 12,
            (true, false) => 1,
            (false, true) => 45,
            (false, false) if within(at, self.enclosure.middle, stride) => 4,
            (false, false) => 22,
        }
    }
}
