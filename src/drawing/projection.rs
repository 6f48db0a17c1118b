//! From a ruleset's coordinates to drawing units.

use super::{
    geometry::{Rect, Spot},
    spreading::Spreading,
    squeezing::Squeezing,
};
use crate::engine::board::{Board, Layout, Point};

/// Narrower boards are padded, to leave room for a heading and a legend.
const LEAST_WIDTH: f64 = 900.0;
const LEAST_HEIGHT: f64 = 300.0;
/// The distance between hex centres, as a ruleset gives it.
const HEX_PITCH: f64 = 100.0;
const ROW_PITCH: f64 = 87.0;
/// In thousandths of a degree, as is all geography.
const DEGREE: f64 = 1000.0;

/// Depends on the places and areas but not on the pieces, so the board holds still during a game.
#[derive(Clone, Debug)]
pub struct Projection {
    /// Mercator's keeps north up and shapes true. It is off for a "map" that does not fit on the globe.
    mercator: bool,
    squeezing: Squeezing,
    scale: f64,
    spreading: Spreading,
    origin: Spot,
    pub size: Spot,
}

impl Projection {
    /// `places` stand for the points of the board's own.
    pub fn fitting(board: &Board, places: &[Point]) -> Self {
        let on_globe = |point: Point| point.x.unsigned_abs() <= 180_000 && point.y.unsigned_abs() <= 80_000;
        let mercator = board.layout == Layout::Map && places.iter().copied().all(on_globe);
        let mut landmarks: Vec<Spot> = places.iter().copied().map(Spot::from).collect();
        if board.layout == Layout::Table {
            let bounds = board.areas.first().map(|table| Rect::of_shape(&table.shape));
            landmarks.extend(bounds.into_iter().flat_map(|bounds| [bounds.min, bounds.max]));
            if bounds.is_none() {
                landmarks.extend(board.pieces.iter().map(|piece| Spot::from(piece.point)));
            }
        }
        landmarks.iter_mut().for_each(|spot| *spot = flatten(*spot, mercator));

        let squeezing = if board.layout == Layout::Map { Squeezing::of(&landmarks) } else { Squeezing::default() };
        landmarks.iter_mut().for_each(|spot| *spot = squeezing.apply(*spot));
        let (scale, margin) = scale_and_margin(board.layout, Rect::around(landmarks.iter().copied()).size());
        landmarks.iter_mut().for_each(|spot| *spot = *spot * scale);
        let spreading =
            if board.layout == Layout::Map { Spreading::of(landmarks.clone()) } else { Spreading::default() };
        let bounds = Rect::around(landmarks.iter().map(|&spot| spreading.apply(spot))).grown(margin);
        let size = Spot::new(bounds.size().x.max(LEAST_WIDTH).ceil(), bounds.size().y.max(LEAST_HEIGHT).ceil());
        Self { mercator, squeezing, scale, spreading, origin: Rect::centred(bounds.centre(), size).min, size }
    }

    pub fn apply(&self, spot: Spot) -> Spot {
        self.spreading.apply(self.scaled(spot)) - self.origin
    }

    /// The inverse of [`Self::apply`] on an open table, which is only scaled and moved.
    pub fn undo_on_table(&self, spot: Spot) -> Spot {
        flatten((spot + self.origin) * self.scale.recip(), false)
    }

    /// Without the spreading: quick, and near enough to tell what is far off the board.
    pub fn roughly(&self, spot: Spot) -> Spot {
        self.scaled(spot) - self.origin
    }

    fn scaled(&self, spot: Spot) -> Spot {
        self.squeezing.apply(flatten(spot, self.mercator)) * self.scale
    }

    pub fn length(&self, length: i32) -> i32 {
        (f64::from(length) * self.scale).round().max(1.0) as i32
    }

    /// From a hex's centre to a corner.
    pub fn hex_radius(&self) -> i32 {
        (HEX_PITCH * self.scale / 3_f64.sqrt()).round().max(1.0) as i32
    }

    /// From a hex's centre to that of its neighbour down and to the right.
    pub fn hex_steps(&self) -> Spot {
        Spot::new(HEX_PITCH / 2.0, ROW_PITCH) * self.scale
    }

    pub fn is_of_globe(&self) -> bool {
        self.mercator
    }

    pub fn frame(&self) -> Rect {
        Rect { min: Spot::default(), max: self.size }
    }
}

fn flatten(spot: Spot, mercator: bool) -> Spot {
    let stretched = |latitude: f64| latitude.clamp(-85.0, 85.0).to_radians().tan().asinh().to_degrees();
    Spot::new(spot.x, if mercator { -stretched(spot.y / DEGREE) * DEGREE } else { -spot.y })
}

/// Sizes a board so that its lettering can be read with the whole of it on a desktop screen.
fn scale_and_margin(layout: Layout, span: Spot) -> (f64, f64) {
    let longest = span.x.max(span.y).max(1.0);
    match layout {
        Layout::Map => ((1650.0 / longest).min((2.4e6 / (span.x * span.y)).sqrt()).min(400.0 / DEGREE), 90.0),
        Layout::PointedHexes => ((3000.0 / longest).min(0.72), 64.0),
        Layout::Table => (1500.0 / longest, 28.0),
    }
}
