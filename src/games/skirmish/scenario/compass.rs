//! The eight points of the compass.

use super::distance::Vector;
use crate::engine::board::Point;

/// A direction, as a step of length [`UNIT`].
struct Direction {
    name: &'static str,
    x: i32,
    y: i32,
}

const UNIT: i32 = 1000;
/// Rounded down, so that a diagonal step is never too long.
const DIAGONAL: i32 = 707;

const COMPASS: [Direction; 8] = [
    Direction { name: "north", x: 0, y: UNIT },
    Direction { name: "north-east", x: DIAGONAL, y: DIAGONAL },
    Direction { name: "east", x: UNIT, y: 0 },
    Direction { name: "south-east", x: DIAGONAL, y: -DIAGONAL },
    Direction { name: "south", x: 0, y: -UNIT },
    Direction { name: "south-west", x: -DIAGONAL, y: -DIAGONAL },
    Direction { name: "west", x: -UNIT, y: 0 },
    Direction { name: "north-west", x: -DIAGONAL, y: DIAGONAL },
];

/// A point in each direction, clockwise from the north, no farther than `length` from `centre`.
pub fn around(centre: Point, length: i32) -> [Point; 8] {
    let part = |axis: i32| axis * length / UNIT;
    COMPASS.map(|Direction { x, y, .. }| Point { x: centre.x + part(x), y: centre.y + part(y) })
}

/// The name of the direction that is nearest to the way from one point to another.
pub fn bearing(from: Point, to: Point) -> &'static str {
    let way = Vector::between(from, to);
    let agreement = |&Direction { x, y, .. }: &Direction| way.dot(Vector { x: x.into(), y: y.into() });
    COMPASS.into_iter().max_by_key(agreement).expect("the compass has points").name
}
