//! Rough travel costs from everywhere to each site.

use std::{cmp::Reverse, collections::BinaryHeap};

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
        table[to.index()][from.index()].into()
    }
}

fn spread(rules: &Montcalm, target: Place, has_scouts: bool) -> Vec<u16> {
    let mut costs = vec![Distances::UNREACHABLE; rules.atlas.places.len()];
    costs[target.index()] = 0;
    let mut queue = BinaryHeap::from([Reverse((0, target))]);
    while let Some(Reverse((cost, place))) = queue.pop() {
        let ground = rules.atlas.get(place);
        if cost > costs[place.index()] || ground.is_box {
            continue;
        }
        for link in &ground.links {
            let through = cost + u16::from(step_cost(rules, link, ground.terrain, has_scouts));
            if through < costs[link.to.index()] {
                costs[link.to.index()] = through;
                queue.push(Reverse((through, link.to)));
            }
        }
    }
    costs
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
