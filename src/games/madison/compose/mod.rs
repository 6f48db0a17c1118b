//! The fields of each open-ended command, and what a player should know before he sends one.

mod choices;
mod commands;
mod corrections;
mod foresight;
mod preview;
mod preview_battle;
mod preview_cards;
mod preview_stakes;

use crate::{
    engine::{Form, Preview, Seat, part},
    games::madison::{
        model::{Command, Correction, Event, State},
        scenario::{Madison, Side},
    },
};

impl part::Compose for Madison {
    fn is_composable(command: &Command) -> bool {
        matches!(
            command,
            Command::PickUp { .. } | Command::DropOff { .. } | Command::Embark { .. } | Command::SetStandingPass { .. }
        )
    }

    fn compose(&self, state: &State, _: Seat, draft: &Command, form: &mut Form) -> Option<Command> {
        match *draft {
            Command::PickUp { ref units } => self.compose_pick_up(state, units, form),
            Command::DropOff { ref units } => self.compose_drop_off(state, units, form),
            Command::Embark { ref units } => self.compose_embark(state, units, form),
            Command::SetStandingPass { reactions, battle_cards } => {
                Some(commands::compose_standing_pass(reactions, battle_cards, form))
            }
            _ => None,
        }
    }

    fn compose_correction(&self, state: &State, draft: &Correction, form: &mut Form) -> Option<Correction> {
        match *draft {
            Correction::SetScore { score } => Some(corrections::compose_score(score, form)),
            Correction::PlaceUnit { unit, at, reduced } => self.compose_placing(state, unit, at, reduced, form),
            Correction::RemoveUnit { unit } => self.compose_removal(state, unit, form),
            Correction::SetWorks { at, works } => self.compose_works(at, works, form),
            Correction::SetLakeMarker { lake, holder } => self.compose_lake_marker(state, lake, holder, form),
            Correction::ReviveConfederacy {} => Some(Correction::ReviveConfederacy {}),
        }
    }

    fn preview(&self, state: &State, seat: Seat, command: &Command) -> Preview {
        self.preview_command(state, Side::from(seat), command)
    }

    /// The one enemy card that a command can show without a roll is an event that follows the treaty. To count it
    /// would tell the treaty's holder, before he plays, whether the enemy has it.
    fn is_known_to(event: &Event, seat: Seat) -> bool {
        match *event {
            Event::CardPlayed { .. } => true,
            Event::SideRested { side } => side.seat() == seat,
            _ => false,
        }
    }
}
