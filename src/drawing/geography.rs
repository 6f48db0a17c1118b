//! The lakes, coast and great rivers of eastern North America, from Natural Earth (public domain).

use std::sync::LazyLock;

use serde::Deserialize;

use super::{
    geometry::{Rect, Spot, edges, encloses},
    projection::Projection,
};
use crate::engine::board::{Area, Point, Shape, Terrain};

/// The data's north-west and south-east corners.
const COVERED: [Spot; 2] = [Spot::new(-106_000.0, 58_000.0), Spot::new(-38_000.0, 6_000.0)];
/// Outlines run this far past the board, so that their cut edges are never seen.
const BLEED: f64 = 12.0;
/// Spreading is taken to bring nothing onto the board from further off than this.
const STRAY: f64 = 200.0;
const RIVER_WIDTH: i32 = 3;
/// In thousandths of a degree: how far out a simplified shore can be, and how far inland to stand.
const SHORE_ERROR: f64 = 40.0;
const FOOTHOLD: f64 = 12.0;

static FEATURES: LazyLock<Vec<Feature>> =
    LazyLock::new(|| serde_json::from_str(include_str!("geography.json")).expect("the built-in geography is sound"));

/// What can be seen of them on a map, from the bottom layer up: nothing if the map reaches past the data.
pub fn areas(projection: &Projection) -> Vec<Area> {
    let (covered, frame) = (Rect::around(COVERED.map(|corner| projection.roughly(corner))), projection.frame());
    if !(projection.is_of_globe() && covered.contains(frame.min) && covered.contains(frame.max)) {
        return Vec::new();
    }
    FEATURES.iter().flat_map(|feature| feature.areas(projection)).collect()
}

/// Lands a point that is on the shore or only just off it. Spreading could otherwise carry a harbour far out to sea.
pub fn ashore(point: Point) -> Point {
    let spot = Spot::from(point);
    let topmost = FEATURES.iter().rev().find(|feature| feature.kind != Kind::River && feature.line.encloses(spot));
    let is_afloat = topmost.is_some_and(|feature| feature.kind == Kind::Water);
    let (reach, inland) = if is_afloat { (SHORE_ERROR, FOOTHOLD) } else { (FOOTHOLD, -FOOTHOLD) };
    let to_shore = |(from, to): (Spot, Spot)| {
        let share = (spot - from).dot(to - from) / (to - from).dot(to - from).max(1.0);
        from.towards(to, share.clamp(0.0, 1.0)) - spot
    };
    let shores = FEATURES
        .iter()
        .filter(|feature| feature.kind != Kind::River && feature.line.bounds.grown(reach).contains(spot));
    let near = shores
        .flat_map(|feature| edges(&feature.line.spots))
        .filter(|(from, to)| from.x.min(to.x) - reach < spot.x && spot.x < from.x.max(to.x) + reach);
    let ways = near.map(to_shore).filter(|way| way.length() < reach);
    let shortest = ways.min_by(|one, other| one.length().total_cmp(&other.length()));
    shortest.map_or(point, |way| (spot + way + way.unit() * inland).rounded())
}

#[derive(Deserialize)]
struct Feature {
    kind: Kind,
    name: Option<String>,
    #[serde(rename = "steps")]
    line: Line,
}

/// Stored as longitude and latitude by turns, in thousandths of a degree, each from the point before.
#[derive(Deserialize)]
#[serde(from = "Vec<i32>")]
struct Line {
    spots: Vec<Spot>,
    bounds: Rect,
}

impl From<Vec<i32>> for Line {
    fn from(steps: Vec<i32>) -> Self {
        let walk = |at: &mut Spot, &[east, north]: &[i32; 2]| {
            *at = *at + Spot::new(east.into(), north.into());
            Some(*at)
        };
        let spots: Vec<Spot> = steps.as_chunks().0.iter().scan(Spot::default(), walk).collect();
        Self { bounds: Rect::around(spots.iter().copied()), spots }
    }
}

impl Line {
    fn encloses(&self, spot: Spot) -> bool {
        self.bounds.contains(spot) && encloses(&self.spots, spot)
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Water,
    Island,
    River,
}

impl Feature {
    fn areas(&self, projection: &Projection) -> Vec<Area> {
        let frame = projection.frame().grown(BLEED);
        let line = self.project(projection);
        let shapes: Vec<Shape> = if self.kind == Kind::River {
            let reaches = line.split(|&spot| !frame.grown(BLEED).contains(spot)).map(thinned);
            reaches.filter(|points| points.len() > 1).map(|points| Shape::Band { points, width: RIVER_WIDTH }).collect()
        } else {
            let points = thinned(&frame.clip(line));
            (points.len() > 2).then_some(Shape::Polygon { points }).into_iter().collect()
        };
        let terrain = if self.kind == Kind::Island { Terrain::Clear } else { Terrain::Water };
        shapes.into_iter().map(|shape| Area { id: None, name: self.name.clone(), terrain, shape }).collect()
    }

    fn project(&self, projection: &Projection) -> Vec<Spot> {
        let near_board = projection.frame().grown(STRAY);
        let vertex = |&at: &Spot| {
            let rough = projection.roughly(at);
            Vertex { source: at, drawn: if near_board.contains(rough) { projection.apply(at) } else { rough } }
        };
        let vertices: Vec<Vertex> = self.line.spots.iter().map(vertex).collect();
        let sides = if self.kind == Kind::River { vertices.len().saturating_sub(1) } else { vertices.len() };
        let mut line: Vec<Spot> = vertices.iter().take(1).map(|first| first.drawn).collect();
        for (from, to) in edges(&vertices).take(sides) {
            follow(projection, from, to, &mut line);
        }
        line
    }
}

#[derive(Clone, Copy)]
struct Vertex {
    source: Spot,
    drawn: Spot,
}

/// Extends the line to `to`, in short steps on the board, since spreading bends what was straight.
fn follow(projection: &Projection, from: Vertex, to: Vertex, line: &mut Vec<Spot>) {
    let is_long = (to.drawn - from.drawn).length() > 2.0 * BLEED && (to.source - from.source).length() > 1.0;
    if is_long && Rect::around([from.drawn, to.drawn]).overlaps(projection.frame()) {
        let source = from.source.towards(to.source, 0.5);
        let middle = Vertex { source, drawn: projection.apply(source) };
        follow(projection, from, middle, line);
        follow(projection, middle, to, line);
    } else {
        line.push(to.drawn);
    }
}

/// Without the points too close together to see.
fn thinned(line: &[Spot]) -> Vec<Point> {
    let mut line = line.to_vec();
    line.dedup_by(|next, kept| (*next - *kept).length() < 2.5);
    line.into_iter().map(Spot::rounded).collect()
}
