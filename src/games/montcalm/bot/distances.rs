//! Rough travel costs from everywhere to each site.

use crate::engine::{Numbered, distances};
use crate::games::montcalm::{
    Montcalm,
    atlas::Link,
    components::Terrain,
    terms::{Place, Site},
};

/// In half movement points, by site and then by place, with waterways and roads open.
pub struct Distances {
    marching: Vec<Vec<u16>>,
    scouting: Vec<Vec<u16>>,
}

impl Distances {
    pub const UNREACHABLE: u16 = 10_000;

    pub fn new(rules: &Montcalm) -> Self {
        let table = |scouts| rules.atlas.site_places.iter().map(|&place| spread(rules, place, scouts)).collect();
        Self { marching: table(false), scouting: table(true) }
    }

    pub fn between(&self, from: Place, to: Site, has_scouts: bool) -> i32 {
        let table = if has_scouts { &self.scouting } else { &self.marching };
        table[to.position()][from.position()].into()
    }
}

fn spread(rules: &Montcalm, target: Place, has_scouts: bool) -> Vec<u16> {
    let steps = |place| {
        let ground = rules.atlas.get(place);
        let exits = ground.links.iter().filter(|_| !ground.is_box);
        exits.map(move |link| (link.to, step_cost(rules, link, ground.terrain, has_scouts).into()))
    };
    let narrow = |cost: Option<u32>| cost.unwrap_or(u32::MAX).min(Distances::UNREACHABLE.into()) as u16;
    distances(rules.atlas.places.len(), target, steps).map(narrow).collect()
}

fn step_cost(rules: &Montcalm, link: &Link, entering: Terrain, has_scouts: bool) -> u8 {
    let (table, scouting) = (&rules.components.movement, &rules.components.scouting);
    match entering {
        _ if link.navigable => table.batteau,
        _ if link.road => table.road,
        Terrain::Woods if has_scouts => scouting.woods,
        Terrain::Woods => table.woods,
        Terrain::Mountain if has_scouts => scouting.mountain,
        Terrain::Mountain => table.mountain,
        _ => table.clear,
    }
}
