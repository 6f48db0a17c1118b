//! One instance of each kind of command that is legal but not among the likely ones, for a player to start from.

use std::mem::discriminant;

use super::regiments::SIZES;
use crate::games::war1812::{
    model::{Command, Stage, State},
    scenario::{Service, Side, Troops, War1812},
};

impl War1812 {
    pub(super) fn list_other_kinds(&self, state: &State, side: Side, stage: Stage, extras: &mut Vec<Command>) {
        let mut plans = Vec::new();
        self.list_plans(state, side, stage, &mut plans);
        let mut kinds = Vec::from_iter(plans.iter().chain(extras.iter()).map(discriminant));
        let mut offer = |command: Command| {
            if !kinds.contains(&discriminant(&command)) && self.accepts(state, side, &command) {
                kinds.push(discriminant(&command));
                extras.push(command);
            }
        };
        match stage {
            Stage::Commanders => self.suggest_appointments(state, side, &mut offer),
            Stage::Muster => {
                self.arrivals
                    .indexes()
                    .for_each(|it| offer(Command::Hasten { arrival: self.arrivals.id(it), seasons: 1 }));
            }
            Stage::Orders => {
                self.suggest_transfers_and_lines(state, side, &mut offer);
                offer(self.standing_plan(state, side).into_command(side));
            }
        }
        self.suggest_housekeeping(state, side, &mut offer);
    }

    fn suggest_appointments(&self, state: &State, side: Side, offer: &mut impl FnMut(Command)) {
        for service in [Service::Army, Service::Native, Service::Naval] {
            for post in self.posts(state, side, service) {
                offer(Command::Appoint { service, force: post.force(), waters: self.waters_of(post), rank: None });
            }
        }
    }

    fn suggest_transfers_and_lines(&self, state: &State, side: Side, offer: &mut impl FnMut(Command)) {
        for commander in state.commanders.iter().filter(|it| it.side == side && !it.is_lost) {
            for post in self.posts(state, side, commander.service) {
                let (force, waters) = (post.force(), self.waters_of(post));
                offer(Command::Transfer { commander: commander.number, force, waters });
            }
        }
        let line_to = |force| Some((force, *self.new_sources(state, force).first()?));
        if let Some((force, source)) = state.forces_of(side).find_map(line_to) {
            offer(Command::LayLine { force: force.number, source: Some(self.places.id(source)) });
        }
    }

    /// What may be done in any stage.
    fn suggest_housekeeping(&self, state: &State, side: Side, offer: &mut impl FnMut(Command)) {
        match side {
            Side::Us => {
                for place in state.held[side].iter().map(|place| self.places.id(place)) {
                    offer(Command::Raise { place, kind: Troops::Militia, men: SIZES[0], training: None });
                }
                for raiding in [true, false] {
                    offer(Command::AssignShips { ships: Vec::new(), raiding });
                }
            }
            Side::British => {
                for coast in self.sets.coasts.iter().map(|coast| self.waters.id(coast)) {
                    offer(Command::Blockade { coast });
                    offer(Command::LiftBlockade { coast });
                }
            }
        }
        for force in state.forces_of(side) {
            for unit in &force.units {
                offer(Command::BearLosses { unit: unit.number, first: !unit.bears_losses });
                for host in force.units.iter().filter(|host| host.kind == unit.kind && host.men > unit.men) {
                    offer(Command::Consolidate { unit: unit.number, into: host.number });
                }
            }
        }
    }
}
