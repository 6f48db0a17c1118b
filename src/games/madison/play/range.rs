//! How far the moving force could go.

use std::collections::VecDeque;

use super::sailing::LEG_COST;
use crate::{
    engine::part::Model,
    games::madison::{
        model::{Decision, Event, State},
        scenario::{Madison, Place, Places},
    },
};

/// A march or a leg that the rules allow.
struct Step {
    to: Place,
    cost: u8,
    meets_enemy: bool,
}

impl Madison {
    /// Where the force could go with the units that it has, if its move is awaited. Each step is tried on a copy.
    pub fn range(&self, state: &State) -> Places {
        if state.awaited.is_none_or(|awaited| awaited.decision != Decision::Movement) {
            return Places::NONE;
        }
        let start = state.force().at;
        let mut least_costs = self.places.map(|_| None);
        least_costs[start] = Some(0);
        // Breadth first, since a reaction card can limit the steps as well as their cost.
        let mut open = VecDeque::from([(state.clone(), 0)]);
        while let Some((here, so_far)) = open.pop_front() {
            for Step { to, cost, meets_enemy } in self.steps(&here) {
                if least_costs[to].is_some_and(|least| least <= so_far + cost) {
                    continue;
                }
                least_costs[to] = Some(so_far + cost);
                if !meets_enemy {
                    let (mut there, from) = (here.clone(), self.places.id(here.force().at));
                    self.apply(&mut there, &Event::ForceMoved { from, to: self.places.id(to), cost });
                    open.push_back((there, so_far + cost));
                }
            }
        }
        least_costs.those::<Places>(Option::is_some) - Places::only(start)
    }

    fn steps(&self, state: &State) -> Vec<Step> {
        let force = state.force();
        if force.members.meets(self.roster.vessels) {
            let legs = self.map.waters[force.at].iter().filter(|&to| self.check_sail(state, force, to).is_ok());
            let is_contested = |to| self.map.lakes.contains(to) && self.has_lake_control(state, force.side.enemy(), to);
            return legs.map(|to| Step { to, cost: LEG_COST, meets_enemy: is_contested(to) }).collect();
        }
        let exits = self.map.routes.exits(force.at).iter();
        let open = exits.filter(|exit| self.check_path(state, force, &[exit.to]).is_ok());
        let is_held = |to| state.has_enemy_troops(force.side, to);
        open.map(|exit| Step { to: exit.to, cost: exit.link.cost, meets_enemy: is_held(exit.to) }).collect()
    }
}
