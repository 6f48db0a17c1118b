//! The ground on which the captives are held.

use super::{
    bounds::Bounds,
    distance::{distance_squared, is_within},
    document_table::Feature,
    prepared::Enclosure,
};
use crate::engine::board::Point;

/// The spots lie on a grid with this many cells each way.
const DIVISIONS: i32 = 6;

impl Enclosure {
    pub(super) fn new(Feature { name, shape, .. }: &Feature, table: Bounds) -> Self {
        let bounds @ Bounds { low, high } = shape.bounds();
        let grid_point = |column: i32, row: i32| Point {
            x: low.x + (high.x - low.x) * column / DIVISIONS,
            y: low.y + (high.y - low.y) * row / DIVISIONS,
        };
        let grid_row = |row| (0..=DIVISIONS).map(move |column| grid_point(column, row));
        let centre = grid_point(DIVISIONS / 2, DIVISIONS / 2);

        let mut spots = Vec::from_iter((0..=DIVISIONS).flat_map(grid_row));
        spots.retain(|&spot| table.contains(spot) && shape.contains(spot));
        spots.sort_by_key(|&spot| distance_squared(spot, centre));
        // A thin shape can slip between the grid's points, but it always holds its own.
        if spots.is_empty() {
            spots.extend(shape.points());
        }
        Self { name: name.clone(), shape: shape.clone(), bounds, middle: spots[0], spots }
    }

    pub fn contains(&self, point: Point) -> bool {
        self.bounds.contains(point) && self.shape.contains(point)
    }

    /// Whether a point is at most `distance` from the rectangle around the enclosure.
    pub fn is_near(&self, point: Point, distance: i32) -> bool {
        is_within(point, self.bounds.clamp(point), distance)
    }
}
