//! Tracing lines of supply.

use super::{Madison, sets::Places, side::Side, state::State};

impl Madison {
    /// madison.supply and madison.supply_lines
    pub(super) fn supplied_places(&self, state: &State, side: Side) -> Places {
        let (map, enemy) = (&self.map, side.enemy());
        let too_weak_to_block = (map.homes[side] & map.valuable) - state.occupied;
        let blocked = state.garrisoned[enemy] - too_weak_to_block;
        let open_water = map.lakes.filter(|lake| !self.controls_lake(state, enemy, lake));
        // A space that is being fought over is blocked and garrisoned at once, and a line may reach it.
        let safe = (map.homes[side] - blocked) | state.garrisoned[side] | open_water;
        let trunk = self.spread(map.sources & map.homes[side] & safe, safe, u8::MAX);
        let open_enemy_ground = map.homes[enemy] - (blocked - safe);
        self.spread(trunk, open_enemy_ground, self.tables().limits.supply_range)
    }

    fn spread(&self, from: Places, through: Places, most_links: u8) -> Places {
        let (mut reached, mut edge) = (from, from);
        for _ in 0..most_links {
            let beyond = edge.iter().fold(Places::NONE, |all, place| all | self.map.sites[place].supply_links);
            edge = (beyond & through) - reached;
            if edge.is_empty() {
                break;
            }
            reached |= edge;
        }
        reached
    }
}
