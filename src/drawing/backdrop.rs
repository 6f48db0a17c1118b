//! What holds still through a game: how its board fits the page, and the lakes and coast beneath it.

use std::{
    convert::Infallible,
    sync::{Arc, LazyLock},
};

use quick_cache::sync::Cache;
use rustc_hash::FxHashSet;

use super::{geography, geometry::Spot, projection::Projection};
use crate::engine::board::{Area, Board, Layout, Place, PlaceKind, Point, Terrain};

/// None is much larger than the built-in geography, so this bounds their bytes.
const MAPS_KEPT: usize = 32;

/// All that a map's backdrop depends on: where each place is, and whether it is on land.
type Sites = Vec<(i32, i32, bool)>;

#[derive(Clone)]
pub struct Backdrop {
    pub projection: Projection,
    /// Where each of the board's places is drawn.
    pub points: Vec<Point>,
    pub geography: Vec<Area>,
}

impl Backdrop {
    pub fn of(board: &Board) -> Self {
        static MAPS: LazyLock<Cache<Sites, Arc<Backdrop>>> = LazyLock::new(|| Cache::new(MAPS_KEPT));
        if board.layout != Layout::Map {
            return Self::fitting(board, board.places.iter().map(|place| place.point).collect());
        }
        let sites: Sites = board.places.iter().map(|place| (place.point.x, place.point.y, is_on_land(place))).collect();
        let Ok(map) = MAPS.get_or_insert_with(&sites, || Ok::<_, Infallible>(Arc::new(Self::of_map(board))));
        Arc::unwrap_or_clone(map)
    }

    fn of_map(board: &Board) -> Self {
        let landed = |place: &Place| if is_on_land(place) { geography::ashore(place.point) } else { place.point };
        let mut points = Vec::from_iter(board.places.iter().map(landed));
        part_coincident(&mut points);
        Self::fitting(board, points)
    }

    fn fitting(board: &Board, places: Vec<Point>) -> Self {
        let projection = Projection::fitting(board, &places);
        let points = places.into_iter().map(|point| projection.apply(point.into()).rounded()).collect();
        Self { points, geography: geography::areas(&projection), projection }
    }
}

fn is_on_land(place: &Place) -> bool {
    place.kind != PlaceKind::Water && place.terrain != Terrain::Water
}

/// Gives places that share a point a hair's breadth between them, which spreading can then widen.
fn part_coincident(points: &mut [Point]) {
    const GOLDEN_ANGLE: f64 = 137.5;
    let mut taken = FxHashSet::default();
    let mut moved = 0.0_f64;
    for point in points {
        if !taken.insert((point.x, point.y)) {
            moved += 1.0;
            *point = (Spot::from(*point) + Spot::polar(20.0 * moved.sqrt(), GOLDEN_ANGLE * moved)).rounded();
        }
    }
}
