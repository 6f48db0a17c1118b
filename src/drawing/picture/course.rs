//! The way that an overlay's line takes across the page.

use crate::{drawing::geometry::Spot, engine::board::Point};

/// How far before a corner its rounding starts.
const ROUNDING: f64 = 18.0;
/// How far a leg bows from the straight, at most.
const DEEPEST_BOW: f64 = 16.0;

#[derive(Clone, Debug)]
pub struct Course(Vec<Spot>);

impl Course {
    /// Straight from point to point, with rounded corners.
    pub fn through(points: &[Point]) -> Self {
        let spots: Vec<Spot> = points.iter().map(|&point| point.into()).collect();
        let mut course: Vec<Spot> = spots.first().copied().into_iter().collect();
        for &[from, by, to] in spots.array_windows() {
            let near = |other: Spot| by.towards(other, (ROUNDING / (other - by).length()).min(0.5));
            course.extend(curve(near(from), by, near(to), 4));
        }
        course.extend(spots.iter().skip(1).next_back());
        Self(course)
    }

    /// Each leg bows to its left, clear of the route that it follows and of a move the other way.
    pub fn hopping(points: &[Point]) -> Self {
        let mut course: Vec<Spot> = points.first().map(|&point| point.into()).into_iter().collect();
        for &[from, to] in points.array_windows() {
            let (from, to) = (Spot::from(from), Spot::from(to));
            let bow = ((to - from).length() * 0.12).min(DEEPEST_BOW);
            let pull = from.towards(to, 0.5) - (to - from).unit().quarter_turn() * (2.0 * bow);
            course.extend(curve(from, pull, to, 8).skip(1));
        }
        Self(course)
    }

    pub fn legs(&self) -> impl Iterator<Item = (Spot, Spot)> {
        self.0.array_windows().map(|&[from, to]| (from, to))
    }

    pub fn length(&self) -> f64 {
        self.legs().map(|(from, to)| (to - from).length()).sum()
    }

    pub fn end(&self) -> Spot {
        self.0.last().copied().unwrap_or_default()
    }

    /// Stopping this far before its end.
    pub fn shortened(&self, mut by: f64) -> Self {
        let mut spots = self.0.clone();
        while let [.., from, to] = &mut spots[..] {
            let leg = (*to - *from).length();
            if leg > by {
                *to = to.towards(*from, by / leg);
                break;
            }
            by -= leg;
            spots.pop();
        }
        Self(spots)
    }

    /// As the `d` of a path.
    pub fn path(&self) -> String {
        let step =
            |(index, Spot { x, y }): (usize, &Spot)| format!("{}{x:.1},{y:.1}", if index == 0 { 'M' } else { 'L' });
        self.0.iter().enumerate().map(step).collect()
    }
}

fn curve(from: Spot, pull: Spot, to: Spot, steps: u32) -> impl Iterator<Item = Spot> {
    let shares = (0..=steps).map(move |step| f64::from(step) / f64::from(steps));
    shares.map(move |share| from.towards(pull, share).towards(pull.towards(to, share), share))
}
