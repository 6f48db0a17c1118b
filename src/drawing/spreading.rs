//! Makes room where places crowd, by stretching the map between them like a sheet of rubber.
//!
//! Moving the places alone would drop them into lakes. Stretching moves the shores with them, and
//! since no stretch folds the sheet, a place stays on its own side of every river.

use super::geometry::Spot;

/// The distance wanted between two places.
pub const SPACING: f64 = 62.0;
/// How far from its middle a stretch is felt.
const REACH: f64 = 330.0;
/// The most that one stretch moves anything. A stretch could fold only above 0.65 of its reach.
const LONGEST_PUSH: f64 = 22.0;
/// These bound the work on a map that is too crowded to mend.
const MOST_STRETCHES: usize = 400;
const MOST_PLACES: usize = 400;

#[derive(Clone, Debug, Default)]
pub struct Spreading(Vec<Stretch>);

impl Spreading {
    /// Parts the closest two places, again and again, until all have room.
    pub fn of(mut places: Vec<Spot>) -> Self {
        let mut stretches = Vec::new();
        while places.len() <= MOST_PLACES && stretches.len() < MOST_STRETCHES {
            let Some((one, other)) = closest_crowded_pair(&places) else { break };
            let stretch = Stretch::parting(one, other);
            places.iter_mut().for_each(|place| *place = stretch.apply(*place));
            stretches.push(stretch);
        }
        Self(stretches)
    }

    pub fn apply(&self, spot: Spot) -> Spot {
        self.0.iter().fold(spot, |spot, stretch| stretch.apply(spot))
    }
}

/// No stretch can part two places on the very same spot, so they do not count.
fn closest_crowded_pair(places: &[Spot]) -> Option<(Spot, Spot)> {
    let (mut least, mut pair) = (SPACING * SPACING, None);
    for (index, &one) in places.iter().enumerate() {
        for &other in &places[..index] {
            let squared = (one - other).dot(one - other);
            if squared > 0.0 && squared < least {
                (least, pair) = (squared, Some((one, other)));
            }
        }
    }
    pair
}

/// Pushes the two sides of a line apart, less and less with distance.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    middle: Spot,
    direction: Spot,
    /// Most of the new room appears within this distance of the line.
    seam: f64,
    push: f64,
}

impl Stretch {
    fn parting(one: Spot, other: Spot) -> Self {
        let gap = (other - one).length();
        // Overshooting a little saves many small stretches later.
        let push = ((SPACING + 6.0 - gap) * 0.8).min(LONGEST_PUSH);
        Self { middle: one.towards(other, 0.5), direction: (other - one).unit(), seam: gap * 0.6, push }
    }

    fn apply(self, spot: Spot) -> Spot {
        let from_middle = spot - self.middle;
        let nearness = 1.0 - from_middle.dot(from_middle) / (REACH * REACH);
        if nearness <= 0.0 {
            return spot;
        }
        let along = from_middle.dot(self.direction);
        // The seam widens away from the pair, so that it leaves no crease across the map.
        let seam = self.seam + from_middle.dot(self.direction.quarter_turn()).abs();
        spot + self.direction * (self.push * nearness * nearness * along / (along * along + seam * seam).sqrt())
    }
}
