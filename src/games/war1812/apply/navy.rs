//! Ships, the blockade and commerce.

use crate::games::war1812::{War1812, event::Event, state::*, terms::*};

impl War1812 {
    pub(super) fn fold_navy(&self, state: &mut State, event: &Event) -> Option<()> {
        let navy = &mut state.navy;
        let at = |ship: ShipNo| (ship.0 as usize).wrapping_sub(1);
        match *event {
            Event::SquadronArrived { listed } => {
                navy.half_squadrons += 2;
                state.due[self.index.arrivals.get(listed?)?] = None;
            }
            Event::SquadronsChanged { half_squadrons, convoys } => {
                (navy.half_squadrons, navy.convoys) = (half_squadrons, convoys);
            }
            Event::BlockadeChanged { coast, blockaded } => navy.blockaded.set(self.waters_ix(coast)?, blockaded),
            Event::ShipLaidDown { ship, side, yard, class, ready } => {
                let (yard, class) = (self.place_ix(yard)?, self.index.classes.get(class)?);
                navy.ships.push(Ship {
                    number: ship,
                    side,
                    waters: self.waters_ix(self.place(yard).yard?)?,
                    guns: self.parts.ship_classes[class].guns,
                    gun_value: self.parts.ship_classes[class].gun_value,
                    class: Some(class as u8),
                    status: ShipStatus::Building { yard, ready },
                });
            }
            Event::ShipReady { ship } => navy.ships.get_mut(at(ship))?.status = ShipStatus::Ready,
            Event::ShipRaiding { ship } => navy.ships.get_mut(at(ship))?.status = ShipStatus::Raiding,
            Event::ShipLost { ship } => navy.ships.get_mut(at(ship))?.status = ShipStatus::Lost,
            Event::SortieOrdered { side, waters } => navy.sorties.push((side, self.waters_ix(waters)?)),
            Event::SortieTakenUp {} if !navy.sorties.is_empty() => drop(navy.sorties.remove(0)),
            Event::WatersWon { side, waters } => {
                let waters = self.waters_ix(waters)?;
                if self.sets.lakes.contains(waters) {
                    navy.beaten[side].set(waters, false);
                    navy.beaten[side.enemy()].set(waters, true);
                } else {
                    navy.opened.set(waters, side == Side::Us);
                }
            }
            Event::CommerceRaided { half_points, blockaded } => {
                navy.warship_losses += half_points;
                navy.blockade_lapsed |= !blockaded;
            }
            Event::CommerceBooked {} => (navy.warship_losses, navy.blockade_lapsed) = (0, false),
            _ => return Some(()),
        }
        navy.closed = self.closed_waters(navy);
        Some(())
    }
}
