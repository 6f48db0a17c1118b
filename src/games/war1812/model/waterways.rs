//! Which lakes, coasts and waterways each side can use.

use super::navy::{Navy, ShipStatus};
use crate::{
    engine::Numbered,
    games::war1812::scenario::{LinkKind, MOST_WATERS, Side, War1812, Waters, WatersSet, Way},
};

/// war1812.lakes: three guns to two close a lake without a battle.
const OUTGUNNED_AT_PERCENT: u32 = 150;

impl Way {
    /// `closed` are the waters that the side cannot use. Nothing here bars a land link.
    pub fn is_navigable(&self, side: Side, closed: WatersSet) -> bool {
        let has_ships_for_it = self.kind != LinkKind::Ocean || side == Side::British;
        has_ships_for_it && self.waters.is_none_or(|waters| !closed.contains(waters))
    }
}

impl War1812 {
    /// What carries the supplies of a force on this way: the waterway beside it, if it can be used.
    pub fn carrier<'a>(&'a self, way: &'a Way, side: Side, closed: WatersSet) -> &'a Way {
        match self.map.waterway_beside[way.link].map(|link| &self.map.ways[link]) {
            Some(waterway) if waterway.is_navigable(side, closed) => waterway,
            _ => way,
        }
    }

    pub fn closed_waters(&self, navy: &Navy) -> [WatersSet; 2] {
        let mut guns = [[0; 2]; MOST_WATERS];
        for ship in navy.ships.iter().filter(|ship| ship.status == ShipStatus::Ready) {
            guns[ship.waters.position()][ship.side] += ship.guns;
        }
        Side::BOTH.map(|side| {
            let is_lost = |lake: Waters| is_lake_closed(navy, side, lake, guns[lake.position()]);
            let is_barred = |coast| self.is_coast_closed(navy, side, coast);
            self.sets.lakes.filter(is_lost) | self.sets.coasts.filter(is_barred)
        })
    }

    /// war1812.blockade: a coast is open to one side or to the other.
    fn is_coast_closed(&self, navy: &Navy, side: Side, coast: Waters) -> bool {
        let is_british = self.waters[coast].british || navy.shut_coasts().contains(coast);
        match side {
            Side::Us => is_british,
            Side::British => !is_british,
        }
    }
}

/// A battle this season settles it. Otherwise the guns do.
fn is_lake_closed(navy: &Navy, side: Side, lake: Waters, guns: [u32; 2]) -> bool {
    let (own, enemy) = (guns[side], guns[side.enemy()]);
    let is_outgunned = enemy > 0 && enemy * 100 >= own * OUTGUNNED_AT_PERCENT;
    let has_won = navy.beaten[side.enemy()].contains(lake);
    navy.beaten[side].contains(lake) || (is_outgunned && !has_won)
}
