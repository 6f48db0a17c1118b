//! Victory points. The rules halve some, so the state counts half points.

use std::fmt;

const HALVES_PER_POINT: i32 = 2;

pub const fn in_halves(points: i32) -> i32 {
    HALVES_PER_POINT * points
}

/// Rounded down.
pub fn in_whole_points(half_points: i32) -> i32 {
    half_points.div_euclid(HALVES_PER_POINT)
}

/// Half points, written as points: "-1.5".
pub struct Points(pub i32);

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let half = if self.0 % HALVES_PER_POINT == 0 { "" } else { ".5" };
        write!(f, "{sign}{}{half}", in_whole_points(self.0.abs()))
    }
}
