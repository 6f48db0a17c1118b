//! A bot for either side. It reads its own men's orders and nobody else's that is still secret.
//!
//! The colonials march on the enclosure by the easiest ground, fight their way up and run for any gap.
//! The defenders close up around it, plug gaps, and shoot.

mod orders;
mod routes;

use smallvec::smallvec;

use super::{
    Skirmish,
    command::Command,
    geometry::{Leg, distance_rounded_up},
    state::{Order, Side, State},
};
use crate::dice::Stream;

impl Skirmish {
    pub(super) fn bot_command(&self, state: &State, side: Side, actions: &[Command], luck: &mut Stream) -> Command {
        let Some(card) = state.card() else { return self.bot_orders(state, side, luck) };
        let acts = actions.iter().filter_map(|action| Some((self.worth_of_act(state, action)?, action.clone())));
        let movers = self.ready(state, side).filter(|_| matches!(card, Order::Move | Order::Delay));
        let mut moves = movers.filter_map(|man| {
            let (gain, to) = self.best_move(state, man)?;
            Some((gain / 4, Command::Move { man: self.id(man), path: smallvec![to] }))
        });
        // Everyone gets to move on the MOVE card, so there is no need to rank the men.
        let best = if card == Order::Move { moves.next() } else { acts.chain(moves).max_by_key(|&(worth, _)| worth) };
        best.filter(|&(worth, _)| worth >= 0).map_or(Command::Pass {}, |(_, command)| command)
    }

    fn worth_of_act(&self, state: &State, action: &Command) -> Option<i32> {
        match *action {
            Command::Fire { target, .. } => Some(30 + self.worth_of_target(state, self.man_index.get(target)?)),
            Command::Reload { .. } => Some(10),
            Command::Contact { man, target, .. } => {
                let target = self.man_index.get(target)?;
                Some(self.worth_of_contact(state, self.man_index.get(man)?, target, self.advantage_over(state, target)))
            }
            _ => None,
        }
    }

    /// The weak are worth more, and so are those at the enclosure.
    fn worth_of_target(&self, state: &State, target: usize) -> i32 {
        let record = &state.men[target];
        let nearness = (120 - distance_rounded_up(record.at, self.enclosure.middle)).max(0);
        nearness / 4 + 2 * i32::from(self.components.record.boxes - record.boxes)
    }

    fn worth_of_contact(&self, state: &State, man: usize, target: usize, advantage: i32) -> i32 {
        let (attacker, defender) = (&state.men[man], &state.men[target]);
        let edge = i32::from(attacker.boxes) + advantage - i32::from(defender.boxes);
        let tests = self.obstacles(man, Leg { from: attacker.at, to: defender.at }).count() as i32;
        let stance = match self.side(man) {
            Side::Colonial => 10,
            Side::Native if self.frees_captives(state, defender.at) => 100,
            Side::Native if self.is_on_guard(attacker.at) => -40,
            Side::Native => -10,
        };
        10 * edge + stance + self.worth_of_target(state, target) - 8 * tests
    }
}
