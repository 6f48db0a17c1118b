//! Tracing lines of supply.

use crate::games::madison::{
    model::State,
    scenario::{Madison, Places, Side},
};

/// More links than any map has places.
const ANY_LENGTH: u8 = u8::MAX;

impl Madison {
    /// A line runs any distance over safe ground and open water, and then a little way on into
    /// enemy territory.
    pub fn supplied_places(&self, state: &State, side: Side) -> Places {
        let (map, enemy) = (&self.map, side.enemy());
        let too_weak_to_block = (map.homes[side] & map.valuable) - state.occupied;
        let blocked = state.garrisoned[enemy] - too_weak_to_block;
        let open_water = map.lakes.filter(|lake| !self.has_lake_control(state, enemy, lake));
        // A space that is being fought over is both blocked and garrisoned, and a line may reach it.
        let safe = (map.homes[side] - blocked) | state.garrisoned[side] | open_water;

        let sources = map.supply_sources & map.homes[side] & safe;
        let main_line = self.supply_reach(sources, safe, ANY_LENGTH);
        let open_enemy_ground = map.homes[enemy] - (blocked - safe);
        self.supply_reach(main_line, open_enemy_ground, self.tables.limits.supply_range)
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
