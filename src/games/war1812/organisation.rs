//! Placing units, and splitting and joining forces.

use super::{
    Cx, War1812,
    command::Command,
    event::Event,
    force::{Force, Source, Unit},
    map::PlaceIx,
    rules::{CONSOLIDATE, FORCES},
    state::{Post, State},
    terms::*,
};
use crate::engine::{Violation, require};

/// A side that has this many forces cannot split off another.
pub const MOST_FORCES: usize = 60;
const REMNANT: u32 = 200;

#[derive(Clone, Copy)]
pub struct NewUnit {
    pub side: Side,
    pub kind: Troops,
    pub men: u32,
    pub quality: Quality,
    pub source: Source,
}

impl War1812 {
    /// It joins a force that has stopped at the place, or forms a new one with its supply line laid.
    pub(super) fn place_unit(&self, new: NewUnit, place: PlaceIx, cx: &mut Cx) {
        let (state, NewUnit { side, kind, men, quality, source }) = (cx.state(), new);
        let host = state.forces_of(side).find(|force| force.stands_at(place) && force.is_idle()).map(|it| it.number);
        let (unit, force) = (state.next_unit, host.unwrap_or(state.next_force));
        let (mut listed, mut region, mut nation) = (None, None, None);
        match source {
            Source::Listed(at) => listed = Some(self.parts.units[usize::from(at)].id),
            Source::Region(at) => region = Some(self.parts.regions[usize::from(at)].id),
            Source::Nation(at) => nation = Some(self.parts.nations[usize::from(at)].id),
            Source::Extra => {}
        }
        let place = self.place(place).id;
        cx.emit(Event::UnitPlaced { unit, side, kind, men, quality, force, place, listed, region, nation });
        if host.is_none() {
            self.grant_line(force, cx);
        }
    }

    pub(super) fn stand_down(&self, goes_home: impl Fn(&Unit) -> bool, cx: &mut Cx) {
        let leaving: Vec<UnitNo> =
            cx.state().units().filter(|(_, it)| goes_home(it)).map(|(_, it)| it.number).collect();
        leaving.into_iter().for_each(|unit| cx.emit(Event::StoodDown { unit }));
    }

    pub(super) fn check_detach(
        &self,
        state: &State,
        force: &Force,
        units: &[UnitNo],
        commander: Option<CommanderNo>,
    ) -> Result<(), Violation> {
        state.require_stage(Stage::Orders)?;
        require!(force.position.leg.is_none(), FORCES, "A force can be split only at a place.");
        let leaving = force.units.iter().filter(|unit| units.contains(&unit.number)).count();
        require!(leaving == units.len() && leaving > 0, FORCES, "Name units of that force, each once.");
        require!(leaving < force.units.len(), FORCES, "At least one unit must stay.");
        require!(
            state.forces_of(force.side).count() < MOST_FORCES,
            FORCES,
            "The side has too many forces. Merge some."
        );
        if let Some(commander) = commander.map(|number| state.find_commander(number)).transpose()? {
            let is_present = commander.post == Post::Force(force.number) && commander.arrives.is_none();
            require!(is_present, FORCES, "Only a commander who is with the force can go with the detachment.");
        }
        Ok(())
    }

    pub(super) fn detach(&self, from: ForceNo, units: &[UnitNo], commander: Option<CommanderNo>, cx: &mut Cx) {
        let force = cx.state().next_force;
        cx.emit(Event::Detached { force, from, units: units.to_vec() });
        if let Some(commander) = commander {
            self.post(commander, Post::Force(force), None, cx);
        }
    }

    pub(super) fn check_merge(&self, state: &State, force: &Force, into: &Force) -> Result<(), Violation> {
        state.require_stage(Stage::Orders)?;
        let are_together = force.position.leg.is_none() && force.position == into.position;
        require!(are_together && force.number != into.number, FORCES, "Name two forces that stand at the same place.");
        Ok(())
    }

    pub(super) fn check_consolidate(
        &self,
        state: &State,
        side: Side,
        unit: UnitNo,
        into: UnitNo,
    ) -> Result<(), Violation> {
        let ((force, unit), (same, into)) = (state.own_unit(side, unit)?, state.own_unit(side, into)?);
        require!(unit.men < REMNANT, CONSOLIDATE, "Only a regiment of under 200 men can be joined to another.");
        require!(
            force.number == same.number && can_absorb(into, unit),
            CONSOLIDATE,
            "It must join a larger regiment of the same kind, in the same force."
        );
        Ok(())
    }

    pub(super) fn consolidate(&self, unit: UnitNo, into: UnitNo, cx: &mut Cx) {
        let (Ok((_, &remnant)), Ok((_, &host))) = (cx.state().find_unit(unit), cx.state().find_unit(into)) else {
            return;
        };
        cx.emit(Event::StrengthChanged { unit: into, from: host.men, to: host.men + remnant.men });
        cx.emit(Event::StoodDown { unit });
    }

    pub(super) fn list_reorganisations(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        for force in state.forces_of(side) {
            for into in state.forces_of(side).filter(|into| self.check_merge(state, force, into).is_ok()) {
                extras.push(Command::Merge { force: force.number, into: into.number });
            }
            let weakest = force.units.iter().min_by_key(|unit| unit.men).map(|unit| vec![unit.number]);
            if let Some(units) = weakest.filter(|units| self.check_detach(state, force, units, None).is_ok()) {
                extras.push(Command::Detach { force: force.number, units, commander: None });
            }
            for unit in &force.units {
                if let Some(into) = force.units.iter().find(|into| unit.men < REMNANT && can_absorb(into, unit)) {
                    extras.push(Command::Consolidate { unit: unit.number, into: into.number });
                }
                if force.units.len() > 1 && (!force.supplied || unit.bears_losses) {
                    extras.push(Command::BearLosses { unit: unit.number, first: !unit.bears_losses });
                }
            }
        }
    }
}

fn can_absorb(host: &Unit, remnant: &Unit) -> bool {
    host.kind == remnant.kind && host.men > remnant.men && !matches!(host.kind, Troops::Artillery | Troops::Warriors)
}
