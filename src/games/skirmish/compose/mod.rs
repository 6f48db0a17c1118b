//! The fields of each open-ended command, and what a player should know before he sends one.

mod commands;
mod corrections;
mod march;
mod orders;
mod paths;
mod preview;
mod preview_battle;
mod preview_orders;

use self::orders::Draft;
use crate::{
    engine::{Form, Preview, Seat, part},
    games::skirmish::{
        model::{Command, Correction, State},
        play::March,
        scenario::{Side, Skirmish},
    },
};

impl part::Compose for Skirmish {
    fn is_composable(command: &Command) -> bool {
        !matches!(command, Command::Pass {})
    }

    fn compose(&self, state: &State, seat: Seat, draft: &Command, form: &mut Form) -> Option<Command> {
        let side = Side::from(seat);
        match *draft {
            Command::WriteOrders { ref orders, ref sections, rest, commit } => {
                self.compose_orders(state, side, Draft { orders, sections, rest, commit }, form)
            }
            Command::Move { man, ref path } => self.compose_move(state, side, man, path, form),
            Command::MoveSection { section, toward } => self.compose_march(state, side, section, toward, form),
            Command::Fire { man, target, skip_reload } => {
                self.compose_shot(state, side, man, target, skip_reload, form)
            }
            Command::Reload { man } => self.compose_reload(state, side, man, form),
            Command::Contact { man, target, ref via } => self.compose_contact(state, side, man, target, via, form),
            Command::Pass {} => None,
        }
    }

    fn compose_correction(&self, state: &State, draft: &Correction, form: &mut Form) -> Option<Correction> {
        match *draft {
            Correction::PlaceMan { man, at } => self.compose_placing(state, man, at, form),
            Correction::SetBoxes { man, boxes } => self.compose_boxes(state, man, boxes, form),
            Correction::SetWeapon { man, loaded, shots } => self.compose_weapon(state, man, loaded, shots, form),
            Correction::SendToRallyZone { man } => {
                self.compose_for_man(state, man, form, |man| Correction::SendToRallyZone { man })
            }
            Correction::RestoreOrder { man } => {
                self.compose_for_man(state, man, form, |man| Correction::RestoreOrder { man })
            }
            Correction::SetLastTurn { turn } => Some(corrections::compose_last_turn(state, turn, form)),
        }
    }

    fn preview(&self, state: &State, seat: Seat, command: &Command) -> Preview {
        let (side, known) = (Side::from(seat), |man| self.men.known(man));
        match *command {
            Command::WriteOrders { ref orders, ref sections, rest, commit } => {
                self.preview_orders(state, side, Draft { orders, sections, rest, commit })
            }
            Command::Move { man, ref path } => self.preview_move(state, known(man), path),
            Command::MoveSection { section, toward } => {
                self.preview_march(state, March { sheet: self.sections.known(section), goal: toward })
            }
            Command::Fire { man, target, skip_reload } => {
                self.preview_shot(state, known(man), known(target), skip_reload)
            }
            Command::Reload { man } => self.preview_reload(state, known(man)),
            Command::Contact { man, target, ref via } => self.preview_contact(state, known(man), known(target), via),
            Command::Pass {} => self.preview_pass(state, side),
        }
    }
}
