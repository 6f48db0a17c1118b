//! What the game is waiting for, in words. The prompt asks it, and a command sent out of sequence
//! is refused with it.

use super::{phrases::points, traveller::Traveller};
use crate::{
    engine::wording::counted,
    games::montcalm::{
        model::{Battle, Stage, State, Step, Task},
        scenario::Montcalm,
    },
};

impl Montcalm {
    /// "move a reserve, or pass"
    pub fn question(&self, state: &State) -> String {
        match state.task {
            Task::None => self.question_of_step(state),
            Task::Moving(force) => {
                let name = self.force_name(force.lead, force.pieces);
                let left = points(Traveller::new(self, state, force).points_left);
                format!("give orders to {name}, with {left} left")
            }
            Task::Battle(battle) => {
                format!("{}, {}", self.at_place(state, battle.place), self.question_of_battle(state, battle))
            }
            Task::Settlement(site) => format!("decide what to do with {}", self.site(site).name),
            Task::Over { .. } => "the game is over".into(),
        }
    }

    fn question_of_step(&self, state: &State) -> String {
        let activations = counted(state.activations, "activation");
        match state.step {
            Step::Command => "roll on the Command Table, or take the sure activation".into(),
            Step::Interruption => format!("use {activations} from the enemy's roll, or pass"),
            Step::Activation if self.ready_pieces(state).is_empty() => "ship a piece, or pass".into(),
            Step::Activation if self.can_ship(state) => {
                format!("activate a force ({activations} left), ship a piece, or pass")
            }
            Step::Activation => format!("activate a force ({activations} left), or pass"),
            Step::Reserve => "move a reserve, or pass".into(),
            Step::Alliance if self.is_attempt_free(state) => "make your free alliance attempt, or pass".into(),
            Step::Alliance => {
                format!("spend an activation on another alliance attempt ({activations} left), or pass")
            }
            Step::Reinforcement | Step::Interphase => "place a reinforcement".into(),
            Step::Setup | Step::Supply | Step::Combat | Step::InterruptionCombat => {
                unreachable!("nobody is awaited in this step with nothing under way")
            }
        }
    }

    fn question_of_battle(&self, state: &State, battle: Battle) -> &'static str {
        match battle.stage {
            Stage::Stand => "defend inside the walls or outside",
            Stage::Sortie => "say whether the garrison joins the battle",
            Stage::Approach if self.can_besiege(state, battle) => "storm the walls, lay siege or retreat",
            Stage::Approach => "storm the walls or retreat",
            Stage::Press => "press the attack or break it off",
            Stage::Hold => "stand for another round or retreat",
        }
    }
}
