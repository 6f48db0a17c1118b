//! Rough travel costs from everywhere to each site, on an empty map.

use super::{
    document_map::Terrain,
    indexes::{Place, Site},
    map::{Link, Map},
    tables::Tables,
};
use crate::engine::{Each, Exit};

/// The distance where there is no way by land, and the most that any counts for.
const OUT_OF_REACH: u16 = 10_000;

/// In half movement points, with waterways and roads open.
pub struct Distances {
    marching: Each<Site, Each<Place, u16>>,
    scouting: Each<Site, Each<Place, u16>>,
}

impl Distances {
    pub(super) fn new(map: &Map, tables: &Tables) -> Self {
        let table = |has_scouts| map.site_places.map(|&goal| costs_to(goal, has_scouts, map, tables));
        Self { marching: table(false), scouting: table(true) }
    }

    pub fn between(&self, from: Place, to: Site, has_scouts: bool) -> i32 {
        let table = if has_scouts { &self.scouting } else { &self.marching };
        table[to][from].into()
    }
}

/// The search runs outward from the goal, so a step costs the terrain that it leaves.
fn costs_to(goal: Place, has_scouts: bool, map: &Map, tables: &Tables) -> Each<Place, u16> {
    let cost = |entered, exit: Exit<Place, Link>| {
        let ground = &map.places[entered];
        (!ground.is_box).then(|| step_cost(exit.link, ground.terrain, has_scouts, tables).into())
    };
    map.links.costs_from(goal, cost).map(|&cost| match cost {
        Some(cost) if cost < OUT_OF_REACH.into() => cost as u16,
        _ => OUT_OF_REACH,
    })
}

fn step_cost(link: Link, entered: Terrain, has_scouts: bool, tables: &Tables) -> u8 {
    match entered {
        _ if link.is_navigable => tables.movement.batteau,
        _ if link.is_road => tables.movement.road,
        Terrain::Woods if has_scouts => tables.scouting.woods,
        Terrain::Woods => tables.movement.woods,
        Terrain::Mountain if has_scouts => tables.scouting.mountain,
        Terrain::Mountain => tables.movement.mountain,
        _ => tables.movement.clear,
    }
}
