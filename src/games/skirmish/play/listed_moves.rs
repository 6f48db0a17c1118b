//! The straight moves that are offered for one man.

use smallvec::{SmallVec, smallvec};

use super::keeping_off::Leeway;
use crate::{
    engine::board::Point,
    games::skirmish::{
        model::{Command, Order, State},
        scenario::{Man, Side, Skirmish, around, is_within},
    },
};

/// A longer reach is searched on a coarser grid, with about this many lines each way from its centre.
const SEARCH_LINES: i32 = 25;

impl Skirmish {
    /// To free the captives or stop that, toward them, toward the nearest enemy, and by compass.
    pub fn list_moves(&self, state: &State, man: Man, card: Order, actions: &mut Vec<Command>) {
        let leeway = self.leeway(state, man, card);
        let mut ends: SmallVec<[Point; 12]> = SmallVec::new();
        let mut offer = |to: Point| {
            if to != leeway.from && !ends.contains(&to) && leeway.can_reach(to) {
                ends.push(to);
            }
        };
        let minds_tight_spots = self.revision.lists_moves_in_a_tight_spot();
        let decisive = match self.side(man) {
            Side::Colonial => self.rescuing_move(state, &leeway),
            Side::Native if minds_tight_spots => self.saving_move(state, man, &leeway),
            Side::Native => None,
        };
        decisive.into_iter().for_each(&mut offer);
        offer(leeway.farthest_toward(self.enclosure.middle));
        if let Some(enemy) = self.nearest_enemy(state, man) {
            offer(leeway.farthest_toward(state.men[enemy].at));
        }
        let by_compass = around(leeway.from, leeway.length).map(|to| self.table.clamp(to));
        by_compass.into_iter().for_each(offer);
        if ends.is_empty() && minds_tight_spots {
            // However short, it is a move from which he can compose another.
            let mut short_moves = by_compass.into_iter().map(|to| leeway.farthest_toward(to));
            ends.push(short_moves.find(|&to| to != leeway.from).unwrap_or(leeway.from));
        }
        actions.extend(ends.into_iter().map(|to| Command::Move { man: self.men.id(man), path: smallvec![to] }));
    }

    /// Where a colonial could go to free the captives.
    pub fn rescuing_move(&self, state: &State, leeway: &Leeway) -> Option<Point> {
        if !self.enclosure.is_near(leeway.from, leeway.length) {
            return None;
        }
        self.unguarded_spots(state).find(|&spot| leeway.can_reach(spot))
    }

    /// Where a defender could go to leave the fewest colonials free to rescue, if that is fewer than now.
    pub fn saving_move(&self, state: &State, man: Man, leeway: &Leeway) -> Option<Point> {
        self.rescuer(state)?;
        let (guard, keep_off) = (self.mission.guard, self.movement.keep_off);
        let is_left_to_him =
            |&at: &Point| self.enclosure.contains(at) && self.guards(state, at).all(|guard| guard == man);
        let intruders: SmallVec<[Point; 4]> = self
            .on_table(state, Side::Colonial)
            .map(|colonial| state.men[colonial].at)
            .filter(is_left_to_him)
            .collect();
        let left_free = |post: Point| intruders.iter().filter(|&&at| !is_within(post, at, guard)).count();
        let is_open = |&to: &Point| self.table.contains(to) && leeway.can_reach(to);
        let posts_by =
            |&at: &Point| [leeway.farthest_toward(at)].into_iter().chain(around(at, keep_off.midpoint(guard)));
        let plain = intruders.iter().flat_map(posts_by).filter(is_open).min_by_key(|&to| left_free(to));
        if plain.is_some_and(|to| left_free(to) == 0) {
            return plain;
        }
        // The ground that serves may be a sliver, so every point near the first of them is tried.
        let first = intruders.first().filter(|&&at| is_within(leeway.from, at, leeway.length + guard));
        let exact = first.and_then(|&at| grid_about(at, guard).filter(|&to| left_free(to) == 0).find(is_open));
        exact.or(plain.filter(|&to| left_free(to) < left_free(leeway.from)))
    }

    /// The name of what a listed move to this point makes for, unless it only follows the compass.
    pub fn goal_of_move(&self, state: &State, man: Man, to: Point) -> Option<&str> {
        let leeway = self.leeway(state, man, state.card_in_play());
        let makes_for = |goal| leeway.farthest_toward(goal) == to;
        if makes_for(self.enclosure.middle) {
            return Some(&self.enclosure.name);
        }
        let enemy = self.nearest_enemy(state, man)?;
        makes_for(state.men[enemy].at).then(|| self.name(enemy))
    }
}

fn grid_about(centre: Point, reach: i32) -> impl Iterator<Item = Point> {
    let offsets = (-reach..=reach).step_by((reach / SEARCH_LINES).max(1) as usize);
    offsets.clone().flat_map(move |y| offsets.clone().map(move |x| Point { x: centre.x + x, y: centre.y + y }))
}
