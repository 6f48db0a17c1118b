//! Where a force could march.
//!
//! This is not the engine's search. The bot's choice between equally good places follows the order
//! in which this one settles them.

use super::planner::Planner;
use crate::games::madison::{
    model::Force,
    scenario::{LinkKind, Place, Places, Units},
};

/// A place that a force can reach, and the cheapest way there.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub place: Place,
    pub first_step: Place,
    pub came_from: Place,
    pub last_link: LinkKind,
    cost: u8,
}

impl Planner<'_> {
    /// The nearest first, and without the place where the force stands.
    pub(super) fn reachable(&self, force: &Force, units: Units, allowance: u8) -> Vec<Reach> {
        let Self { game, state, side, .. } = *self;
        let steps_from = |place: Place, so_far: Option<Reach>, settled: Places| {
            let steps = game.map.routes.exits(place).iter().map(move |exit| Reach {
                place: exit.to,
                first_step: so_far.map_or(exit.to, |reach| reach.first_step),
                came_from: place,
                last_link: exit.link.kind,
                cost: so_far.map_or(0, |reach| reach.cost) + exit.link.cost,
            });
            steps.filter(move |step| {
                step.cost <= allowance
                    && !settled.contains(step.place)
                    && game.check_entry(state, force, units, step.place).is_ok()
            })
        };
        let can_take_second_step = force.hindrance.can_enter(2);

        let mut found = Vec::new();
        let mut settled = Places::only(force.at);
        let mut open = Vec::from_iter(steps_from(force.at, None, settled));
        while let Some(nearest) = (0..open.len()).min_by_key(|&position| open[position].cost) {
            let reach = open.swap_remove(nearest);
            if settled.contains(reach.place) {
                continue;
            }
            settled.set(reach.place, true);
            found.push(reach);
            if can_take_second_step && !state.has_enemy_troops(side, reach.place) {
                open.extend(steps_from(reach.place, Some(reach), settled));
            }
        }
        found
    }
}
