//! Overlays. They lie beneath places, names and counters, so they hide none and take none of their clicks.

use rustc_hash::FxHashSet;

use super::{
    course::Course,
    ground, moved,
    palette::{Livery, PAPER},
    tooltips,
};
use crate::{
    drawing::{
        Drawn,
        geometry::{Spot, edges},
        overlays::{Overlay, OverlayShape},
    },
    engine::{
        board::{Layout, Point},
        overlay::OverlayKind,
    },
};

pub const ARROWHEAD: f64 = 13.0;
pub const LETTER: Spot = Spot::new(18.0, 13.0);
pub const SAMPLE_WIDTH: f64 = 44.0;
/// Of the ring that marks a spot: wide enough to show round a fort or a counter.
const RING: f64 = 21.0;

/// An overlay as it is set on this page.
pub struct Tracing<'a> {
    pub overlay: &'a Overlay,
    pub livery: Livery,
    /// An arrow's stops short of whatever stands at its end.
    pub course: Course,
    /// Where a courier's letter lies.
    pub letter: Option<Spot>,
}

impl<'a> Tracing<'a> {
    pub fn new(drawn: &Drawn, overlay: &'a Overlay) -> Self {
        let course = match (overlay.shape, overlay.kind, drawn.layout) {
            (OverlayShape::Outline, ..) => Course::through(&[]),
            (_, OverlayKind::LastMove, Layout::Map) => Course::hopping(&overlay.points),
            _ => Course::through(&overlay.points),
        };
        Self { overlay, livery: Livery::of(drawn, overlay.seat), course, letter: None }
    }

    pub fn is_arrow(&self) -> bool {
        self.overlay.shape == OverlayShape::Line
            && matches!(self.overlay.kind, OverlayKind::LastMove | OverlayKind::Courier)
    }

    /// Whether it is a wash of colour, which belongs beneath the routes.
    pub fn is_wash(&self) -> bool {
        self.overlay.shape == OverlayShape::Outline || self.overlay.kind == OverlayKind::SupplyLine
    }

    pub fn markup(&self) -> String {
        let Overlay { kind, label, .. } = self.overlay;
        format!(
            "<g data-overlay=\"{}\"><title>{}</title>{}</g>\n",
            look(*kind).hook,
            tooltips::printed(label),
            self.figure()
        )
    }

    fn figure(&self) -> String {
        let (Overlay { kind, shape, points, .. }, colour) = (self.overlay, self.livery.ink());
        // The two sides' rings differ in size, so that both show at one place.
        let radius = if self.livery == Livery::Red { RING + 4.0 } else { RING };
        let end = self.course.end();
        let figure = match (shape, kind) {
            (OverlayShape::Outline, _) => outline(*kind, colour, points),
            (OverlayShape::Spot, OverlayKind::Courier) => String::new(),
            (OverlayShape::Spot, _) => moved(end, &ring(*kind, colour, radius)),
            (OverlayShape::Line, OverlayKind::Objective) => {
                stroke(*kind, colour, &self.course.shortened(radius).path()) + &moved(end, &ring(*kind, colour, radius))
            }
            (OverlayShape::Line, _) if self.is_arrow() => arrow(*kind, colour, &self.course),
            (OverlayShape::Line, _) => stroke(*kind, colour, &self.course.path()),
        };
        figure + &self.letter.map(|spot| moved(spot, &letter(colour))).unwrap_or_default()
    }
}

pub fn name(kind: OverlayKind) -> &'static str {
    look(kind).name
}

/// For the legend, about the origin.
pub fn sample(kind: OverlayKind, shape: OverlayShape) -> String {
    let colour = Livery::Neutral.ink();
    let course = Course::through(&[Point { x: -17, y: 0 }, Point { x: 18, y: 0 }]);
    match (kind, shape) {
        (_, OverlayShape::Outline) => {
            outline(kind, colour, &[(-16, -10), (16, -10), (16, 10), (-16, 10)].map(|(x, y)| Point { x, y }))
        }
        (OverlayKind::Courier, _) => stroke(kind, colour, &course.path()) + &letter(colour),
        (OverlayKind::Objective, _) | (_, OverlayShape::Spot) => ring(kind, colour, 10.0),
        (OverlayKind::LastMove, _) => arrow(kind, colour, &course),
        _ => stroke(kind, colour, &course.path()),
    }
}

