//! A board in drawing units.

use rustc_hash::FxHashMap;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    backdrop::Backdrop,
    geometry::Spot,
    overlays::{self, Overlay},
    projection::Projection,
};
use crate::engine::{
    Id,
    board::{Area, Board, Layout, Link, Piece, Place, Point, Shape, Track},
};

/// A position, ready to draw. Every coordinate and length is in drawing units, from the top left
/// corner, with y growing downward. They are also the coordinates of `board.svg`.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = board::Drawn)]
pub struct Drawn {
    /// The board's width. Areas may run a little past its edges.
    pub width: i32,
    /// The board's height.
    pub height: i32,
    /// The seats of the two sides.
    pub seats: Vec<&'static str>,
    pub layout: Layout,
    /// On a hex map, the distance from a hex's centre to its corners.
    pub hex_radius: Option<i32>,
    /// The moment shown, such as "June II 1763: movement".
    pub caption: String,
    /// Water and terrain, from the bottom layer up. An island is clear terrain above water.
    pub areas: Vec<Area>,
    /// Towns, forts, points and hexes.
    pub places: Vec<Place>,
    /// Routes between places, and on a hex map what lies between two hexes.
    pub links: Vec<Link>,
    /// The units that the viewer can see. One that is at a place has that place's point.
    pub pieces: Vec<Piece>,
    /// Scores and other running figures.
    pub tracks: Vec<Track>,
    /// Areas, supply lines, couriers, objectives, ranges and the last moves, to draw beneath the pieces.
    pub overlays: Vec<Overlay>,
    #[serde(skip)]
    pub(super) sides: [(&'static str, &'static str); 2],
    #[serde(skip)]
    pub(super) projection: Projection,
}

impl Drawn {
    /// Where a point in the ruleset's own coordinates is drawn.
    pub fn project(&self, point: Point) -> Point {
        self.projection.apply(point.into()).rounded()
    }

    /// The point of an open table, in the ruleset's own coordinates, that is drawn nearest to this one. It undoes
    /// [`Self::project`] exactly if the table is drawn at a scale of one or more.
    pub fn unproject(&self, point: Point) -> Point {
        let exact = self.projection.undo_on_table(point.into());
        // Halfway between two whole points, the one that rounding picks may not be the one that is drawn here.
        let nudges = [(0.0, 0.0), (0.25, 0.25), (-0.25, 0.25), (0.25, -0.25), (-0.25, -0.25)];
        let mut nearby = nudges.into_iter().map(|(x, y)| (exact + Spot::new(x, y)).rounded());
        nearby.find(|&source| self.project(source) == point).unwrap_or(exact.rounded())
    }

    /// Roughly, in memory.
    pub fn bytes(&self) -> usize {
        const TEXT_OF_ONE_THING: usize = 512;
        let things = self.areas.len() + self.places.len() + self.pieces.len() + self.overlays.len();
        let outlines = self.areas.iter().map(|area| match &area.shape {
            Shape::Polygon { points } | Shape::Band { points, .. } => points.len(),
            Shape::Circle { .. } => 0,
        });
        let points: usize = outlines.chain(self.overlays.iter().map(|overlay| overlay.points.len())).sum();
        things * TEXT_OF_ONE_THING + points * size_of::<Point>() + size_of_val(&*self.links)
    }

    pub(super) fn place_points(&self) -> FxHashMap<Id, Point> {
        self.places.iter().map(|place| (place.id, place.point)).collect()
    }
}

/// Fits a ruleset's board to a page. `sides` has each side's seat id and name.
pub fn lay_out(board: Board, sides: [(&'static str, &'static str); 2]) -> Drawn {
    let Backdrop { projection, points, geography } = Backdrop::of(&board);
    let Board { layout, caption, mut areas, mut places, links, pieces, tracks, overlays } = board;
    areas.iter_mut().for_each(|area| project_shape(&mut area.shape, &projection));
    areas.splice(..0, geography);
    places.iter_mut().zip(points).for_each(|(place, point)| place.point = point);

    let Point { x: width, y: height } = projection.size.rounded();
    let hex_radius = (layout == Layout::PointedHexes).then(|| projection.hex_radius());
    let seats = sides.map(|(seat, _)| seat).to_vec();
    let mut drawn = Drawn {
        width,
        height,
        seats,
        layout,
        hex_radius,
        caption,
        areas,
        places,
        links,
        pieces,
        tracks,
        overlays: Vec::new(),
        sides,
        projection,
    };
    let points = drawn.place_points();
    for piece in &mut drawn.pieces {
        let at_place = piece.place.and_then(|place| points.get(&place).copied());
        piece.point = at_place.unwrap_or_else(|| drawn.projection.apply(piece.point.into()).rounded());
    }
    drawn.overlays = overlays::lay_out(&overlays, &drawn);
    drawn
}

fn project_shape(shape: &mut Shape, projection: &Projection) {
    let project = |point: &mut Point| *point = projection.apply((*point).into()).rounded();
    match shape {
        Shape::Polygon { points } => points.iter_mut().for_each(project),
        Shape::Circle { centre, radius } => {
            project(centre);
            *radius = projection.length(*radius);
        }
        Shape::Band { points, width } => {
            points.iter_mut().for_each(project);
            *width = projection.length(*width);
        }
    }
}
