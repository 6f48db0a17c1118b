//! A bot that campaigns, besieges, raids and winters its troops. It keeps no plan between
//! commands: each force works out again where it would do most good.

mod activating;
mod estimates;
mod features;
mod fighting;
mod foresight;
mod goals;
mod joining;
mod leading;
mod placing;
mod situation;
mod staging;

use self::situation::Situation;
use crate::{
    dice::Stream,
    engine::{Seat, part},
    games::montcalm::{
        model::{Command, State, Step, Task},
        scenario::Montcalm,
    },
};

impl part::Bot for Montcalm {
    fn choose(&self, state: &State, seat: Seat, actions: &[Command], luck: &mut Stream) -> Command {
        let situation = Situation::new(self, state, seat.into());
        match state.task {
            Task::None => match state.step {
                Step::Command => Command::Roll {},
                Step::Reinforcement | Step::Interphase => situation.placement(actions, luck),
                _ => situation.use_of_step(actions, luck),
            },
            Task::Moving(force) => situation.order(force, actions),
            Task::Battle(battle) => situation.battle_choice(battle, actions),
            Task::Settlement(site) => situation.settlement_choice(site, actions),
            Task::Over { .. } => unreachable!("nobody is awaited once the game is over"),
        }
    }
}
