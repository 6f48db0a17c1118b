//! Polygons that stand for discs and ellipses.

use super::distance::{Vector, distance_squared, root_rounded_up, square};
use crate::engine::board::Point;

/// The corners lie toward the whole points of a square that reaches this far from its centre.
const FINENESS: i64 = 8;
/// The length that a direction is scaled to.
const UNIT: i64 = 10_000;

/// An anticlockwise polygon that holds every point whose distances from two foci add up to `span` or less.
pub fn oval(one: Point, other: Point, span: i32) -> Vec<Point> {
    let axis = direction(if one == other { Vector { x: 1, y: 0 } } else { Vector::between(one, other) });
    let breadth = root_rounded_up((square(span) - distance_squared(one, other)).max(0).unsigned_abs());
    // A side cuts inside the curve, and a corner is rounded to a whole point.
    let with_margin = |diameter: i32| i64::from(diameter + diameter / 200 + 4);
    let corner = |way: Vector| {
        let (along, across) = (with_margin(span) * way.x, with_margin(breadth) * way.y);
        let halved =
            |foci: i32, offset: i64| ((i64::from(foci + 1) * UNIT * UNIT + offset).div_euclid(2 * UNIT * UNIT)) as i32;
        Point {
            x: halved(one.x + other.x, along * axis.x - across * axis.y),
            y: halved(one.y + other.y, along * axis.y + across * axis.x),
        }
    };
    let quarter = |turns| (-FINENESS..FINENESS).map(move |y| turned_left(Vector { x: FINENESS, y }, turns));
    (0..4).flat_map(quarter).map(direction).map(corner).collect()
}

fn direction(way: Vector) -> Vector {
    let length = (way.dot(way) * UNIT * UNIT).isqrt();
    Vector { x: way.x * UNIT * UNIT / length, y: way.y * UNIT * UNIT / length }
}

fn turned_left(way: Vector, right_angles: u8) -> Vector {
    (0..right_angles).fold(way, |Vector { x, y }, _| Vector { x: -y, y: x })
}
