//! The fields of each open-ended command, and what a player should know before he sends one.

mod choices;
mod commands;
mod corrections;
mod moves;
mod preview;
mod preview_battle;
mod preview_moves;
mod report;
mod routes;

use crate::{
    engine::{Form, Preview, Seat, part},
    games::pontiac::{
        model::{Command, Correction, State},
        scenario::{Pontiac, Role},
    },
};

impl part::Compose for Pontiac {
    fn is_composable(command: &Command) -> bool {
        !matches!(
            command,
            Command::Evacuate { .. }
                | Command::AnnounceSortie { .. }
                | Command::CallOffSortie { .. }
                | Command::EndTurn {}
                | Command::ConfirmBattle { .. }
        )
    }

    fn compose(&self, state: &State, seat: Seat, draft: &Command, form: &mut Form) -> Option<Command> {
        let role = Role::from(seat);
        match draft {
            Command::Place { units, at } => self.compose_placement(state, role, units, *at, form),
            Command::Pick { units } => self.compose_pick(state, role, units, form),
            Command::March { units, to, via } => self.compose_march(state, role, units, (*to, via), form),
            Command::Row { units, to, via, spare } => self.compose_row(state, role, units, (*to, via), *spare, form),
            Command::Sail { ship, units, to, via } => self.compose_voyage(state, role, *ship, units, (*to, via), form),
            Command::Embark { ship, units } => self.compose_embarkation(state, role, *ship, units, form),
            Command::Sortie { fort, units } => self.compose_sortie(state, role, *fort, units, form),
            Command::ReportBattle { battle, report } => self.compose_report(state, seat, *battle, report, form),
            Command::DisputeBattle { battle, reason } => {
                self.compose_dispute(state, seat, *battle, reason.as_deref(), form)
            }
            Command::Evacuate { .. }
            | Command::AnnounceSortie { .. }
            | Command::CallOffSortie { .. }
            | Command::EndTurn {}
            | Command::ConfirmBattle { .. } => None,
        }
    }

    fn compose_correction(&self, state: &State, draft: &Correction, form: &mut Form) -> Option<Correction> {
        match *draft {
            Correction::MoveUnit { unit, to } => self.compose_move_unit(state, unit, to, form),
            Correction::SetStrength { unit, figures, officer_lost, at } => {
                self.compose_set_strength(state, unit, figures, officer_lost, at, form)
            }
            Correction::SetShip { ship, slowed, needs_repairs } => {
                self.compose_set_ship(state, ship, slowed, needs_repairs, form)
            }
            Correction::SetFort { fort, status, supply } => self.compose_set_fort(state, fort, status, supply, form),
            Correction::SetBatteaux { place, count } => self.compose_set_batteaux(state, place, count, form),
            Correction::SetArea { area, index, stance } => self.compose_set_area(area, index, stance, form),
            Correction::SetScore { side, points } => corrections::compose_set_score(side, points, form),
            Correction::RuleOnBattle { battle, ref report } => {
                self.compose_ruling(state, battle, report.as_ref(), form)
            }
            Correction::CancelBattle { battle } => self.compose_cancellation(state, battle, form),
        }
    }

    fn preview(&self, state: &State, seat: Seat, command: &Command) -> Preview {
        let (role, place) = (Role::from(seat), |id| self.map.places.known(id));
        let warnings = match *command {
            Command::March { .. } | Command::Row { .. } | Command::Sail { .. } => {
                return self.preview_move(state, &self.known_move(state, seat, command));
            }
            Command::Place { ref units, at } => self.warn_of_placement(state, self.army.known(units), place(at)),
            Command::Pick { .. } => Vec::new(),
            Command::Embark { ship, .. } => self.warn_of_embarkation(ship),
            Command::Evacuate { fort } => self.warn_of_evacuation(state, place(fort)),
            Command::AnnounceSortie { fort } => self.warn_of_announcement(state, role, place(fort)),
            Command::Sortie { fort, ref units } => self.warn_of_sortie(state, place(fort), self.army.known(units)),
            Command::CallOffSortie { fort } => self.warn_of_calling_off(state, place(fort)),
            Command::EndTurn {} => self.warn_of_end_of_turn(state, role),
            Command::ReportBattle { battle, ref report } => self.warn_of_report(state, battle, report),
            Command::ConfirmBattle { battle } => self.warn_of_confirmation(state, battle),
            Command::DisputeBattle { battle, .. } => self.warn_of_dispute(state, battle),
        };
        Preview::default().warning(warnings)
    }

    #[cfg(test)]
    fn without_spelling(&self, mut state: State) -> State {
        for pending in &mut state.pending {
            let Some((seat, mut report)) = pending.review.unanswered().cloned() else { continue };
            report.losses.retain(|loss| loss.casualties > 0);
            report.losses.sort_by_key(|loss| loss.unit);
            pending.review.record_report(seat, report);
        }
        state
    }
}
