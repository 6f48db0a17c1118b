//! Towns, forts and points.

use rustc_hash::FxHashMap;

use super::{
    ground,
    labels::{self, Label, Lettering},
    marks, moved,
    palette::{INK, Livery, PAPER},
    text::Text,
    tooltips,
};
use crate::{
    drawing::{Drawn, geometry::Spot},
    engine::{
        Id,
        board::{Mark, Place, PlaceKind},
    },
};

/// How far a siege ring or a battle's burst reaches past the symbol.
const SURROUND: f64 = 8.0;
/// Where badges are pinned, in degrees clockwise from east.
const BADGE_BEARINGS: [f64; 4] = [45.0, 135.0, 315.0, 225.0];

pub fn layer(drawn: &Drawn, labels: &FxHashMap<Id, Label>) -> String {
    let group = |place: &Place| {
        // The unseen shape gives a pointer something to hit.
        let target = ground::hex(drawn).unwrap_or_else(|| r#"<circle r="18"/>"#.into());
        format!(
            "<g data-place=\"{}\"><title>{}</title><g transform=\"translate({})\"><g fill-opacity=\"0\">{target}</g>{}</g>{}</g>\n",
            Text(place.id.as_str()),
            tooltips::of_place(drawn, place),
            Spot::from(place.point),
            emblem(drawn, place),
            labels.get(&place.id).map(Label::markup).unwrap_or_default()
        )
    };
    drawn.places.iter().map(group).collect()
}

/// The radius that counters and names must keep out of. A plain hex has none.
pub fn clearance(drawn: &Drawn, place: &Place) -> f64 {
    if place.marks.iter().any(|&mark| marks::is_surround(mark)) {
        radius(place) + SURROUND
    } else if has_symbol(drawn, place) || !place.marks.is_empty() {
        radius(place) + 1.0
    } else {
        0.0
    }
}

/// Each badge, and where it is pinned from the place's centre.
pub fn badges(place: &Place) -> impl Iterator<Item = (Mark, Spot)> {
    let pins = BADGE_BEARINGS.map(|bearing| Spot::polar(radius(place) + 3.0, bearing));
    place.marks.iter().copied().filter(|&mark| !marks::is_surround(mark)).zip(pins)
}

pub fn has_symbol(drawn: &Drawn, place: &Place) -> bool {
    let is_open = matches!(place.kind, PlaceKind::Point | PlaceKind::Water) && place.value.is_none();
    !(is_open && drawn.hex_radius.is_some())
}

pub fn lettering(place: &Place) -> Lettering {
    match place.kind {
        PlaceKind::City | PlaceKind::Fort => labels::MAJOR,
        PlaceKind::Water => labels::AFLOAT,
        PlaceKind::Point | PlaceKind::Town | PlaceKind::Village => labels::MINOR,
    }
}

pub fn name(kind: PlaceKind) -> &'static str {
    match kind {
        PlaceKind::Point => "Waypoint",
        PlaceKind::Town => "Town",
        PlaceKind::City => "City",
        PlaceKind::Fort => "Fort",
        PlaceKind::Village => "Native town",
        PlaceKind::Water => "Open water",
    }
}

/// A place's symbol about the origin, with its worth written inside.
pub fn symbol(kind: PlaceKind, livery: Livery, value: Option<i32>) -> String {
    let outline = match kind {
        PlaceKind::Point | PlaceKind::Town => "M-10,0a10,10 0 1 0 20,0a10,10 0 1 0 -20,0Z",
        PlaceKind::City => "M-9,-9H9V9H-9Z",
        PlaceKind::Fort => {
            "M-10,-10L-4,-8.5V-7H4V-8.5L10,-10L8.5,-4H7V4H8.5L10,10L4,8.5V7H-4V8.5L-10,10L-8.5,4H-7V-4H-8.5Z"
        }
        PlaceKind::Village => "M-10,8V1C-10,-12 10,-12 10,1V8Z",
        PlaceKind::Water => "M0,-11L11,0L0,11L-11,0Z",
    };
    let (scale, fill) = (symbol_radius(kind, value) / 10.0, livery.fill());
    let stroked = |colour: &str, width: f64| {
        format!(
            r#"<path d="{outline}" transform="scale({scale})" fill="{fill}" stroke="{colour}" stroke-width="{:.1}"/>"#,
            width / scale
        )
    };
    let shape = match livery {
        Livery::Red => stroked(fill, 4.4) + &stroked(PAPER, 1.4),
        Livery::Blue | Livery::Neutral => stroked(INK, 1.3),
    };
    let worth = value.map(|value| {
        let size = if (0..100).contains(&value) { 12 } else { 8 };
        let (colour, figure) = (livery.lettering(), super::counters::abridged(value.into()));
        format!(r#"<text y="{}" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{colour}">{figure}</text>"#, size / 3)
    });
    shape + &worth.unwrap_or_default()
}

fn emblem(drawn: &Drawn, place: &Place) -> String {
    let surrounds = place.marks.iter().filter(|&&mark| marks::is_surround(mark));
    let mut emblem: String = surrounds.map(|&mark| marks::surround(mark, radius(place) + SURROUND)).collect();
    if has_symbol(drawn, place) {
        emblem += &symbol(place.kind, Livery::of(drawn, place.owner), place.value);
    }
    for (mark, pin) in badges(place) {
        emblem += &moved(pin, &marks::badge(mark));
    }
    emblem
}

fn radius(place: &Place) -> f64 {
    symbol_radius(place.kind, place.value) + 1.0
}

fn symbol_radius(kind: PlaceKind, value: Option<i32>) -> f64 {
    match kind {
        PlaceKind::Fort => 13.0,
        PlaceKind::City => 11.0,
        _ if value.is_some() => 10.0,
        PlaceKind::Village => 9.0,
        PlaceKind::Town | PlaceKind::Water => 7.0,
        PlaceKind::Point => 5.0,
    }
}
