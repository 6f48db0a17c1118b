//! Rectangles: the table, and a quick stand-in for each feature.

use std::fmt::Display;

use super::leg::{Leg, sides};
use crate::engine::{board::Point, text};

/// A rectangle, its edges included.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    pub(super) fn from_origin(width: i32, depth: i32) -> Self {
        Self { low: Point { x: 0, y: 0 }, high: Point { x: width, y: depth } }
    }

    /// The least rectangle that holds these points.
    pub(super) fn holding(points: &[Point]) -> Self {
        let first = *points.first().expect("the schema gives every outline a point");
        points.iter().fold(Self { low: first, high: first }, |Self { low, high }, point| Self {
            low: Point { x: low.x.min(point.x), y: low.y.min(point.y) },
            high: Point { x: high.x.max(point.x), y: high.y.max(point.y) },
        })
    }

    pub(super) fn widened(self, margin: i32) -> Self {
        let Self { low, high } = self;
        Self {
            low: Point { x: low.x - margin, y: low.y - margin },
            high: Point { x: high.x + margin, y: high.y + margin },
        }
    }

    pub fn contains(self, point: Point) -> bool {
        self.clamp(point) == point
    }

    /// The rectangle's nearest point.
    pub fn clamp(self, Point { x, y }: Point) -> Point {
        Point { x: x.clamp(self.low.x, self.high.x), y: y.clamp(self.low.y, self.high.y) }
    }

    /// Anticlockwise from the south-west.
    pub fn corners(self) -> Vec<Point> {
        let Self { low, high } = self;
        vec![low, Point { x: high.x, y: low.y }, high, Point { x: low.x, y: high.y }]
    }

    /// The part of an anticlockwise polygon that lies inside. The two must overlap.
    pub fn trim(self, polygon: Vec<Point>) -> Vec<Point> {
        let mut trimmed = sides(&self.corners()).fold(polygon, |polygon, edge| left_of(edge, &polygon));
        trimmed.dedup();
        trimmed
    }

    /// False only if the leg cannot touch anything inside.
    pub fn can_touch(self, Leg { from, to }: Leg) -> bool {
        from.x.max(to.x) >= self.low.x
            && from.x.min(to.x) <= self.high.x
            && from.y.max(to.y) >= self.low.y
            && from.y.min(to.y) <= self.high.y
    }
}

/// The part of a polygon that is on or to the left of an edge of a rectangle.
fn left_of(edge: Leg, polygon: &[Point]) -> Vec<Point> {
    let mut kept = Vec::new();
    for side in sides(polygon) {
        let (before, after) = (edge.turn_to(side.from), edge.turn_to(side.to));
        if before.signum() * after.signum() < 0 {
            // The crossing is rounded outward, so that no point of the polygon is lost.
            let (part, whole) = (before.abs(), before.abs() + after.abs());
            let crossing = |round_up: i64| {
                let at = |from: i32, to: i32| from + (i64::from(to - from) * part + round_up).div_euclid(whole) as i32;
                Point { x: at(side.from.x, side.to.x), y: at(side.from.y, side.to.y) }
            };
            kept.push(if side.turn_to(crossing(0)) <= 0 { crossing(0) } else { crossing(whole - 1) });
        }
        kept.extend((after >= 0).then_some(side.to));
    }
    kept
}

/// What is said of such a point, in a document.
pub(super) fn off_table(table: Bounds, Point { x, y }: Point) -> impl Display {
    let Point { x: width, y: depth } = table.high;
    text!("({x}, {y}) is off the table, which runs from (0, 0) to ({width}, {depth}).")
}
