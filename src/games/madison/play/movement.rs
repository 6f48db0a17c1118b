//! What marching and sailing share: movement points, entering a place, and ending a move.

use super::next::Next;
use crate::{
    engine::{Resolution, Violation, require},
    games::madison::{
        model::{Event, Force, State},
        rulebook::{CONTACT, LANDING, PRE_WAR, REACTION},
        scenario::{Madison, Place, Role, Unit, Units},
    },
};

impl Madison {
    pub fn allowance(&self, unit: Unit) -> u8 {
        let movement = &self.tables.movement;
        match self.units[unit].role {
            Role::Troops(_) => movement.troops,
            Role::LandLeader => movement.land_leader,
            Role::NavalLeader | Role::Vessel(_) => movement.naval,
        }
    }

    pub fn unit_points_left(&self, state: &State, force: &Force, unit: Unit) -> u8 {
        (self.allowance(unit) + force.extra_movement).saturating_sub(state.spent[unit])
    }

    /// What the slowest of the units can still pay. With no units, that is nothing.
    pub fn points_left(&self, state: &State, force: &Force, units: Units) -> u8 {
        units.iter().map(|unit| self.unit_points_left(state, force, unit)).min().unwrap_or(0)
    }

    /// Whether anything is left to decide about the force.
    pub(super) fn can_go_on(&self, state: &State, force: &Force) -> bool {
        let has_points = |unit| self.unit_points_left(state, force, unit) > 0;
        let can_move = match force.leader {
            Some(leader) => (force.members & state.on_map).contains(leader) && has_points(leader),
            None => !force.has_moved || force.members.iter().any(has_points),
        };
        let must_land = force.aboard.any();
        must_land || (can_move && force.hindrance.can_enter(1) && !self.is_marched_out(state, force))
    }

    /// Whether the force may take these units, which are all its troops, into a place.
    pub fn check_entry(&self, state: &State, force: &Force, units: Units, to: Place) -> Result<(), Violation> {
        require!(force.hindrance.can_enter(1), REACTION, "The reaction card lets this force go no further.");
        require!(
            state.at_war || self.map.homes[force.side].contains(to),
            PRE_WAR,
            "Before the war a force stays in its own territory."
        );
        if force.hindrance.militia_balk && self.map.homes[force.side.enemy()].contains(to) {
            require!(
                !units.meets(self.roster.militia),
                REACTION,
                "The militia refuse to enter enemy territory. Leave them behind."
            );
        }
        if state.has_enemy_troops(force.side, to) {
            require!(
                state.at_war && self.fit_to_attack(state, units).any(),
                CONTACT,
                "Enemy troops are there. Only full-strength troops can attack them, and only in wartime."
            );
        }
        Ok(())
    }
}

pub(super) fn check_halt(force: &Force) -> Result<(), Violation> {
    require!(force.aboard.is_empty(), LANDING, "Nobody may end a move aboard. Land the passengers at a town.");
    Ok(())
}

pub(super) fn resolve_halt(cx: &mut Resolution<Madison>) -> Next {
    cx.emit(Event::ForceHalted {});
    Next::Advance
}
