//! Rectangles: the table, and a quick stand-in for each feature.

use std::fmt::Display;

use super::leg::Leg;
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

    /// False only if the leg cannot touch anything inside.
    pub fn can_touch(self, Leg { from, to }: Leg) -> bool {
        from.x.max(to.x) >= self.low.x
            && from.x.min(to.x) <= self.high.x
            && from.y.max(to.y) >= self.low.y
            && from.y.min(to.y) <= self.high.y
    }
}

/// What is said of such a point, in a document or in a command.
pub fn off_table(table: Bounds, Point { x, y }: Point) -> impl Display {
    let Point { x: width, y: depth } = table.high;
    text!("({x}, {y}) is off the table, which runs from (0, 0) to ({width}, {depth}).")
}
