//! Straight legs, and the paths that are made of them.

use super::distance::{Vector, distance_rounded_up, distance_squared, root_rounded_up, square};
use crate::engine::board::Point;

/// A straight part of a path.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub from: Point,
    pub to: Point,
}

/// The square of a distance that need not be whole.
struct Fraction {
    numerator: i64,
    denominator: i64,
}

impl Leg {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    fn vector(self) -> Vector {
        Vector::between(self.from, self.to)
    }

    /// Positive if the point is to the left of the leg's line, and 0 if it is on it.
    pub(super) fn turn_to(self, point: Point) -> i64 {
        self.vector().cross(Vector::between(self.from, point))
    }

    /// The square of the distance from `point` to the nearest part of the leg.
    fn gap_squared(self, point: Point) -> Fraction {
        let (along, toward) = (self.vector(), Vector::between(self.from, point));
        let (progress, length_squared) = (along.dot(toward), along.dot(along));
        if progress <= 0 {
            Fraction { numerator: toward.dot(toward), denominator: 1 }
        } else if progress >= length_squared {
            Fraction { numerator: distance_squared(self.to, point), denominator: 1 }
        } else {
            Fraction { numerator: along.cross(toward).pow(2), denominator: length_squared }
        }
    }

    /// Its nearest part to `point`, to within a unit.
    pub(super) fn nearest_to(self, point: Point) -> Point {
        let along = self.vector();
        let length_squared = along.dot(along).max(1);
        let progress = along.dot(Vector::between(self.from, point)).clamp(0, length_squared);
        self.cut((i64::from(self.steps()) * progress / length_squared) as i32).to
    }

    /// Whether some part of the leg is strictly nearer to `point` than the root of `limit_squared`.
    pub fn passes_nearer(self, point: Point, limit_squared: i64) -> bool {
        let gap = self.gap_squared(point);
        gap.numerator < limit_squared * gap.denominator
    }

    /// Whether the leg touches the disc of this diameter about `centre`.
    pub(super) fn touches_disc(self, centre: Point, diameter: i32) -> bool {
        // The gap is doubled, because half of an odd diameter is not whole.
        let gap = self.gap_squared(centre);
        square(2) * gap.numerator <= square(diameter) * gap.denominator
    }

    /// Whether the leg touches the band of this width about `middle`.
    pub(super) fn touches_band(self, middle: Self, width: i32) -> bool {
        (self.separates_ends_of(middle) && middle.separates_ends_of(self))
            || self.touches_disc(middle.from, width)
            || self.touches_disc(middle.to, width)
            || middle.touches_disc(self.from, width)
            || middle.touches_disc(self.to, width)
    }

    fn separates_ends_of(self, other: Self) -> bool {
        self.turn_to(other.from).signum() * self.turn_to(other.to).signum() < 0
    }

    /// How many whole points the leg passes after its start: one for each unit of its longer axis.
    pub fn steps(self) -> i32 {
        (self.to.x - self.from.x).abs().max((self.to.y - self.from.y).abs())
    }

    /// The leg as far as the whole point nearest to that step.
    pub fn cut(self, step: i32) -> Self {
        let Self { from, to } = self;
        let steps = self.steps().max(1);
        let nearest = |span: i32| (2 * span * step + steps).div_euclid(2 * steps);
        let to = Point { x: from.x + nearest(to.x - from.x), y: from.y + nearest(to.y - from.y) };
        Self { from, to }
    }

    /// The step at which the leg stops being clear: its last, if it is clear throughout.
    pub fn last_clear_step(self, is_clear: impl Fn(Self) -> bool) -> i32 {
        if is_clear(self) {
            return self.steps();
        }
        let (mut good, mut bad) = (0, self.steps());
        while bad - good > 1 {
            let middle = good.midpoint(bad);
            if is_clear(self.cut(middle)) { good = middle } else { bad = middle }
        }
        good
    }

    /// The point at which the leg stops being clear.
    pub fn last_clear_point(self, is_clear: impl Fn(Self) -> bool) -> Point {
        self.cut(self.last_clear_step(is_clear)).to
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
    let fine_length = |leg: Leg| {
        let scaled = u128::from(distance_squared(leg.from, leg.to).unsigned_abs()) << (2 * PLACES);
        let root = scaled.isqrt();
        if root * root < scaled { root + 1 } else { root }
    };
    legs(start, path).map(fine_length).sum::<u128>().div_ceil(1 << PLACES) as i32
}

/// At least `length` from `from`, the way that `heading` runs. A heading with no length runs north.
pub fn onward(from: Point, heading: Leg, length: i32) -> Point {
    const NORTH: Vector = Vector { x: 0, y: 1 };
    let along = if heading.from == heading.to { NORTH } else { heading.vector() };
    let along_squared = along.dot(along).unsigned_abs();
    // The least whole offset whose square is at least its share of the length's.
    let offset = |axis: i64| {
        let share = (square(length) * axis * axis).unsigned_abs().div_ceil(along_squared);
        root_rounded_up(share) * axis.signum() as i32
    };
    Point { x: from.x + offset(along.x), y: from.y + offset(along.y) }
}

pub(super) fn sides(corners: &[Point]) -> impl Iterator<Item = Leg> {
    legs(*corners.last().expect("the schema gives a polygon corners"), corners)
}
