//! Integer geometry in tenths of an inch. Distances are compared as squares, so nothing is rounded.
//!
//! Callers pass only points on or near the table, whose size keeps every product within an `i64`.

use std::fmt;

use super::components::Outline;
use crate::engine::board::Point;

pub const INCH: i32 = 10;

/// A straight part of a path.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub from: Point,
    pub to: Point,
}

impl Leg {
    /// The square of the distance from `point` to the nearest part of the leg, as a fraction.
    fn gap_squared(self, point: Point) -> (i64, i64) {
        let (along, toward) = (vector(self.from, self.to), vector(self.from, point));
        let (progress, length_squared) = (dot(along, toward), dot(along, along));
        if progress <= 0 {
            (dot(toward, toward), 1)
        } else if progress >= length_squared {
            (distance_squared(self.to, point), 1)
        } else {
            (cross(along, toward).pow(2), length_squared)
        }
    }

    /// Whether some part of the leg is strictly nearer to `point` than the root of `limit_squared`.
    pub fn passes_nearer(self, point: Point, limit_squared: i64) -> bool {
        let (gap, scale) = self.gap_squared(point);
        gap < limit_squared * scale
    }

    /// Whether the leg touches the disc of this diameter about `centre`.
    fn touches_disc(self, centre: Point, diameter: i32) -> bool {
        let (gap, scale) = self.gap_squared(centre);
        4 * gap <= square(diameter) * scale
    }

    /// Whether the leg touches the band of this width about `middle`.
    fn touches_band(self, middle: Self, width: i32) -> bool {
        let straddles = |line: Self, other: Self| {
            let side = |point| cross(vector(line.from, line.to), vector(line.from, point)).signum();
            side(other.from) * side(other.to) < 0
        };
        (straddles(self, middle) && straddles(middle, self))
            || [(self, middle.from), (self, middle.to), (middle, self.from), (middle, self.to)]
                .into_iter()
                .any(|(leg, end)| leg.touches_disc(end, width))
    }

    /// How many whole points the leg passes after its start: one for each unit of its longer axis.
    pub fn steps(self) -> i32 {
        (self.to.x - self.from.x).abs().max((self.to.y - self.from.y).abs())
    }

    /// The leg as far as the whole point nearest to that step.
    pub fn cut(self, step: i32) -> Self {
        let steps = self.steps().max(1);
        let part = |from: i32, to: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps);
        Self { to: Point { x: part(self.from.x, self.to.x), y: part(self.from.y, self.to.y) }, ..self }
    }

    /// The step at which the leg stops being `clear`: its last, if it is clear throughout.
    pub fn last_clear_step(self, clear: impl Fn(Self) -> bool) -> i32 {
        if clear(self) {
            return self.steps();
        }
        let (mut good, mut bad) = (0, self.steps());
        while bad - good > 1 {
            let middle = good.midpoint(bad);
            if clear(self.cut(middle)) { good = middle } else { bad = middle }
        }
        good
    }
}

/// The legs of a path that starts at `start`.
pub fn legs(start: Point, path: &[Point]) -> impl Iterator<Item = Leg> {
    path.iter().scan(start, |from, &to| Some(Leg { from: std::mem::replace(from, to), to }))
}

/// A path's length, rounded up to a whole unit, so that it is within a limit only if the path is.
///
/// A sum of roots has no finite form. Each is taken to 48 binary places and rounded up, which is
/// exact for one leg and for legs of whole lengths, and otherwise errs by under 10^-13 of a unit.
pub fn path_length(start: Point, path: &[Point]) -> i32 {
    const PLACES: u32 = 48;
    if let [end] = path {
        return distance_rounded_up(start, *end);
    }
    let fine = |leg: Leg| {
        let scaled = u128::from(distance_squared(leg.from, leg.to).unsigned_abs()) << (2 * PLACES);
        let root = scaled.isqrt();
        root + u128::from(root * root < scaled)
    };
    legs(start, path).map(fine).sum::<u128>().div_ceil(1 << PLACES) as i32
}

pub fn square(length: i32) -> i64 {
    i64::from(length).pow(2)
}

pub fn distance_squared(a: Point, b: Point) -> i64 {
    square(a.x - b.x) + square(a.y - b.y)
}

pub fn within(a: Point, b: Point, limit: i32) -> bool {
    distance_squared(a, b) <= square(limit)
}

pub fn distance_rounded_up(a: Point, b: Point) -> i32 {
    let squared = distance_squared(a, b);
    let root = squared.isqrt();
    (root + i64::from(root * root < squared)) as i32
}

