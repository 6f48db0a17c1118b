//! Routes and hexsides.

use std::collections::{BTreeMap, BTreeSet};

use super::palette::{SHORE, WATER_INK};
use crate::{
    drawing::{Drawn, geometry::Spot},
    engine::board::LinkKind,
};

/// Between routes that join the same two places.
const LANE: f64 = 5.0;

pub struct Line {
    pub from: Spot,
    pub to: Spot,
    kind: LinkKind,
}

pub fn layer(drawn: &Drawn) -> String {
    let mut paths: BTreeMap<LinkKind, String> = BTreeMap::new();
    for Line { from, to, kind } in lines(drawn) {
        paths.entry(kind).or_default().push_str(&format!("M{from}L{to}"));
    }
    paths.iter().rev().map(|(&kind, path)| stroke(kind, path)).collect()
}

pub fn lines(drawn: &Drawn) -> Vec<Line> {
    let mut pairs: BTreeMap<_, BTreeSet<LinkKind>> = BTreeMap::new();
    for link in &drawn.links {
        pairs.entry((link.from.min(link.to), link.from.max(link.to))).or_default().insert(link.kind);
    }
    let points = drawn.place_points();
    let mut lines = Vec::new();
    for ((from, to), kinds) in pairs {
        let (Some(&from), Some(&to)) = (points.get(&from), points.get(&to)) else { continue };
        let (from, to) = (Spot::from(from), Spot::from(to));
        let across = (to - from).unit().quarter_turn();
        let (hexsides, routes): (Vec<LinkKind>, Vec<LinkKind>) =
            kinds.into_iter().partition(|kind| matches!(kind, LinkKind::RiverHexside | LinkKind::LakeHexside));
        let (middle, half_side) = (from.towards(to, 0.5), across * (f64::from(drawn.hex_radius.unwrap_or(40)) / 2.0));
        lines.extend(hexsides.into_iter().map(|kind| Line { from: middle - half_side, to: middle + half_side, kind }));
        for (lane, &kind) in routes.iter().enumerate() {
            let aside = across * (LANE * (lane as f64 - (routes.len() - 1) as f64 / 2.0));
            lines.push(Line { from: from + aside, to: to + aside, kind });
        }
    }
    lines
}

/// Each kind has its own dashes or width as well as its colour.
pub fn stroke(kind: LinkKind, path: &str) -> String {
    let (colour, width, dashes) = match kind {
        LinkKind::Road => ("#8a6a43", 3.0, "none"),
        LinkKind::Trail => ("#8a6a43", 1.8, "5 5"),
        LinkKind::Crossing => ("#5b4a6b", 2.2, "9 5 .1 5"),
        LinkKind::Waterway => ("#3b86b0", 1.8, "none"),
        LinkKind::Sailing => (WATER_INK, 2.4, ".1 6"),
        LinkKind::RiverHexside => ("#5c9fc4", 5.0, "none"),
        LinkKind::LakeHexside => (SHORE, 13.0, "none"),
    };
    format!(
        r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}" stroke-linecap="round"/>"#
    )
}

pub fn name(kind: LinkKind) -> &'static str {
    match kind {
        LinkKind::Road => "Road",
        LinkKind::Trail => "Trail",
        LinkKind::Crossing => "Crossing",
        LinkKind::Waterway => "Waterway",
        LinkKind::Sailing => "Sailing route",
        LinkKind::RiverHexside => "River",
        LinkKind::LakeHexside => "Lake",
    }
}
