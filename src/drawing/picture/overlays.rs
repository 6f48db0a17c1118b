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
/// Wide enough to show round a fort or a counter.
const RING: f64 = 21.0;
/// With more of one side's ranges than this, their borders fade and leave the tint to show their reach.
const MOST_CLEAR_RANGES: usize = 3;
const TANGLE_OPACITY: f64 = 0.15;

/// An overlay as it is set on this page.
pub struct Tracing<'a> {
    pub overlay: &'a Overlay,
    pub livery: Livery,
    /// An arrow's stops short of whatever stands at its end.
    pub course: Course,
    /// Where a courier's letter lies.
    pub letter: Option<Spot>,
    /// Of the ring that marks a spot.
    radius: f64,
}

impl<'a> Tracing<'a> {
    pub fn new(drawn: &Drawn, overlay: &'a Overlay) -> Self {
        let course = match (overlay.shape, overlay.kind, drawn.layout) {
            (OverlayShape::Outline, ..) => Course::through(&[]),
            (_, OverlayKind::LastMove, Layout::Map) => Course::hopping(&overlay.points),
            _ => Course::through(&overlay.points),
        };
        let livery = Livery::of(drawn, overlay.seat);
        // The two sides' rings differ in size, so that both show at one place.
        let radius = drawn.hex_radius.map_or(RING, |hex| (f64::from(hex) * 0.7).round())
            + if livery == Livery::Red { 4.0 } else { 0.0 };
        Self { overlay, livery, course, letter: None, radius }
    }

    pub fn is_arrow(&self) -> bool {
        self.overlay.shape == OverlayShape::Line
            && matches!(self.overlay.kind, OverlayKind::LastMove | OverlayKind::Courier)
    }

    /// Whether it is a wash of colour, which belongs beneath the other overlays.
    pub fn is_wash(&self) -> bool {
        self.overlay.shape == OverlayShape::Outline || self.overlay.kind == OverlayKind::SupplyLine
    }

    fn markup(&self) -> String {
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
        let (end, radius) = (self.course.end(), self.radius);
        let figure = match (shape, kind) {
            (OverlayShape::Outline, _) => stroke(*kind, colour, &border(points)),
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

/// Those of one kind and side fade as one, so that they grow no darker where they overlap.
pub fn layer(mut tracings: Vec<&Tracing>) -> String {
    let family = |tracing: &&Tracing| (tracing.overlay.kind, tracing.livery);
    tracings.sort_by_key(family);
    let markup = |alike: &[&Tracing]| {
        let (kind, livery) = family(&alike[0]);
        let outlines = || alike.iter().map(|tracing| tracing.overlay).filter(|one| one.shape == OverlayShape::Outline);
        let tints: String = outlines().map(|outline| tint(livery.ink(), &outline.points)).collect();
        let is_tangle = kind == OverlayKind::Range
            && outlines().map(|outline| &outline.label).collect::<FxHashSet<_>>().len() > MOST_CLEAR_RANGES;
        let opacity = if is_tangle { TANGLE_OPACITY } else { look(kind).opacity };
        faded(look(kind).tint, &tints)
            + &faded(opacity, &alike.iter().map(|tracing| tracing.markup()).collect::<String>())
    };
    tracings.chunk_by(|one, other| family(one) == family(other)).map(markup).collect()
}

pub fn name(kind: OverlayKind) -> &'static str {
    look(kind).name
}

/// For the legend, about the origin.
pub fn sample(kind: OverlayKind, shape: OverlayShape) -> String {
    let colour = Livery::Neutral.ink();
    let course = Course::through(&[Point { x: -17, y: 0 }, Point { x: 18, y: 0 }]);
    let corners = [(-16, -10), (16, -10), (16, 10), (-16, 10)].map(|(x, y)| Point { x, y });
    let figure = match (kind, shape) {
        (_, OverlayShape::Outline) => stroke(kind, colour, &border(&corners)),
        (OverlayKind::Courier, _) => stroke(kind, colour, &course.path()) + &letter(colour),
        (OverlayKind::Objective, _) | (_, OverlayShape::Spot) => ring(kind, colour, 10.0),
        (OverlayKind::LastMove, _) => arrow(kind, colour, &course),
        _ => stroke(kind, colour, &course.path()),
    };
    let tint = if shape == OverlayShape::Outline { tint(colour, &corners) } else { String::new() };
    faded(look(kind).tint, &tint) + &faded(look(kind).opacity, &figure)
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
        OverlayKind::SupplyLine => ("Supply line", "supply_line", 11.0, "none", 0.24, 0.05),
        OverlayKind::Courier => ("Courier", "courier", 1.6, "3 4", 0.9, 0.05),
        OverlayKind::Objective => ("Objective", "objective", 2.0, "11 5 .1 5", 0.6, 0.1),
        OverlayKind::Range => ("Range", "range", 2.2, "7 6", 0.75, 0.1),
        OverlayKind::LastMove => ("Last move", "last_move", 3.0, "none", 0.9, 0.05),
    };
    Look { name, hook, width, dashes, opacity, tint }
}

fn stroke(kind: OverlayKind, colour: &str, path: &str) -> String {
    let Look { width, dashes, .. } = look(kind);
    format!(
        r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}" stroke-linecap="round"/>"#
    )
}

/// It lets the pointer through to the terrain beneath.
fn tint(colour: &str, points: &[Point]) -> String {
    format!(r#"<polygon points="{}" fill="{colour}" pointer-events="none"/>"#, ground::listed(points))
}

fn faded(opacity: f64, content: &str) -> String {
    if content.is_empty() { String::new() } else { format!(r#"<g opacity="{opacity}">{content}</g>"#) }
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
    format!(r#"<path d="{circle}{ticks}" fill="none" stroke="{colour}" stroke-width="2"/>"#)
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