pub fn nearest_whole_inches(a: Point, b: Point) -> i32 {
    (distance_squared(a, b).isqrt() as i32 + INCH / 2) / INCH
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

/// At least `length` from `from`, the way that `heading` runs. A heading with no length runs north.
pub fn onward(from: Point, heading: Leg, length: i32) -> Point {
    let along = if heading.from == heading.to { (0, 1) } else { vector(heading.from, heading.to) };
    // The least whole offset whose square is at least its share of the length's.
    let part = |axis: i64| {
        let share = (square(length) * axis * axis).unsigned_abs().div_ceil(dot(along, along).unsigned_abs());
        let root = share.isqrt();
        (root + u64::from(root * root < share)) as i32 * axis.signum() as i32
    };
    Point { x: from.x + part(along.0), y: from.y + part(along.1) }
}

/// The eight points of the compass, clockwise from the north, in thousandths.
pub const COMPASS: [(&str, i32, i32); 8] = [
    ("north", 0, 1000),
    ("north-east", 707, 707),
    ("east", 1000, 0),
    ("south-east", 707, -707),
    ("south", 0, -1000),
    ("south-west", -707, -707),
    ("west", -1000, 0),
    ("north-west", -707, 707),
];

/// A point in each direction of the compass, no farther than `length` from `centre`.
pub fn around(centre: Point, length: i32) -> [Point; 8] {
    COMPASS.map(|(_, x, y)| Point { x: centre.x + x * length / 1000, y: centre.y + y * length / 1000 })
}

pub fn bearing(from: Point, to: Point) -> &'static str {
    let closest = COMPASS.iter().max_by_key(|&&(_, x, y)| dot((x.into(), y.into()), vector(from, to)));
    closest.map_or("", |direction| direction.0)
}

impl Outline {
    pub fn contains(&self, point: Point) -> bool {
        self.touches(Leg { from: point, to: point })
    }

    pub fn touches(&self, leg: Leg) -> bool {
        match self {
            Self::Circle { centre, radius } => leg.touches_disc(*centre, 2 * radius),
            Self::Band { points, width } => {
                points.windows(2).any(|ends| leg.touches_band(Leg { from: ends[0], to: ends[1] }, *width))
            }
            Self::Polygon { points } => {
                let sides = || legs(points.last().copied().unwrap_or_default(), points);
                let lies_east = |side: &Leg| {
                    let turn = cross(vector(side.from, side.to), vector(side.from, leg.from));
                    (side.from.y > leg.from.y) != (side.to.y > leg.from.y) && (turn > 0) == (side.to.y > side.from.y)
                };
                sides().filter(lies_east).count() % 2 == 1 || sides().any(|side| leg.touches_band(side, 0))
            }
        }
    }

    /// The points that define it.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Circle { centre, .. } => std::slice::from_ref(centre),
            Self::Band { points, .. } | Self::Polygon { points } => points,
        }
    }

    pub fn bounds(&self) -> Bounds {
        let margin = match self {
            Self::Circle { radius, .. } => *radius,
            Self::Band { width, .. } => (width + 1) / 2,
            Self::Polygon { .. } => 0,
        };
        let corner = |pick: fn(i32, i32) -> i32, margin: i32| Point {
            x: self.points().iter().map(|point| point.x).reduce(pick).unwrap_or(0) + margin,
            y: self.points().iter().map(|point| point.y).reduce(pick).unwrap_or(0) + margin,
        };
        Bounds { low: corner(i32::min, -margin), high: corner(i32::max, margin) }
    }
}

/// A rectangle, its edges included.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    pub fn contains(self, point: Point) -> bool {
        self.clamp(point) == point
    }

    pub fn clamp(self, point: Point) -> Point {
        Point { x: point.x.clamp(self.low.x, self.high.x), y: point.y.clamp(self.low.y, self.high.y) }
    }

    /// False only if the leg cannot touch anything inside.
    pub fn may_touch(self, Leg { from, to }: Leg) -> bool {
        from.x.max(to.x) >= self.low.x
            && from.x.min(to.x) <= self.high.x
            && from.y.max(to.y) >= self.low.y
            && from.y.min(to.y) <= self.high.y
    }
}

/// A length, written as "2.5 inches".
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

fn vector(from: Point, to: Point) -> (i64, i64) {
    ((to.x - from.x).into(), (to.y - from.y).into())
}

fn dot(a: (i64, i64), b: (i64, i64)) -> i64 {
    a.0 * b.0 + a.1 * b.1
}

fn cross(a: (i64, i64), b: (i64, i64)) -> i64 {
    a.0 * b.1 - a.1 * b.0
}
