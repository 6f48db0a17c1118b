//! Estimates as they are given out.

/// Further digits would be noise. Adding zero clears the sign of a rounded negative.
pub fn rounded(share: f64) -> f64 {
    (share * 1e3).round() / 1e3 + 0.0
}

/// A change in winning chances, without its sign.
pub fn in_points(swing: f64) -> String {
    format!("{:.0} percentage points", swing.abs() * 100.0)
}
