//! What stands in the way of one side's marches and supply lines.

use crate::games::war1812::{
    model::State,
    scenario::{Links, Place, Places, Side, War1812, WatersSet, Way},
};

/// It holds for all of that side's move, during which the enemy is still.
pub struct Barriers {
    pub(super) side: Side,
    /// Where enemy forces stand.
    pub occupied: Places,
    /// The land links that they are on.
    roads: Links,
    /// The waters that the side cannot use.
    pub(super) closed: WatersSet,
}

impl Barriers {
    pub(super) fn has_enemy_on(&self, way: &Way) -> bool {
        self.roads.contains(way.link)
    }

    pub(super) fn is_navigable(&self, way: &Way) -> bool {
        way.is_navigable(self.side, self.closed)
    }

    /// Whether a supply line could not run along it.
    pub(super) fn is_cut(&self, way: &Way) -> bool {
        self.has_enemy_on(way) || !self.is_navigable(way)
    }

    /// Whether the enemy holds the place or stands in it.
    pub(super) fn is_hostile(&self, state: &State, place: Place) -> bool {
        state.held[self.side.enemy()].contains(place) || self.occupied.contains(place)
    }
}

impl War1812 {
    pub fn barriers(&self, state: &State, side: Side) -> Barriers {
        let (mut occupied, mut roads) = (Places::NONE, Links::NONE);
        for enemy in state.forces_of(side.enemy()) {
            match enemy.position.leg {
                None => occupied.set(enemy.position.place, true),
                Some(leg) => roads.set(leg.link, !self.map.ways[leg.link].is_water()),
            }
        }
        Barriers { side, occupied, roads, closed: state.navy.closed[side] }
    }
}
