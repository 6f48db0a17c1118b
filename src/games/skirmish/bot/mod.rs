//! The colonials march on the enclosure by the easiest ground, fight their way up and run for any
//! gap. The defenders close up around it, plug gaps, and shoot.
//!
//! The bot reads its own men's orders, and nobody else's that is still secret.

mod attacks;
mod features;
mod foresight;
mod marches;
mod orders;
mod routes;

use smallvec::smallvec;

use crate::{
    dice::Stream,
    engine::{Seat, part},
    games::skirmish::{
        model::{Command, Order, State},
        scenario::{Side, Skirmish},
    },
};

/// Puts the ground that a move gains on the same scale as shots and contacts.
const GAIN_PER_POINT_OF_WORTH: i32 = 4;

struct Choice {
    worth: i32,
    command: Command,
}

impl part::Bot for Skirmish {
    fn choose(&self, state: &State, seat: Seat, actions: &[Command], luck: &mut Stream) -> Command {
        let side = Side::from(seat);
        let Some(card) = state.card() else { return self.choose_orders(state, side, luck) };
        if let Some(march) = self.choose_march(state, side) {
            return march;
        }
        let acts = actions.iter().filter_map(|action| {
            let worth = self.worth_of_act(state, action)?;
            Some(Choice { worth, command: action.clone() })
        });
        let mut moves = self.ready(state, side, card).filter_map(|man| {
            let step = self.best_step(state, man, card)?;
            let command = Command::Move { man: self.men.id(man), path: smallvec![step.to] };
            Some(Choice { worth: step.gain / GAIN_PER_POINT_OF_WORTH, command })
        });
        let best = match card {
            // Everyone gets to move on this card, so there is no need to rank the men.
            Order::Move => moves.next(),
            Order::Delay => acts.chain(moves).max_by_key(|choice| choice.worth),
            _ => acts.max_by_key(|choice| choice.worth),
        };
        match best {
            Some(Choice { worth: 0.., command }) => command,
            _ => Command::Pass {},
        }
    }
}
