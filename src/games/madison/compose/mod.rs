//! The fields of each open-ended command, and what a player should know before he sends one.

mod choices;
mod commands;
mod corrections;
mod foresight;
mod marches;
mod preview;
mod preview_battle;
mod preview_cards;
mod preview_stakes;
mod standing_orders;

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
            Command::PickUp { .. }
                | Command::DropOff { .. }
                | Command::March { .. }
                | Command::Embark { .. }
                | Command::SetStandingPass { .. }
                | Command::SetStandingOrders { .. }
        )
    }

    fn compose(&self, state: &State, seat: Seat, draft: &Command, form: &mut Form) -> Option<Command> {
        match *draft {
            Command::PickUp { ref units } => self.compose_pick_up(state, units, form),
            Command::DropOff { ref units } => self.compose_drop_off(state, units, form),
            Command::March { to, ref via } => self.compose_march(state, to, via, form),
            Command::Embark { ref units } => self.compose_embark(state, units, form),
            Command::SetStandingPass { reactions, battle_cards } => {
                Some(commands::compose_standing_pass(reactions, battle_cards, form))
            }
            Command::SetStandingOrders { ref orders } => self.compose_standing_orders(Side::from(seat), orders, form),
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

    /// The treaty brings out any card that follows it. It always counts, or it would tell whether the enemy holds one.
    fn may_be_news(&self, _: &State, seat: Seat, revealing: &Event) -> bool {
        match *revealing {
            Event::CardPlayed { side, card, .. } => {
                side.seat() != seat || self.deck.treaty.contains(self.cards.known(card))
            }
            Event::SideRested { side } => side.seat() != seat,
            _ => true,
        }
    }
}
