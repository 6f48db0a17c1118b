//! Tracing lines of supply.

use std::iter::successors;

use crate::games::madison::{
    model::State,
    scenario::{Madison, Place, Places, Side},
};

/// More links than any map has places.
const ANY_LENGTH: u8 = u8::MAX;

/// Where a side's supply lines can start and run.
struct SupplyGround {
    sources: Places,
    safe: Places,
    open_enemy_ground: Places,
}

impl Madison {
    /// A line runs any distance over safe ground and open water, and then a little way on into
    /// enemy territory.
    pub fn supplied_places(&self, state: &State, side: Side) -> Places {
        let SupplyGround { sources, safe, open_enemy_ground } = self.supply_ground(state, side);
        let main_line = self.supply_reach(sources, safe, ANY_LENGTH);
        self.supply_reach(main_line, open_enemy_ground, self.tables.limits.supply_range)
    }

    /// A shortest line from a source to each of these places that is in supply.
    pub fn supply_lines(&self, state: &State, side: Side, ends: Places) -> Vec<Vec<Place>> {
        let SupplyGround { sources, safe, open_enemy_ground } = self.supply_ground(state, side);
        let (mut reached, mut nearest_first) = (sources, Vec::from_iter(sources.iter()));
        for (through, most_links) in [(safe, ANY_LENGTH), (open_enemy_ground, self.tables.limits.supply_range)] {
            for _ in 0..most_links {
                let beyond = self.supply_reach(reached, through, 1) - reached;
                if beyond.is_empty() {
                    break;
                }
                nearest_first.extend(beyond.iter());
                reached |= beyond;
            }
        }
        let step_back = |&here: &Place| {
            let before = nearest_first.iter().find(|&&place| self.map.supply_links[place].contains(here));
            before.copied().filter(|_| !sources.contains(here))
        };
        let line_to = |end| {
            let mut line = Vec::from_iter(successors(Some(end), step_back));
            line.reverse();
            line
        };
        (ends & reached).iter().map(line_to).collect()
    }

    fn supply_ground(&self, state: &State, side: Side) -> SupplyGround {
        let (map, enemy) = (&self.map, side.enemy());
        let too_weak_to_block = (map.homes[side] & map.valuable) - state.occupied;
        let blocked = state.garrisoned[enemy] - too_weak_to_block;
        let open_water = map.lakes.filter(|lake| !self.has_lake_control(state, enemy, lake));
        // A space that is being fought over is both blocked and garrisoned, and a line may reach it.
        let safe = (map.homes[side] - blocked) | state.garrisoned[side] | open_water;

        let sources = map.supply_sources & map.homes[side] & safe;
        SupplyGround { sources, safe, open_enemy_ground: map.homes[enemy] - (blocked - safe) }
    }

    /// This floods whole sets from many places at once, which is far quicker than a search.
    fn supply_reach(&self, from: Places, through: Places, most_links: u8) -> Places {
        let (mut reached, mut edge) = (from, from);
        for _ in 0..most_links {
            let beyond = edge.iter().fold(Places::NONE, |all, place| all | self.map.supply_links[place]);
            edge = (beyond & through) - reached;
            if edge.is_empty() {
                break;
            }
            reached |= edge;
        }
        reached
    }
}
