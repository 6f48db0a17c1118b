//! Land, water, terrain and the hex grid.

use std::collections::BTreeSet;

use super::{
    palette::{LAND, PAPER, SHORE, WATER},
    text::Text,
};
use crate::{
    drawing::{Drawn, geometry::Spot},
    engine::board::{Area, Layout, Point, Shape, Terrain},
};

/// The radius of the terrain shown round a place on a point map.
const PATCH: i32 = 22;
const TABLE_EDGE: &str = "#b3a78c";

pub fn layer(drawn: &Drawn) -> String {
    let Drawn { width, height, .. } = drawn;
    let backdrop = if drawn.layout == Layout::Map { LAND } else { PAPER };
    let patterns: String = terrains(drawn).into_iter().map(pattern).collect();
    let mut layer = format!(r#"<defs>{patterns}</defs><rect width="{width}" height="{height}" fill="{backdrop}"/>"#);
    let (table, features) = drawn.areas.split_at(usize::from(drawn.layout == Layout::Table).min(drawn.areas.len()));
    layer += &areas(table);
    for run in features.chunk_by(|one, other| one.terrain == other.terrain) {
        layer += &areas(run);
    }
    let hex = hex(drawn);
    for place in &drawn.places {
        let (centre, fill) = (Spot::from(place.point), paint(place.terrain));
        if let Some(hex) = &hex {
            layer += &format!(
                r##"<g transform="translate({centre})" fill="{fill}" stroke="#6b6248" stroke-opacity=".45">{hex}</g>"##
            );
        } else if !matches!(place.terrain, Terrain::Clear | Terrain::Water) {
            layer += &format!(r#"<circle cx="{}" cy="{}" r="{PATCH}" fill="{fill}"/>"#, centre.x, centre.y);
        }
    }
    layer + &hex_numbers(drawn).unwrap_or_default()
}

/// Hides what overhangs a table.
pub fn mat(drawn: &Drawn) -> Option<String> {
    let (Drawn { width, height, .. }, edge) = (drawn, listed(table_edge(drawn)?));
    Some(format!(
        r#"<path d="M0,0H{width}V{height}H0ZM{edge}Z" fill="{PAPER}" fill-rule="evenodd"/><polygon points="{edge}" fill="none" stroke="{TABLE_EDGE}" stroke-width="2"/>"#
    ))
}

/// Faint, at the top of each hex of land, as on a printed map.
fn hex_numbers(drawn: &Drawn) -> Option<String> {
    let radius = drawn.hex_radius?;
    let numbered =
        drawn.places.iter().filter(|place| place.terrain != Terrain::Water && place.id.as_str().parse::<u16>().is_ok());
    let numbers: String = numbered
        .map(|place| {
            format!(
                r#"<text x="{}" y="{}">{}</text>"#,
                place.point.x,
                place.point.y - radius / 2,
                Text(place.id.as_str())
            )
        })
        .collect();
    let size = radius * 3 / 10;
    Some(format!(
        r##"<g font-size="{size}" text-anchor="middle" fill="#6b6248" opacity=".7" aria-hidden="true">{numbers}</g>"##
    ))
}

pub fn table_edge(drawn: &Drawn) -> Option<&[Point]> {
    match (drawn.layout, &drawn.areas.first()?.shape) {
        (Layout::Table, Shape::Polygon { points }) => Some(points),
        _ => None,
    }
}

/// One hex about the origin, if the board has them.
pub fn hex(drawn: &Drawn) -> Option<String> {
    let radius = f64::from(drawn.hex_radius?);
    let corners = (0..6).map(|corner| Spot::polar(radius, 30.0 + 60.0 * f64::from(corner)).to_string());
    Some(format!(r#"<polygon points="{}"/>"#, corners.collect::<Vec<_>>().join(" ")))
}

/// The kinds of ground that can be seen.
pub fn terrains(drawn: &Drawn) -> BTreeSet<Terrain> {
    drawn.areas.iter().map(|area| area.terrain).chain(drawn.places.iter().map(|place| place.terrain)).collect()
}

/// All the edges go beneath all the fills, so that areas which touch join without a seam.
fn areas(run: &[Area]) -> String {
    let mut markup = String::new();
    for is_edge in [true, false] {
        for area in run {
            let Look { edge, .. } = look(area.terrain);
            let (paint, outset) = if is_edge { (edge.into(), 2) } else { (paint(area.terrain), 0) };
            let hook = area.id.filter(|_| !is_edge).map(|id| format!(r#" data-area="{}""#, Text(id.as_str())));
            let hook = hook.unwrap_or_default();
            let solid = format!(r#"fill="{paint}" stroke="{paint}" stroke-width="{}"{hook}"#, outset + 1);
            markup += &match &area.shape {
                Shape::Polygon { points } => format!(r#"<polygon points="{}" {solid}/>"#, listed(points)),
                Shape::Circle { centre: Point { x, y }, radius } => {
                    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {solid}/>"#)
                }
                Shape::Band { points, width } => format!(
                    r#"<polyline points="{}" fill="none" stroke="{paint}" stroke-width="{}" stroke-linecap="round"{hook}/>"#,
                    listed(points),
                    width.saturating_add(outset - 1)
                ),
            };
        }
    }
    markup
}

pub fn listed(points: &[Point]) -> String {
    points.iter().map(|Point { x, y }| format!("{x},{y} ")).collect()
}

struct Look {
    name: &'static str,
    fill: &'static str,
    edge: &'static str,
    /// A small sign, repeated, so that the colour is not the only cue.
    sign: Option<&'static str>,
}

fn look(terrain: Terrain) -> Look {
    let (name, fill, edge, sign) = match terrain {
        Terrain::Clear => ("Clear", LAND, "#a8a98f", None),
        Terrain::Woods => ("Woods", "#cfdab2", "#9db37f", Some("m0,4v-2m-3,0l3,-7l3,7z")),
        Terrain::Hill => ("Hill", "#e3d0a4", "#bda26b", Some("m-5,2q5,-8 10,0")),
        Terrain::Mountain => ("Mountain", "#d3c3ac", "#9c8769", Some("m-6,4l4,-8l3,5l2,-3l3,6")),
        Terrain::Swamp => ("Swamp", "#cddfd2", "#82a99a", Some("m-5,3h10m-5,0v-6m-2,6l-2,-4m6,4l2,-4")),
        Terrain::Water => ("Water", WATER, SHORE, None),
        Terrain::Enclosure => ("Enclosure", "#e6d9c3", "#8a7355", Some("m-2,-2h4v4h-4z")),
    };
    Look { name, fill, edge, sign }
}

pub fn name(terrain: Terrain) -> &'static str {
    look(terrain).name
}

/// A value for `fill` or `stroke`.
pub fn paint(terrain: Terrain) -> String {
    let Look { name, fill, sign, .. } = look(terrain);
    sign.map_or_else(|| fill.into(), |_| format!("url(#terrain-{name})"))
}

/// Every picture defines these alike, so two on one page can share the ids.
fn pattern(terrain: Terrain) -> String {
    let Look { name, fill, edge, sign: Some(sign) } = look(terrain) else { return String::new() };
    format!(
        r#"<pattern id="terrain-{name}" width="28" height="28" patternUnits="userSpaceOnUse"><rect width="28" height="28" fill="{fill}"/><path d="M7,7{sign}M21,21{sign}" fill="none" stroke="{edge}"/></pattern>"#
    )
}
