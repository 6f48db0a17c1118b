//! The ships and commanders that each side has on a lake or coast.

use crate::games::war1812::{
    model::{Commander, Ship, ShipStatus, State},
    scenario::{Side, War1812, Waters},
};

impl War1812 {
    /// Each lake is a station, and so is each coast, except that the Americans have one ocean fleet.
    pub(super) fn is_same_station(&self, side: Side, one: Waters, other: Waters) -> bool {
        let are_coasts = self.sets.coasts.contains(one) && self.sets.coasts.contains(other);
        one == other || (side == Side::Us && are_coasts)
    }

    /// The ships that would fight on these waters.
    pub fn fleet<'a>(&self, state: &'a State, side: Side, waters: Waters) -> impl Iterator<Item = &'a Ship> {
        let ready = state.navy.ships.iter().filter(|ship| ship.status == ShipStatus::Ready);
        ready.filter(move |it| it.side == side && self.is_same_station(side, it.waters, waters))
    }

    /// A blockading half squadron has guns, but no ships of its own.
    pub fn guns(&self, state: &State, side: Side, waters: Waters) -> u32 {
        if side == Side::British && state.navy.blockaded.contains(waters) {
            return self.setup.blockader_guns;
        }
        self.fleet(state, side, waters).map(|ship| ship.guns).sum()
    }

    /// The senior naval commander on the station.
    pub fn admiral<'a>(&self, state: &'a State, side: Side, waters: Waters) -> Option<&'a Commander> {
        state.senior(|commander| commander.side == side && self.is_stationed(commander, waters))
    }

    pub(super) fn is_stationed(&self, commander: &Commander, waters: Waters) -> bool {
        let post = commander.post.waters();
        post.is_some_and(|post| self.is_same_station(commander.side, post, waters))
    }
}
