//! Points and boxes in drawing units.

use std::{
    fmt,
    ops::{Add, Mul, Sub},
};

use crate::engine::board::{Point, Shape};

/// A point, or the step between two. It prints as `x,y`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

impl Spot {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// A step of `length`, turned clockwise from east.
    pub fn polar(length: f64, degrees: f64) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        Self::new(length * cosine, length * sine)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The same direction with a length of one, or east if there is no direction.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 { self * length.recip() } else { Self::new(1.0, 0.0) }
    }

    pub fn quarter_turn(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub fn rounded(self) -> Point {
        Point { x: self.x.round() as i32, y: self.y.round() as i32 }
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self::new(point.x.into(), point.y.into())
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Spot {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Point { x, y } = self.rounded();
        write!(f, "{x},{y}")
    }
}

/// An upright box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Spot,
    pub max: Spot,
}

impl Rect {
    pub fn centred(centre: Spot, size: Spot) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    pub fn square(centre: Spot, radius: f64) -> Self {
        Self { min: centre, max: centre }.grown(radius)
    }

    /// The smallest box that holds the spots: an empty one at the origin if there are none.
    pub fn around(spots: impl IntoIterator<Item = Spot>) -> Self {
        let join = |all: Self, one: Self| Self {
            min: Spot::new(all.min.x.min(one.min.x), all.min.y.min(one.min.y)),
            max: Spot::new(all.max.x.max(one.max.x), all.max.y.max(one.max.y)),
        };
        spots.into_iter().map(|spot| Self::square(spot, 0.0)).reduce(join).unwrap_or_default()
    }

    pub fn of_shape(shape: &Shape) -> Self {
        let around = |points: &[Point]| Self::around(points.iter().map(|&point| point.into()));
        match shape {
            Shape::Polygon { points } | Shape::Band { points, .. } => around(points),
            Shape::Circle { centre, radius } => Self::square((*centre).into(), f64::from(*radius).max(0.0)),
        }
    }

    pub fn size(self) -> Spot {
        self.max - self.min
    }

    pub fn centre(self) -> Spot {
        self.min.towards(self.max, 0.5)
    }

    pub fn grown(self, margin: f64) -> Self {
        let margin = Spot::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The spot in the box that is nearest to `spot`.
    pub fn nearest(self, spot: Spot) -> Spot {
        Spot::new(spot.x.max(self.min.x).min(self.max.x), spot.y.max(self.min.y).min(self.max.y))
    }

    /// From edge to edge.
    pub fn distance(self, other: Self) -> f64 {
        let near = self.nearest(other.centre());
        (other.nearest(near) - near).length()
    }

    pub fn contains(self, spot: Spot) -> bool {
        self.nearest(spot) == spot
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    /// The part of a closed outline that lies in the box (Sutherland and Hodgman's method).
    pub fn clip(self, mut outline: Vec<Spot>) -> Vec<Spot> {
        let (east, south) = (Spot::new(1.0, 0.0), Spot::new(0.0, 1.0));
        for (corner, inward) in [(self.min, east), (self.min, south), (self.max, east * -1.0), (self.max, south * -1.0)]
        {
            let mut kept = Vec::with_capacity(outline.len());
            for (from, to) in edges(&outline) {
                let (from_depth, to_depth) = ((from - corner).dot(inward), (to - corner).dot(inward));
                if from_depth >= 0.0 {
                    kept.push(from);
                }
                if (from_depth >= 0.0) != (to_depth >= 0.0) {
                    kept.push(from.towards(to, from_depth / (from_depth - to_depth)));
                }
            }
            outline = kept;
        }
        outline
    }
}

/// The x of each place where one of the sides crosses a level line.
pub fn crossings<T: Into<Spot>>(sides: impl Iterator<Item = (T, T)>, y: f64) -> impl Iterator<Item = f64> {
    let sides = sides.map(|(from, to)| -> (Spot, Spot) { (from.into(), to.into()) });
    let crossing = sides.filter(move |(from, to)| (from.y < y) != (to.y < y));
    crossing.map(move |(from, to)| from.towards(to, (y - from.y) / (to.y - from.y)).x)
}

/// The sides of a closed outline.
pub fn edges<T: Copy>(outline: &[T]) -> impl Iterator<Item = (T, T)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

pub fn encloses<T: Copy + Into<Spot>>(outline: &[T], spot: Spot) -> bool {
    crossings(edges(outline), spot.y).filter(|&x| x > spot.x).count() % 2 == 1
}

/// Above zero if the outline runs clockwise.
pub fn area<T: Copy + Into<Spot>>(outline: &[T]) -> f64 {
    edges(outline).map(|(from, to)| from.into().quarter_turn().dot(to.into())).sum::<f64>() / 2.0
}
