//! Who goes with the force: picking up, the limits of command, and dropping off.

use super::next::Next;
use crate::{
    engine::{Id, Resolution, Violation, require},
    games::madison::{
        model::{Command, Decision, Event, Force, Hindrance, Ids, State},
        rulebook::{BUILDING, CAMPAIGN, COMMAND, LANDING, PICKING_UP, REACTION, TRANSPORT, UNIT_ACTIVATION},
        scenario::{Madison, Side, Unit, Units},
    },
};

impl Madison {
    /// The units that a command lists.
    pub(super) fn check_named(&self, ids: &[Id]) -> Result<Units, Violation> {
        let units: Units = ids.iter().map(|&id| self.units.find(id)).collect::<Result<_, _>>()?;
        require!(units.any() && units.len() == ids.len(), PICKING_UP, "Name at least one unit, and each only once.");
        Ok(units)
    }

    /// All who march together, all the vessels together, and then each unit alone.
    pub(super) fn list_pick_ups(&self, state: &State, force: &Force, actions: &mut Vec<Command>) {
        let can_pick_up = |units| self.check_pick_up(state, force, units).is_ok();
        let pick_up = |units| Command::PickUp { units: self.unit_ids(units) };
        let others = self.units_at(state, force.side, force.at) - force.members;
        let joiners = others.filter(|unit| can_pick_up(Units::only(unit)));
        for group in [joiners - self.roster.vessels, joiners & self.roster.vessels] {
            if group.len() > 1 && can_pick_up(group) {
                actions.push(pick_up(group));
            }
        }
        actions.extend(joiners.iter().map(Units::only).map(pick_up));
    }

    pub fn check_pick_up(&self, state: &State, force: &Force, units: Units) -> Result<(), Violation> {
        let is_all_new = !units.meets(force.members);
        require!(is_all_new, PICKING_UP, "Name only units that are not yet with the force.");
        self.check_joining(state, force, units)?;
        if force.aboard.any() || force.is_led_by_one_of(self.roster.naval_leaders) {
            require!(
                units.is_within(self.roster.vessels),
                COMMAND,
                "A fleet picks up only vessels. Embark the others."
            );
        }
        Ok(())
    }

    /// What picking up and embarking both ask of units that are new to the force.
    pub(super) fn check_joining(&self, state: &State, force: &Force, units: Units) -> Result<(), Violation> {
        let roster = &self.roster;
        require!(
            units.is_within(self.units_at(state, force.side, force.at)),
            PICKING_UP,
            "Name your own units where the force stands."
        );
        let landed = state.halted & force.activated;
        require!(!units.meets(landed), LANDING, "Units that have landed move no further.");
        let of_other_force = state.halted | state.waiting_leaders();
        require!(!units.meets(of_other_force), CAMPAIGN, "No unit moves with both forces.");
        if self.revision.holds_hindered_units() && force.hindrance == Hindrance::default() {
            let is_held = state.operations.as_ref().is_some_and(|operations| operations.held.meets(units));
            require!(!is_held, REACTION, "The reaction card holds those units. They move only with their own force.");
        }
        require!(
            !units.meets(force.left_here),
            PICKING_UP,
            "A unit that was dropped off stays until the force has moved."
        );
        require!(
            !units.meets(roster.vessels & state.reduced),
            BUILDING,
            "An unfinished vessel cannot sail. Build her first."
        );
        require!(!units.meets(roster.naval_leaders), COMMAND, "A naval leader moves only when he is activated.");
        match force.leader {
            None => self.check_joining_without_leader(force, units),
            Some(leader) if roster.naval_leaders.contains(leader) => Ok(()),
            Some(leader) => self.check_rank(leader, force.members | units),
        }
    }

    fn check_joining_without_leader(&self, force: &Force, units: Units) -> Result<(), Violation> {
        require!(
            !units.meets(self.roster.land_leaders),
            UNIT_ACTIVATION,
            "A leader moves only by his own rating, or with another."
        );
        require!(!force.has_moved, UNIT_ACTIVATION, "Without a leader, units join only where the force starts.");
        require!(
            (force.activated | units).len() <= usize::from(force.points),
            UNIT_ACTIVATION,
            "Each unit and vessel needs an operations point, and the card has too few."
        );
        Ok(())
    }

    pub fn most_troops_led_by(&self, land_leader: Unit) -> u8 {
        self.units[land_leader].stars * self.tables.limits.units_per_star
    }

    /// Whether a land leader can command all these units.
    fn check_rank(&self, leader: Unit, units: Units) -> Result<(), Violation> {
        let stars = self.units[leader].stars;
        require!(
            (units & self.roster.land_leaders).iter().all(|other| self.units[other].stars <= stars),
            COMMAND,
            "He cannot command a leader of higher rank."
        );
        require!(
            (units & self.roster.troops).len() <= usize::from(self.most_troops_led_by(leader)),
            COMMAND,
            "That is more troops than his rank can lead. Take fewer."
        );
        Ok(())
    }

    /// Each unit alone, and then all together.
    pub(super) fn list_drop_offs(&self, state: &State, force: &Force, actions: &mut Vec<Command>) {
        let followers = force.followers() - force.aboard;
        let together = (followers.len() > 1).then_some(followers);
        for units in followers.iter().map(Units::only).chain(together) {
            if self.check_drop_off(state, force, units).is_ok() {
                actions.push(Command::DropOff { units: self.unit_ids(units) });
            }
        }
    }

    pub fn check_drop_off(&self, state: &State, force: &Force, units: Units) -> Result<(), Violation> {
        require!(
            units.is_within(force.followers()),
            PICKING_UP,
            "Name units that are with the force, other than its leader."
        );
        if force.aboard.is_empty() {
            return Ok(());
        }
        require!(!units.meets(force.aboard), LANDING, "Passengers leave the force only by landing.");
        require!(
            !state.has_enemy_troops(force.side, force.at),
            LANDING,
            "Nothing can be left in an enemy port. Land first."
        );
        if self.map.lakes.contains(force.at) {
            require!(
                !force.is_led_by_one_of(force.aboard),
                TRANSPORT,
                "A land leader's vessels only carry him. They cannot be left in the box."
            );
        }
        self.check_capacity(state, force.members - units, force.aboard)
    }
}

pub(super) fn resolve_pick_up(side: Side, units: &Ids, cx: &mut Resolution<Madison>) -> Next {
    cx.emit(Event::PickedUp { units: units.clone() });
    Next::Ask(side, Decision::Movement)
}

pub(super) fn resolve_drop_off(units: &Ids, cx: &mut Resolution<Madison>) -> Next {
    cx.emit(Event::DroppedOff { units: units.clone() });
    Next::Advance
}
