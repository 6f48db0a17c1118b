//! The fields of each open-ended command, and what a player should know before he sends one.

mod commands;
mod corrections;
mod moves;
mod paths;
mod preview;
mod preview_battle;
mod preview_moves;

use crate::{
    engine::{Form, Preview, Seat, part},
    games::montcalm::{
        model::{Command, Correction, MoveOrder, State, Task},
        scenario::Montcalm,
    },
};

const ACCEPTED: &str = "only a command that the rules accept is previewed";

impl part::Compose for Montcalm {
    fn is_composable(command: &Command) -> bool {
        use Command::{Activate, Ally, Detach, Move, Place, Ship};
        matches!(command, Activate { .. } | Move { .. } | Detach { .. } | Ship { .. } | Ally { .. } | Place { .. })
    }

    fn compose(&self, state: &State, _: Seat, draft: &Command, form: &mut Form) -> Option<Command> {
        match (state.task, draft) {
            (Task::None, Command::Activate { piece, with }) => {
                self.compose_activation(state, *piece, with.as_deref(), form)
            }
            (Task::None, &Command::Ship { piece, to }) => self.compose_shipment(state, piece, to, form),
            (Task::None, &Command::Ally { tribe, at }) => self.compose_alliance(state, tribe, at, form),
            (Task::None, &Command::Place { piece, at }) => self.compose_placement(state, piece, at, form),
            (Task::Moving(force), &Command::Detach { piece }) => self.compose_detachment(force, piece, form),
            (Task::Moving(force), Command::Move { .. }) => self.compose_move(state, force, MoveOrder::of(draft), form),
            _ => None,
        }
    }

    fn compose_correction(&self, state: &State, draft: &Correction, form: &mut Form) -> Option<Correction> {
        match *draft {
            Correction::PutPiece { piece, at, side } => self.compose_put_piece(state, piece, at, side, form),
            Correction::RemovePiece { piece, captive } => self.compose_remove_piece(state, piece, captive, form),
            Correction::SetHolder { site, .. } => self.compose_set_holder(state, site, form),
            Correction::MarkSettlement { site, raided, burned } => {
                self.compose_marks(state, site, raided, burned, form)
            }
            Correction::SetSiege { site, turns } => self.compose_set_siege(state, site, turns, form),
            Correction::SetTrack { to } => self.compose_set_track(to, form),
            Correction::SetActivations { count } => Some(corrections::compose_activations(state, count, form)),
        }
    }

    fn preview(&self, state: &State, _: Seat, command: &Command) -> Preview {
        match state.task {
            Task::None => self.preview_step_command(state, command),
            Task::Moving(force) => self.preview_force_command(state, force, command),
            Task::Battle(battle) => self.preview_battle_choice(state, battle, command),
            Task::Settlement(site) => self.preview_settlement_choice(state, site, command),
            Task::Over { .. } => unreachable!("{ACCEPTED}"),
        }
    }
}
