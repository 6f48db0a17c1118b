//! Narrows the empty stretches of a map, so that one far island does not shrink all the rest.

use super::geometry::Spot;

/// A band with no place in it is narrowed if it is more than this share of the map.
const WIDEST_EMPTY_SHARE: f64 = 0.2;
const SQUEEZED_SHARE: f64 = 0.4;
/// A map with fewer places has room to spare.
const FEWEST_PLACES: usize = 20;

/// The empty bands along each axis.
#[derive(Clone, Debug, Default)]
pub struct Squeezing {
    across: Vec<[f64; 2]>,
    down: Vec<[f64; 2]>,
}

impl Squeezing {
    pub fn of(places: &[Spot]) -> Self {
        if places.len() < FEWEST_PLACES {
            return Self::default();
        }
        Self {
            across: empty_bands(places.iter().map(|spot| spot.x)),
            down: empty_bands(places.iter().map(|spot| spot.y)),
        }
    }

    pub fn apply(&self, spot: Spot) -> Spot {
        let squeeze = |bands: &[[f64; 2]], at: f64| {
            let passed: f64 = bands.iter().map(|&[start, end]| at.max(start).min(end) - start).sum();
            at - passed * (1.0 - SQUEEZED_SHARE)
        };
        Spot::new(squeeze(&self.across, spot.x), squeeze(&self.down, spot.y))
    }
}

fn empty_bands(positions: impl Iterator<Item = f64>) -> Vec<[f64; 2]> {
    let mut positions: Vec<f64> = positions.collect();
    positions.sort_by(f64::total_cmp);
    let [first, .., last] = positions[..] else { return Vec::new() };
    positions
        .array_windows()
        .copied()
        .filter(|[start, end]| end - start > (last - first) * WIDEST_EMPTY_SHARE)
        .collect()
}
