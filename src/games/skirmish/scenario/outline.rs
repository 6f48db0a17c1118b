//! The ground that a feature covers. Its edge is part of it.

use super::{
    bounds::Bounds,
    distance::{distance_rounded_up, distance_squared},
    document_table::Outline,
    leg::{Leg, legs, sides},
};
use crate::engine::board::Point;

impl Outline {
    pub fn contains(&self, point: Point) -> bool {
        self.touches(Leg { from: point, to: point })
    }

    pub fn touches(&self, leg: Leg) -> bool {
        match self {
            Self::Circle { centre, radius } => leg.touches_disc(*centre, 2 * radius),
            Self::Band { points, width } => {
                let mut stretches = points.windows(2).map(|ends| Leg { from: ends[0], to: ends[1] });
                stretches.any(|middle| leg.touches_band(middle, *width))
            }
            Self::Polygon { points } => {
                is_inside(points, leg.from) || sides(points).any(|side| leg.touches_band(side, 0))
            }
        }
    }

    /// Whether a leg comes into it from outside.
    pub fn is_entered_by(&self, leg: Leg) -> bool {
        self.touches(leg) && !self.contains(leg.from)
    }

    /// For a point outside: the nearest part of its centre, middle line or sides, and about how far off its edge is.
    pub fn nearest_to(&self, point: Point) -> (Point, i32) {
        let nearest_of = |lines: &mut dyn Iterator<Item = Leg>| {
            let parts = lines.map(|line| line.nearest_to(point));
            parts.min_by_key(|&part| distance_squared(part, point)).expect("the schema gives an outline a line")
        };
        let (part, margin) = match self {
            Self::Circle { centre, radius } => (*centre, *radius),
            Self::Band { points, width } => (nearest_of(&mut legs(points[0], &points[1..])), width / 2),
            Self::Polygon { points } => (nearest_of(&mut sides(points)), 0),
        };
        (part, (distance_rounded_up(part, point) - margin).max(0))
    }

    /// The points that define it.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Circle { centre, .. } => std::slice::from_ref(centre),
            Self::Band { points, .. } | Self::Polygon { points } => points,
        }
    }

    pub(super) fn bounds(&self) -> Bounds {
        let margin = match self {
            Self::Circle { radius, .. } => *radius,
            Self::Band { width, .. } => (width + 1) / 2,
            Self::Polygon { .. } => 0,
        };
        Bounds::holding(self.points()).widened(margin)
    }
}

/// A ray going east from inside a polygon crosses an odd number of its sides.
fn is_inside(corners: &[Point], point: Point) -> bool {
    let is_crossed = |side: &Leg| {
        let spans_the_ray = (side.from.y > point.y) != (side.to.y > point.y);
        let runs_north = side.to.y > side.from.y;
        let has_point_on_left = side.turn_to(point) > 0;
        spans_the_ray && has_point_on_left == runs_north
    };
    sides(corners).filter(is_crossed).count() % 2 == 1
}
