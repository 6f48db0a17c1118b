//! The outline of a set of hexes, along their sides.

use std::collections::BTreeSet;

use super::geometry::{Spot, area, encloses};

/// Whole steps across and down from the first centre, so that neighbours share their corners exactly.
type Corner = (i64, i64);

/// Clockwise from the top.
const CORNERS: [Corner; 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];

/// One outline for each patch of touching hexes. `steps` is the way from a centre to the next one down and right.
pub fn around(centres: &[Spot], steps: Spot) -> Vec<Vec<Spot>> {
    let Some(&origin) = centres.first() else { return Vec::new() };
    let mut sides = BTreeSet::new();
    for &centre in centres {
        let way = centre - origin;
        let (x, y) = ((way.x / steps.x).round() as i64, (way.y / steps.y).round() as i64 * 3);
        let corners = CORNERS.map(|(across, down)| (x + across, y + down));
        sides.extend((0..6).map(|index| (corners[index], corners[(index + 1) % 6])));
    }
    let mut border: BTreeSet<_> = sides.iter().copied().filter(|&(from, to)| !sides.contains(&(to, from))).collect();
    let spot = |(x, y): Corner| origin + Spot::new(x as f64 * steps.x, y as f64 * steps.y / 3.0);
    let rings = std::iter::from_fn(|| take_ring(&mut border)).map(|ring| ring.into_iter().map(spot).collect());
    let (mut patches, holes): (Vec<Vec<Spot>>, _) = rings.partition(|ring: &Vec<Spot>| area(ring) > 0.0);
    // A patch may lie in another's hole, so a hole is that of the smallest patch round it.
    patches.sort_by(|one, other| area(one).total_cmp(&area(other)));
    for hole in holes {
        if let Some(patch) = patches.iter_mut().find(|patch| encloses(patch, hole[0])) {
            cut(patch, &hole);
        }
    }
    patches.reverse();
    patches
}

fn take_ring(border: &mut BTreeSet<(Corner, Corner)>) -> Option<Vec<Corner>> {
    let (start, mut at) = border.pop_first()?;
    let mut ring = vec![start];
    while at != start {
        let side = *border.range((at, (i64::MIN, i64::MIN))..).next()?;
        border.remove(&side);
        ring.push(at);
        at = side.1;
    }
    Some(ring)
}

/// Goes in to the hole, round it and back by the same way, so that one list of points can hold both.
fn cut(patch: &mut Vec<Spot>, hole: &[Spot]) {
    let nearest = (0..patch.len()).min_by_key(|&index| (patch[index] - hole[0]).length() as u32).unwrap_or_default();
    let way_in = patch[nearest];
    patch.splice(nearest..nearest, [way_in].iter().chain(hole).chain(&hole[..1]).copied());
}
