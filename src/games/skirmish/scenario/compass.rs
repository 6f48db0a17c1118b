//! The eight points of the compass.

use super::{distance::Vector, leg::Leg};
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

/// A heading, and then the same turned by one eighth of a circle after another, left before right.
/// One with no length runs north.
pub fn fanning_out(Leg { from, to }: Leg) -> [Leg; 8] {
    let (x, y) = if from == to { (0, 1) } else { (to.x - from.x, to.y - from.y) };
    let ways = [(x, y), (x - y, x + y), (x + y, y - x), (-y, x), (y, -x), (-x - y, x - y), (y - x, -x - y), (-x, -y)];
    ways.map(|(x, y)| Leg { from, to: Point { x: from.x + x, y: from.y + y } })
}

/// The name of the direction that is nearest to the way from one point to another.
pub fn bearing(from: Point, to: Point) -> &'static str {
    let way = Vector::between(from, to);
    let agreement = |&Direction { x, y, .. }: &Direction| way.dot(Vector { x: x.into(), y: y.into() });
    COMPASS.into_iter().max_by_key(agreement).expect("the compass has points").name
}
