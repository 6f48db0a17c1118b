//! A bot that plays by rules of thumb. It never reads what a courier carries, or a sealed plan.
//!
//! Each rule of thumb gives a command, or `None` if it has nothing to do. The first to give one wins.

mod battle;
mod campaign;
mod commanders;
mod features;
mod foresight;
mod journey;
mod muster;
mod navy;
mod staff;
mod temper;

pub use self::staff::Staff;
use crate::{
    dice::Stream,
    engine::{Seat, part},
    games::war1812::{
        model::{Command, Phase, Stage, State},
        scenario::War1812,
    },
};

impl part::Bot for War1812 {
    fn choose(&self, state: &State, seat: Seat, actions: &[Command], luck: &mut Stream) -> Command {
        let staff = Staff { rules: self, state, side: seat.into(), actions };
        let stage = match &state.phase {
            Phase::Planning { stage, .. } => stage,
            Phase::Battle(battle) => return staff.settle(battle),
            Phase::Running | Phase::Over { .. } => unreachable!("only an awaited seat chooses"),
        };
        let plan = match stage {
            Stage::Commanders => staff.appoint().or_else(|| staff.upgrade()),
            Stage::Muster => staff
                .station()
                .or_else(|| staff.buy(luck))
                .or_else(|| staff.top_up())
                .or_else(|| staff.raise())
                .or_else(|| staff.build()),
            Stage::Orders => staff.routine().or_else(|| staff.campaign(luck)),
        };
        plan.unwrap_or(Command::Pass {})
    }
}

impl Staff<'_> {
    /// All of a month's business but the orders to forces.
    pub fn routine(&self) -> Option<Command> {
        let at_sea = self.station().or_else(|| self.sortie()).or_else(|| self.plan_navy());
        at_sea.or_else(|| self.raise()).or_else(|| self.repost())
    }
}
