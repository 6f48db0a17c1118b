//! The American warships that raid British commerce.

use crate::{
    engine::{Resolution, Violation, require},
    games::war1812::{
        model::{Command, Event, Navy, ShipNo, ShipStatus, State, in_halves},
        rulebook::WARSHIPS,
        scenario::{Side, War1812},
    },
};

pub const GUN_VALUE_PER_BLOCK: u32 = 60;
const TOLL_PER_BLOCK: i32 = in_halves(5);
const TOLL_PER_BLOCK_UNDER_BLOCKADE: i32 = in_halves(2);

/// A change of duty that the rules allow.
pub struct Assignment<'command> {
    /// With none, every ship that can change does.
    named: &'command [ShipNo],
    is_to_raid: bool,
}

impl War1812 {
    pub(super) fn list_raiding(&self, state: &State, actions: &mut Vec<Command>) {
        if self.has_ocean_ships(state, ShipStatus::Ready) {
            actions.push(Command::AssignShips { ships: Vec::new(), raiding: true });
        }
    }

    pub(super) fn list_recall(&self, state: &State, extras: &mut Vec<Command>) {
        if self.has_ocean_ships(state, ShipStatus::Raiding) {
            extras.push(Command::AssignShips { ships: Vec::new(), raiding: false });
        }
    }

    pub(super) fn has_ocean_ships(&self, state: &State, duty: ShipStatus) -> bool {
        self.ocean_ships(state, duty).next().is_some()
    }

    /// The finished ships of the ocean fleet, on either duty.
    pub fn ships_at_sea(&self, state: &State) -> impl Iterator<Item = ShipNo> {
        let afloat = state.navy.ships.iter().filter(|it| matches!(it.status, ShipStatus::Ready | ShipStatus::Raiding));
        afloat.filter(|ship| self.sets.coasts.contains(ship.waters)).map(|ship| ship.number)
    }

    pub(super) fn ocean_ships(&self, state: &State, duty: ShipStatus) -> impl Iterator<Item = ShipNo> {
        let on_duty = state.navy.ships.iter().filter(move |ship| ship.status == duty);
        on_duty.filter(|ship| self.sets.coasts.contains(ship.waters)).map(|ship| ship.number)
    }

    /// Those that a command would move to the other duty.
    pub fn ships_assigned(&self, state: &State, named: &[ShipNo], is_to_raid: bool) -> Vec<ShipNo> {
        self.assigned(state, &Assignment { named, is_to_raid }).collect()
    }

    /// The ships that would change their duty.
    fn assigned(&self, state: &State, assignment: &Assignment<'_>) -> impl Iterator<Item = ShipNo> {
        let Assignment { named, is_to_raid } = *assignment;
        let old_duty = if is_to_raid { ShipStatus::Ready } else { ShipStatus::Raiding };
        self.ocean_ships(state, old_duty).filter(move |it| named.is_empty() || named.contains(it))
    }

    pub(super) fn check_assign<'command>(
        &self,
        state: &State,
        side: Side,
        named: &'command [ShipNo],
        is_to_raid: bool,
    ) -> Result<Assignment<'command>, Violation> {
        require!(side == Side::Us, WARSHIPS, "Only the United States raids commerce.");
        state.check_navy_is_free(side)?;
        let assignment = Assignment { named, is_to_raid };
        let changing = self.assigned(state, &assignment).count();
        require!(
            changing > 0 && changing >= named.len(),
            WARSHIPS,
            "Name finished ocean ships that are on the other duty, each once."
        );
        Ok(assignment)
    }

    pub(super) fn resolve_assign(&self, assignment: Assignment<'_>, cx: &mut Resolution<Self>) {
        let ships: Vec<ShipNo> = self.assigned(cx.state(), &assignment).collect();
        for ship in ships {
            if assignment.is_to_raid {
                cx.emit(Event::ShipRaiding { ship });
            } else {
                cx.emit(Event::ShipReady { ship });
            }
        }
    }

    /// These ships raid, and the others stay with the fleet.
    pub(super) fn resolve_duties(&self, raiders: &[ShipNo], cx: &mut Resolution<Self>) {
        for ship in Vec::from_iter(self.ships_at_sea(cx.state())) {
            match (cx.state().ship(ship).status, raiders.contains(&ship)) {
                (ShipStatus::Ready, true) => cx.emit(Event::ShipRaiding { ship }),
                (ShipStatus::Raiding, false) => cx.emit(Event::ShipReady { ship }),
                _ => {}
            }
        }
    }

    /// What the warships would take in a month, in half points.
    pub fn warship_toll(&self, navy: &Navy) -> i32 {
        let has_broken_out = navy.opened.any() && self.revision.lets_victors_take_prizes();
        let raiders = navy.ships.iter().filter(|ship| match ship.status {
            ShipStatus::Ready => has_broken_out && self.sets.coasts.contains(ship.waters),
            status => status == ShipStatus::Raiding,
        });
        let gun_value: u32 = raiders.map(|ship| ship.gun_value).sum();
        let blocks = (gun_value / GUN_VALUE_PER_BLOCK) as i32;
        if self.is_blockade_whole(navy) { blocks * TOLL_PER_BLOCK_UNDER_BLOCKADE } else { blocks * TOLL_PER_BLOCK }
    }

    /// Counts a month's prizes. Under `seasonal_warships`, only a season's last month has any.
    pub fn resolve_commerce_raiding(&self, cx: &mut Resolution<Self>) {
        let State { navy, month, .. } = cx.state();
        let has_prizes = !self.options.seasonal_warships || month.next().is_first_of_season();
        let half_points = if has_prizes { self.warship_toll(navy) } else { 0 };
        cx.emit(Event::CommerceRaided { half_points, blockaded: self.is_blockade_whole(navy) });
    }
}
