//! What the simple lines share: ways to read the listed actions.

use crate::games::pontiac::{
    model::{Command, State},
    scenario::{Force, Means, Place, Pontiac, Side},
};

#[derive(Clone, Copy)]
pub(super) struct Orders<'a> {
    pub game: &'a Pontiac,
    pub state: &'a State,
    pub actions: &'a [Command],
}

/// A listed march or convoy.
pub(super) struct Step<'a> {
    pub command: &'a Command,
    pub means: Means,
    pub force: Force,
    pub from: Place,
    pub to: Place,
}

impl<'a> Orders<'a> {
    pub fn end_turn(self) -> Option<Command> {
        self.actions.iter().find(|action| matches!(action, Command::EndTurn {})).cloned()
    }

    /// Every besieged fort sorties with all that it has.
    pub fn sortie_or_end_turn(self) -> Option<Command> {
        let is_sortie = |action: &&Command| matches!(action, Command::AnnounceSortie { .. } | Command::Sortie { .. });
        self.actions.iter().find(is_sortie).cloned().or_else(|| self.end_turn())
    }

    pub fn forts_in_trouble(self) -> impl Iterator<Item = Place> {
        let Self { game, state, .. } = self;
        let is_empty = move |fort| game.scorer_of(state, fort) == Side::Native && state.companies_at(fort).is_empty();
        game.map.forts.iter().filter(move |&fort| state.is_besieged(fort) || is_empty(fort))
    }

    /// Moves of companies that are not besieged, and leave one behind at any fort.
    pub fn spare_steps(self) -> impl Iterator<Item = Step<'a>> {
        let Self { game, state, actions } = self;
        actions.iter().filter_map(move |command| {
            let (means, units, to) = match command {
                Command::March { units, to, .. } => (Means::Land, units, to),
                Command::Row { units, to, .. } => (Means::Batteaux, units, to),
                _ => return None,
            };
            let force = game.army.known(units);
            let from = state.place_of(force)?;
            let empties_a_fort = game.map.forts.contains(from) && state.companies_at(from).is_within(force);
            let is_spare = force.meets(state.companies) && !state.is_besieged(from) && !empties_a_fort;
            is_spare.then(|| Step { command, means, force, from, to: game.map.places.known(*to) })
        })
    }

    /// How much nearer the step comes, if it does.
    pub fn progress(self, step: &Step, goal: Place) -> Option<u32> {
        let distance = |place| self.game.routes.distance(step.means, place, goal);
        distance(step.from)?.checked_sub(distance(step.to)?).filter(|&gain| gain > 0)
    }

    pub fn largest_move_toward(self, goal: Place) -> Option<Command> {
        let ranked =
            self.spare_steps().filter_map(|step| Some(((step.force.len(), self.progress(&step, goal)?), step)));
        ranked.max_by_key(|(rank, _)| *rank).map(|(_, step)| step.command.clone())
    }

    pub fn with_one_company(self, step: &Step) -> Command {
        let (units, to) = (self.game.army.ids((step.force & self.state.companies).take(1)), self.game.map.id(step.to));
        if step.means == Means::Land { Command::march(units, to) } else { Command::row(units, to, 0) }
    }
}
