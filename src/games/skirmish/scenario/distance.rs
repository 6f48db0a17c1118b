//! Distances between points. They are compared as squares, so that nothing is rounded.

use std::fmt;

use crate::engine::board::Point;

pub const INCH: i32 = 10;

pub fn square(length: i32) -> i64 {
    i64::from(length).pow(2)
}

pub fn distance_squared(one: Point, other: Point) -> i64 {
    square(one.x - other.x) + square(one.y - other.y)
}

/// At the limit, or nearer.
pub fn is_within(one: Point, other: Point, limit: i32) -> bool {
    distance_squared(one, other) <= square(limit)
}

/// Strictly nearer than the limit.
pub fn is_nearer(one: Point, other: Point, limit: i32) -> bool {
    distance_squared(one, other) < square(limit)
}

pub fn distance_rounded_up(one: Point, other: Point) -> i32 {
    root_rounded_up(distance_squared(one, other).unsigned_abs())
}

pub fn nearest_whole_inches(one: Point, other: Point) -> i32 {
    (distance_squared(one, other).isqrt() as i32 + INCH / 2) / INCH
}

pub(super) fn root_rounded_up(squared: u64) -> i32 {
    let root = squared.isqrt();
    (if root * root < squared { root + 1 } else { root }) as i32
}

/// As far from `from` toward `goal` as `length` allows.
pub fn toward(from: Point, goal: Point, length: i32) -> Point {
    let distance = distance_rounded_up(from, goal);
    if distance <= length {
        return goal;
    }
    let part = |from: i32, to: i32| from + (to - from) * length / distance;
    Point { x: part(from.x, goal.x), y: part(from.y, goal.y) }
}

/// The way from one point to another.
#[derive(Clone, Copy)]
pub(super) struct Vector {
    pub x: i64,
    pub y: i64,
}

impl Vector {
    pub fn between(from: Point, to: Point) -> Self {
        Self { x: (to.x - from.x).into(), y: (to.y - from.y).into() }
    }

    pub fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` turns to the left of this.
    pub fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }
}

/// A length, written as "2.5 inches".
#[derive(Clone, Copy)]
pub struct Inches(pub i32);

impl fmt::Display for Inches {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / INCH, self.0 % INCH) {
            (1, 0) => f.write_str("1 inch"),
            (whole, 0) => write!(f, "{whole} inches"),
            (whole, tenths) => write!(f, "{whole}.{tenths} inches"),
        }
    }
}
