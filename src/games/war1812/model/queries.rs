//! Finds things in the position by their numbers.
//!
//! `get_force` asks whether there is one. `force` and `force_mut` are for a number that the rules
//! know to be in play, and panic if it is not. The other kinds go the same way.

use super::{
    battle::Battle,
    commander::Commander,
    force::{Force, Unit},
    navy::Ship,
    state::{Phase, State},
    terms::{CommanderNo, ForceNo, ShipNo, UnitNo},
};
use crate::games::war1812::scenario::{Place, Side};

const FORCE_IN_PLAY: &str = "the force is on the map";
const UNIT_IN_PLAY: &str = "the unit is on the map";
const IN_BATTLE: &str = "a battle is under way";

impl State {
    pub fn get_force(&self, number: ForceNo) -> Option<&Force> {
        self.force_position(number).map(|position| &self.forces[position])
    }

    #[track_caller]
    pub fn force(&self, number: ForceNo) -> &Force {
        self.get_force(number).expect(FORCE_IN_PLAY)
    }

    #[track_caller]
    pub fn force_mut(&mut self, number: ForceNo) -> &mut Force {
        let position = self.force_position(number).expect(FORCE_IN_PLAY);
        &mut self.forces[position]
    }

    pub(super) fn take_force(&mut self, number: ForceNo) -> Force {
        self.forces.remove(self.force_position(number).expect(FORCE_IN_PLAY))
    }

    fn force_position(&self, number: ForceNo) -> Option<usize> {
        self.forces.binary_search_by_key(&number, |force| force.number).ok()
    }

    pub fn forces_of(&self, side: Side) -> impl Iterator<Item = &Force> + Clone {
        self.forces.iter().filter(move |force| force.side == side)
    }

    pub fn has_force_at(&self, side: Side, place: Place) -> bool {
        self.forces_of(side).any(|force| force.is_at(place))
    }

    pub fn has_courier(&self, force: ForceNo) -> bool {
        self.couriers.iter().any(|courier| courier.force == force)
    }

    /// Every unit, with the force that it is in.
    pub fn units(&self) -> impl Iterator<Item = (&Force, &Unit)> {
        self.forces.iter().flat_map(|force| force.units.iter().map(move |unit| (force, unit)))
    }

    pub fn get_unit(&self, number: UnitNo) -> Option<(&Force, &Unit)> {
        self.units().find(|(_, unit)| unit.number == number)
    }

    #[track_caller]
    pub fn unit(&self, number: UnitNo) -> (&Force, &Unit) {
        self.get_unit(number).expect(UNIT_IN_PLAY)
    }

    pub(super) fn unit_mut(&mut self, number: UnitNo) -> &mut Unit {
        let mut units = self.forces.iter_mut().flat_map(|force| &mut force.units);
        units.find(|unit| unit.number == number).expect(UNIT_IN_PLAY)
    }

    pub fn get_commander(&self, number: CommanderNo) -> Option<&Commander> {
        self.commanders.get(position_of(number.0))
    }

    pub fn commander(&self, number: CommanderNo) -> &Commander {
        &self.commanders[position_of(number.0)]
    }

    pub(super) fn commander_mut(&mut self, number: CommanderNo) -> &mut Commander {
        &mut self.commanders[position_of(number.0)]
    }

    pub fn next_commander(&self) -> CommanderNo {
        CommanderNo(self.commanders.len() as u32 + 1)
    }

    pub fn get_ship(&self, number: ShipNo) -> Option<&Ship> {
        self.navy.ships.get(position_of(number.0))
    }

    pub fn ship(&self, number: ShipNo) -> &Ship {
        &self.navy.ships[position_of(number.0)]
    }

    pub fn ship_mut(&mut self, number: ShipNo) -> &mut Ship {
        &mut self.navy.ships[position_of(number.0)]
    }

    pub fn next_ship(&self) -> ShipNo {
        ShipNo(self.navy.ships.len() as u32 + 1)
    }

    pub fn get_battle(&self) -> Option<&Battle> {
        if let Phase::Battle(battle) = &self.phase { Some(battle) } else { None }
    }

    #[track_caller]
    pub fn battle(&self) -> &Battle {
        self.get_battle().expect(IN_BATTLE)
    }

    pub(super) fn battle_mut(&mut self) -> &mut Battle {
        let Phase::Battle(battle) = &mut self.phase else { unreachable!("{IN_BATTLE}") };
        battle
    }
}

/// Numbers count from 1, so 0 falls past the end of every list.
fn position_of(number: u32) -> usize {
    (number as usize).wrapping_sub(1)
}
