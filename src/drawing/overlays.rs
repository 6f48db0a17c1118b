//! Overlays in drawing units.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Drawn, geometry::Spot, hex_outlines, hulls};
use crate::engine::{
    Id,
    board::{Point, Stop},
    overlay::{self, Extent, OverlayKind},
};

const CIRCLE_SIDES: u32 = 72;
/// An outline is cut this far past the board, so that the cut is never seen.
const BLEED: f64 = 12.0;

/// Something drawn over the board to explain it, such as a supply line or the last move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = board::Overlay)]
pub struct Overlay {
    pub kind: OverlayKind,
    /// What it shows, in display words. The parts of one area share a label.
    pub label: String,
    /// A line's points from start to end, an outline's corners in order, or a spot's one point.
    pub points: Vec<Point>,
    pub shape: OverlayShape,
    /// The side whose it is.
    pub seat: Option<&'static str>,
    /// The ids of the pieces and places that it belongs to.
    pub targets: Vec<Id>,
}

/// How an overlay's points are joined: as an open line, as a closed outline, or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = board::OverlayShape)]
pub enum OverlayShape {
    Line,
    Outline,
    Spot,
}

/// One that covers nothing on the board is left out, and one that falls in several parts becomes several.
pub fn lay_out(given: &[overlay::Overlay], drawn: &Drawn) -> Vec<Overlay> {
    let places = drawn.place_points();
    let mut overlays = Vec::new();
    for overlay::Overlay { kind, label, seat, targets, extent } in given {
        let part = |(shape, points)| Overlay {
            kind: *kind,
            label: label.clone(),
            points,
            shape,
            seat: *seat,
            targets: targets.clone(),
        };
        overlays.extend(parts(extent, drawn, &places).into_iter().map(part));
    }
    overlays
}

fn parts(extent: &Extent, drawn: &Drawn, places: &FxHashMap<Id, Point>) -> Vec<(OverlayShape, Vec<Point>)> {
    let project = |spot: Spot| drawn.projection.apply(spot);
    let frame = drawn.projection.frame().grown(BLEED);
    let outlines = match extent {
        Extent::Along(stops) => {
            let locate = |stop: &Stop| match *stop {
                Stop::Place(place) => places.get(&place).map(|&point| point.into()),
                Stop::Point(point) => Some(frame.nearest(project(point.into()))),
            };
            let points = rounded(stops.iter().filter_map(locate));
            return match points.len() {
                0 => Vec::new(),
                1 => vec![(OverlayShape::Spot, points)],
                _ => vec![(OverlayShape::Line, points)],
            };
        }
        Extent::Around(members) => around(&members.iter().copied().collect(), drawn),
        Extent::Circle { centre, radius } => {
            let rim = |side| Spot::polar(f64::from(*radius).max(0.0), f64::from(side * 360 / CIRCLE_SIDES));
            vec![(0..CIRCLE_SIDES).map(|side| project(rim(side) + (*centre).into())).collect()]
        }
        Extent::Within(corners) => vec![corners.iter().map(|&corner| project(corner.into())).collect()],
    };
    let on_board = outlines.into_iter().map(|outline| rounded(frame.clip(outline)));
    on_board.filter(|points| points.len() > 2).map(|points| (OverlayShape::Outline, points)).collect()
}

fn around(members: &FxHashSet<Id>, drawn: &Drawn) -> Vec<Vec<Spot>> {
    let spots = |is_member: bool| -> Vec<Spot> {
        let places = drawn.places.iter().filter(|place| members.contains(&place.id) == is_member);
        places.map(|place| place.point.into()).collect()
    };
    match drawn.hex_radius {
        Some(_) => hex_outlines::around(&spots(true), drawn.projection.hex_steps()),
        None => hulls::around(&spots(true), &spots(false)),
    }
}

fn rounded(spots: impl IntoIterator<Item = Spot>) -> Vec<Point> {
    let mut points: Vec<Point> = spots.into_iter().map(Spot::rounded).collect();
    points.dedup();
    points
}
