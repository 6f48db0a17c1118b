//! Splitting and joining forces and regiments.

use crate::{
    engine::{Resolution, Violation, require},
    games::war1812::{
        model::{Command, CommanderNo, Event, Force, ForceNo, Post, Stage, State, Unit, UnitNo},
        rulebook::{CONSOLIDATE, FORCES},
        scenario::{Side, Troops, War1812},
    },
};

/// A side that has this many forces cannot split off another.
const MOST_FORCES: usize = 60;
/// A regiment of fewer men is a remnant, which may be joined to another.
const REMNANT_MEN: u32 = 200;

/// A split that the rules allow.
pub struct Detachment<'command> {
    from: ForceNo,
    units: &'command [UnitNo],
    commander: Option<CommanderNo>,
}

/// A joining of forces that the rules allow.
pub struct Merger {
    pub(super) force: ForceNo,
    pub(super) into: ForceNo,
}

/// A joining of regiments that the rules allow.
pub struct Consolidation {
    remnant: Unit,
    host: Unit,
}

impl War1812 {
    pub(super) fn list_reorganisations(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        for force in state.forces_of(side) {
            for into in state.forces_of(side).filter(|into| can_merge(force, into)) {
                extras.push(Command::Merge { force: force.number, into: into.number });
            }

            let weakest = force.units.iter().min_by_key(|unit| unit.men);
            let units = [weakest.expect("a force has units").number];
            if self.check_detach(state, force, &units, None).is_ok() {
                let (force, units) = (force.number, units.to_vec());
                extras.push(Command::Detach { force, units, commander: None });
            }

            for unit in &force.units {
                if unit.men < REMNANT_MEN
                    && let Some(host) = force.units.iter().find(|host| can_absorb(host, unit))
                {
                    extras.push(Command::Consolidate { unit: unit.number, into: host.number });
                }
                if force.units.len() > 1 && (!force.is_supplied || unit.bears_losses) {
                    let first = !unit.bears_losses;
                    extras.push(Command::BearLosses { unit: unit.number, first });
                }
            }
        }
    }

    pub(super) fn check_detach<'command>(
        &self,
        state: &State,
        force: &Force,
        units: &'command [UnitNo],
        commander: Option<CommanderNo>,
    ) -> Result<Detachment<'command>, Violation> {
        state.check_stage(Stage::Orders)?;
        require!(force.position.is_at_a_place(), FORCES, "A force can be split only at a place.");
        let leaving = force.units.iter().filter(|unit| units.contains(&unit.number)).count();
        let are_its_own = leaving > 0 && leaving == units.len();
        require!(are_its_own, FORCES, "Name units of that force, each once.");
        require!(leaving < force.units.len(), FORCES, "At least one unit must stay.");
        let has_room = state.forces_of(force.side).count() < MOST_FORCES;
        require!(has_room, FORCES, "The side has too many forces. Merge some.");
        if let Some(commander) = commander {
            require!(
                state.find_commander(commander)?.is_with(force.number),
                FORCES,
                "Only a commander who is with the force can go with the detachment."
            );
        }
        Ok(Detachment { from: force.number, units, commander })
    }

    pub(super) fn resolve_detach(&self, detachment: Detachment<'_>, cx: &mut Resolution<Self>) {
        let Detachment { from, units, commander } = detachment;
        let force = cx.state().next_force;
        cx.emit(Event::Detached { force, from, units: units.to_vec() });
        if let Some(commander) = commander {
            self.resolve_posting(commander, Post::Force(force), None, cx);
        }
    }

    pub(super) fn check_merge(&self, state: &State, force: &Force, into: &Force) -> Result<Merger, Violation> {
        state.check_stage(Stage::Orders)?;
        require!(can_merge(force, into), FORCES, "Name two forces that stand at the same place.");
        Ok(Merger { force: force.number, into: into.number })
    }

    pub(super) fn check_consolidate(
        &self,
        state: &State,
        side: Side,
        unit: UnitNo,
        into: UnitNo,
    ) -> Result<Consolidation, Violation> {
        let (force, &remnant) = state.find_own_unit(side, unit)?;
        let (hosts_force, &host) = state.find_own_unit(side, into)?;
        require!(remnant.men < REMNANT_MEN, CONSOLIDATE, "Only a regiment of under 200 men can be joined to another.");
        require!(
            force.number == hosts_force.number && can_absorb(&host, &remnant),
            CONSOLIDATE,
            "It must join a larger regiment of the same kind, in the same force."
        );
        Ok(Consolidation { remnant, host })
    }

    pub(super) fn resolve_consolidate(&self, joining: Consolidation, cx: &mut Resolution<Self>) {
        let Consolidation { remnant, host } = joining;
        let together = host.men + remnant.men;
        cx.emit(Event::StrengthChanged { unit: host.number, from: host.men, to: together });
        cx.emit(Event::StoodDown { unit: remnant.number });
    }
}

fn can_merge(force: &Force, into: &Force) -> bool {
    force.number != into.number && force.position.is_at_a_place() && force.position == into.position
}

fn can_absorb(host: &Unit, remnant: &Unit) -> bool {
    let is_a_regiment = !matches!(host.kind, Troops::Artillery | Troops::Warriors);
    is_a_regiment && host.kind == remnant.kind && host.men > remnant.men
}
