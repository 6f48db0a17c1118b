//! Changes to ships, the blockade and control of the waters.

use super::{
    navy::{Navy, Ship, ShipOrigin, ShipStatus},
    state::State,
    terms::ShipNo,
};
use crate::{
    engine::Id,
    games::war1812::scenario::{Class, Date, Place, Side, War1812, Waters},
};

impl War1812 {
    pub(super) fn first_navy(&self) -> Navy {
        let ships = (1..).zip(self.first_ships.iter()).map(|(number, (listed, ship))| Ship {
            number: ShipNo(number),
            side: ship.side,
            waters: self.waters.known(ship.waters),
            guns: ship.guns,
            gun_value: ship.gun_value,
            origin: ShipOrigin::Listed(listed),
            status: ShipStatus::Ready,
        });
        let navy = Navy { ships: ships.collect(), ..Navy::default() };
        Navy { closed: self.closed_waters(&navy), ..navy }
    }

    pub(super) fn new_hull(&self, number: ShipNo, side: Side, yard: Place, class: Class, ready: Date) -> Ship {
        Ship {
            number,
            side,
            waters: self.yard_of[yard].expect("a ship is laid down in a yard"),
            guns: self.classes[class].guns,
            gun_value: self.classes[class].gun_value,
            origin: ShipOrigin::Built(class),
            status: ShipStatus::Building { yard, ready },
        }
    }

    /// A squadron that is not `listed` was bought.
    pub(super) fn add_squadron(&self, state: &mut State, listed: Option<Id>) {
        state.navy.half_squadrons += Navy::HALVES_PER_SQUADRON;
        if let Some(listed) = listed {
            state.due[self.arrivals.known(listed)] = None;
        }
    }

    pub(super) fn set_status(&self, state: &mut State, ship: ShipNo, status: ShipStatus) {
        state.ship_mut(ship).status = status;
        state.navy.closed = self.closed_waters(&state.navy);
    }

    pub(super) fn set_blockade(&self, navy: &mut Navy, coast: Waters, is_blockaded: bool) {
        navy.blockaded.set(coast, is_blockaded);
        navy.closed = self.closed_waters(navy);
    }

    pub(super) fn win_waters(&self, navy: &mut Navy, winner: Side, waters: Waters) {
        if self.sets.lakes.contains(waters) {
            navy.beaten[winner].set(waters, false);
            navy.beaten[winner.enemy()].set(waters, true);
        } else {
            navy.opened.set(waters, winner == Side::Us);
        }
        navy.closed = self.closed_waters(navy);
    }
}
