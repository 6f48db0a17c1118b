//! The outline of the ground that one straight leg can reach.

use crate::{
    engine::board::Point,
    games::skirmish::{
        play::Leeway,
        scenario::{Leg, Skirmish, distance_rounded_up, distance_squared, is_within, oval},
    },
};

/// How far past the last free point of a ray the outline passes, since that point is rounded.
const MARGIN: i32 = 3;
/// Any nearer to the man, rounding could put the corners on neighbouring rays out of order.
const FEWEST_STEPS: i32 = 9;

impl Skirmish {
    /// A disc, less what is off the table and what lies behind each enemy. It holds every point that can be reached.
    pub fn outline_of_reach(&self, leeway: &Leeway) -> Vec<Point> {
        let from = leeway.from;
        let mut corners = oval(from, from, 2 * leeway.length);
        let rays = Vec::from_iter(corners.iter().map(|&to| Leg { from, to }));
        for &enemy in &leeway.enemies {
            let free_lengths = Vec::from_iter(rays.iter().map(|&ray| free_length(leeway, enemy, ray)));
            for (at, corner) in corners.iter_mut().enumerate() {
                // If one enemy bars a ray and both its neighbours, he bars all that lies between them.
                let fan = [at + rays.len() - 1, at, at + 1].map(|ray| free_lengths[ray % rays.len()]);
                let [Some(right), Some(middle), Some(left)] = fan else { continue };
                let is_at_bay = is_within(from, enemy, self.movement.keep_off);
                let end = if is_at_bay { from } else { just_past(rays[at], right.max(middle).max(left)) };
                if distance_squared(from, end) < distance_squared(from, *corner) {
                    *corner = end;
                }
            }
        }
        self.table.trim(corners)
    }
}

/// How far a ray runs before this enemy bars it, if he does.
fn free_length(leeway: &Leeway, enemy: Point, ray: Leg) -> Option<i32> {
    let is_free = |part| !leeway.is_barred_by(enemy, part);
    (!is_free(ray)).then(|| distance_rounded_up(ray.from, ray.last_clear_point(is_free)))
}

fn just_past(ray: Leg, length: i32) -> Point {
    let step = 1 + ray.steps() * (length + MARGIN) / distance_rounded_up(ray.from, ray.to);
    ray.cut(step.max(FEWEST_STEPS).min(ray.steps())).to
}