struct Look {
    name: &'static str,
    hook: &'static str,
    width: f64,
    dashes: &'static str,
    opacity: f64,
    /// The opacity of an outline's fill.
    tint: f64,
}

/// Each kind has its own dashes or width, since its colour is its side's.
fn look(kind: OverlayKind) -> Look {
    let (name, hook, width, dashes, opacity, tint) = match kind {
        OverlayKind::Area => ("Area", "area", 2.0, "none", 0.4, 0.08),
        OverlayKind::SupplyLine => ("Supply line", "supply_line", 11.0, "none", 0.2, 0.05),
        OverlayKind::Courier => ("Courier", "courier", 1.6, "3 4", 0.9, 0.05),
        OverlayKind::Objective => ("Objective", "objective", 2.0, "11 5 .1 5", 0.75, 0.1),
        OverlayKind::Range => ("Range", "range", 1.4, "7 6", 0.65, 0.035),
        OverlayKind::LastMove => ("Last move", "last_move", 3.0, "none", 0.8, 0.05),
    };
    Look { name, hook, width, dashes, opacity, tint }
}

fn stroke(kind: OverlayKind, colour: &str, path: &str) -> String {
    let Look { width, dashes, opacity, .. } = look(kind);
    format!(
        r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}" stroke-opacity="{opacity}" stroke-linecap="round"/>"#
    )
}

/// The tint lets the pointer through to the terrain beneath.
fn outline(kind: OverlayKind, colour: &str, points: &[Point]) -> String {
    let (corners, tint) = (ground::listed(points), look(kind).tint);
    format!(r#"<polygon points="{corners}" fill="{colour}" fill-opacity="{tint}" pointer-events="none"/>"#)
        + &stroke(kind, colour, &border(points))
}

/// An outline's sides, but for those that only lead to a hole and back.
fn border(points: &[Point]) -> String {
    let sides: FxHashSet<_> = edges(points).map(|(from, to)| (from.x, from.y, to.x, to.y)).collect();
    let (mut path, mut pen) = (String::new(), None);
    for (from, to) in edges(points).filter(|(from, to)| !sides.contains(&(to.x, to.y, from.x, from.y))) {
        if pen.replace(to) != Some(from) {
            path += &format!("M{}", Spot::from(from));
        }
        path += &format!("L{}", Spot::from(to));
    }
    path
}

/// About the origin. An objective's is a gunsight.
fn ring(kind: OverlayKind, colour: &str, radius: f64) -> String {
    let (circle, across) = (format!("M-{radius},0"), 2.0 * radius);
    let circle = format!("{circle}a{radius},{radius} 0 1 0 {across},0a{radius},{radius} 0 1 0 -{across},0");
    if kind != OverlayKind::Objective {
        return stroke(kind, colour, &circle);
    }
    let tick = |bearing| format!("M{}L{}", Spot::polar(radius - 4.0, bearing), Spot::polar(radius + 6.0, bearing));
    let ticks = [45.0, 135.0, 225.0, 315.0].map(tick).concat();
    format!(r#"<path d="{circle}{ticks}" fill="none" stroke="{colour}" stroke-width="2" stroke-opacity=".8"/>"#)
}

fn arrow(kind: OverlayKind, colour: &str, course: &Course) -> String {
    let length = if kind == OverlayKind::LastMove { ARROWHEAD } else { ARROWHEAD * 0.7 };
    let (tip, shaft) = (course.end(), course.shortened(length * 0.8));
    let back = (shaft.end() - tip).unit() * length;
    let barb = back.quarter_turn() * 0.48;
    let head = format!("M{tip}L{}L{}L{}Z", tip + back + barb, tip + back * 0.8, tip + back - barb);
    stroke(kind, colour, &shaft.path())
        + &format!(r#"<path d="{head}" fill="{colour}" stroke="{PAPER}" stroke-width=".6"/>"#)
}

fn letter(colour: &str) -> String {
    format!(r#"<path d="M-8,-5.5H8V5.5H-8ZL0,1.5L8,-5.5" fill="{PAPER}" stroke="{colour}" stroke-width="1.4"/>"#)
}
