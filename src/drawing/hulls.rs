//! Padded, rounded outlines round places on a point map.

use super::geometry::{Rect, Spot, edges};

/// Half the least distance between places, so that neighbouring outlines barely meet.
const PADDING: f64 = 30.0;
/// The greatest turn between two points of a rounded corner, in degrees.
const ROUNDING: f64 = 20.0;
/// More places than this get one outline, since sorting them into parts takes a while.
const MOST_TO_PART: usize = 64;
/// Parts are not joined across a wider gap, which would give slivers that thread between the strangers.
const WIDEST_GAP: f64 = 170.0;

/// One outline round the members, or several, the fullest first, if one would take in a stranger.
pub fn around(members: &[Spot], strangers: &[Spot]) -> Vec<Vec<Spot>> {
    let bounds = Rect::around(members.iter().copied()).grown(PADDING);
    let near: Vec<Spot> = strangers.iter().copied().filter(|&stranger| bounds.contains(stranger)).collect();
    let is_whole = members.len() > MOST_TO_PART || keeps_out(members, &near);
    let parts = if is_whole { vec![members.to_vec()] } else { parted(members, &near) };
    parts.iter().filter(|part| !part.is_empty()).map(|part| padded(&hull(part))).collect()
}

/// Joins the members, nearest first, wherever that takes in no stranger.
fn parted(members: &[Spot], strangers: &[Spot]) -> Vec<Vec<Spot>> {
    let mut pairs: Vec<(usize, usize)> =
        (0..members.len()).flat_map(|one| (0..one).map(move |other| (one, other))).collect();
    pairs.retain(|&(one, other)| (members[one] - members[other]).length() < WIDEST_GAP);
    pairs.sort_by_key(|&(one, other)| (members[one] - members[other]).length() as u32);
    let mut parts: Vec<Vec<Spot>> = members.iter().map(|&member| vec![member]).collect();
    let mut part_of: Vec<usize> = (0..members.len()).collect();
    for (one, other) in pairs {
        let (kept, joining) = (part_of[one], part_of[other]);
        let joined = [&parts[kept][..], &parts[joining]].concat();
        if kept != joining && keeps_out(&joined, strangers) {
            (parts[kept], parts[joining]) = (joined, Vec::new());
            part_of.iter_mut().filter(|part| **part == joining).for_each(|part| *part = kept);
        }
    }
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    parts
}

fn keeps_out(members: &[Spot], strangers: &[Spot]) -> bool {
    let outline = padded(&hull(members));
    !strangers.iter().any(|&stranger| edges(&outline).all(|(from, to)| turn(from, to, stranger) >= 0.0))
}

/// Above zero if the way through the three bends clockwise.
fn turn(from: Spot, by: Spot, to: Spot) -> f64 {
    (by - from).quarter_turn().dot(to - by)
}

/// The convex hull, clockwise (Andrew's method).
fn hull(spots: &[Spot]) -> Vec<Spot> {
    let mut spots = spots.to_vec();
    spots.sort_by(|one, other| one.x.total_cmp(&other.x).then(one.y.total_cmp(&other.y)));
    spots.dedup();
    if spots.len() < 3 {
        return spots;
    }
    [half_hull(spots.iter()), half_hull(spots.iter().rev())].concat()
}

fn half_hull<'a>(spots: impl Iterator<Item = &'a Spot>) -> Vec<Spot> {
    let mut half = Vec::new();
    for &spot in spots {
        while half.last_chunk().is_some_and(|&[from, by]| turn(from, by, spot) <= 0.0) {
            half.pop();
        }
        half.push(spot);
    }
    half.pop();
    half
}

fn padded(hull: &[Spot]) -> Vec<Spot> {
    let outward = |from: Spot, to: Spot| (to.y - from.y).atan2(to.x - from.x).to_degrees() - 90.0;
    let mut outline = Vec::new();
    for (index, (corner, next)) in edges(hull).enumerate() {
        let start = outward(hull[(index + hull.len() - 1) % hull.len()], corner);
        let sweep = if hull.len() == 1 { 360.0 } else { (outward(corner, next) - start).rem_euclid(360.0) };
        let steps = (sweep / ROUNDING).ceil().max(1.0);
        outline.extend(
            (0..=steps as u32).map(|step| corner + Spot::polar(PADDING, start + sweep * f64::from(step) / steps)),
        );
    }
    outline
}
