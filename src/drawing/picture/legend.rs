//! A key to what is on this board, and to nothing else.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    counters,
    font::Font,
    ground, marks, moved, overlays,
    palette::{FAINT_INK, Livery},
    panel::Panel,
    places, routes,
};
use crate::{
    drawing::{Drawn, geometry::Spot},
    engine::board::{Layout, Mark, PieceKind, PlaceKind},
};

const WORDS: Font = Font::plain(14.0);
const FOOTNOTE: Font = Font::plain(12.0);
const ROW_HEIGHT: f64 = 36.0;
const SWATCH: Spot = Spot::new(22.0, 22.0);

struct Entry {
    /// Drawn about the origin.
    sample: String,
    sample_width: f64,
    words: &'static str,
}

pub fn panel(drawn: &Drawn) -> Panel {
    let mut panel = Panel::new(drawn);
    panel.end_row(14.0);
    let forces = [sides(drawn), pieces(drawn), conditions(drawn)];
    let map = [sites(drawn), links(drawn), terrains(drawn)];
    for section in [forces.into_iter().flatten().collect(), map.into_iter().flatten().collect(), tracings(drawn)] {
        for Entry { sample, sample_width, words } in section {
            let size = Spot::new(sample_width + 7.0 + WORDS.width(words), ROW_HEIGHT);
            let words = WORDS.held(format_args!(r#"x="{}" y="5" {WORDS}"#, sample_width / 2.0 + 7.0), words);
            panel.set(&moved(Spot::new(sample_width, ROW_HEIGHT) * 0.5, &(sample + &words)), size, 22.0);
        }
        panel.end_row(0.0);
    }
    panel.end_row(6.0);
    panel.write(&footnote(drawn), FOOTNOTE, FAINT_INK, 3);
    panel.end_row(14.0);
    panel
}

fn entry(sample: String, sample_width: f64, words: &'static str) -> Entry {
    Entry { sample, sample_width, words }
}

fn sides(drawn: &Drawn) -> Vec<Entry> {
    let holds_places = drawn.places.iter().any(|place| place.owner.is_some());
    let side = |(seat, name)| {
        let livery = Livery::of(drawn, Some(seat));
        let counter = counters::blank(livery, SWATCH);
        if !holds_places {
            return entry(counter, SWATCH.x, name);
        }
        let place = places::symbol(PlaceKind::Town, livery, None);
        entry(moved(Spot::new(-11.0, 0.0), &counter) + &moved(Spot::new(13.0, 0.0), &place), 44.0, name)
    };
    drawn.sides.map(side).into()
}

fn pieces(drawn: &Drawn) -> Vec<Entry> {
    let kinds: BTreeSet<PieceKind> = drawn.pieces.iter().map(|piece| piece.kind).collect();
    kinds
        .into_iter()
        .map(|kind| entry(counters::figure(kind, Livery::Neutral), SWATCH.x, counters::name(kind)))
        .collect()
}

fn conditions(drawn: &Drawn) -> Vec<Entry> {
    let of_places: BTreeSet<Mark> = drawn.places.iter().flat_map(|place| place.marks.iter().copied()).collect();
    let of_pieces: BTreeSet<Mark> = drawn.pieces.iter().flat_map(|piece| piece.marks.iter().copied()).collect();
    let condition = |&mark: &Mark| {
        let on_place = || if marks::is_surround(mark) { marks::surround(mark, 12.0) } else { marks::badge(mark) };
        let on_piece = || if mark == Mark::Active { counters::glow(Spot::new(14.0, 14.0)) } else { marks::badge(mark) };
        match (of_places.contains(&mark).then(on_place), of_pieces.contains(&mark).then(on_piece)) {
            (Some(one), Some(other)) if one != other => entry(
                moved(Spot::new(-11.0, 0.0), &one) + &moved(Spot::new(12.0, 0.0), &other),
                46.0,
                marks::name(mark),
            ),
            (one, other) => entry(one.or(other).unwrap_or_default(), SWATCH.x, marks::name(mark)),
        }
    };
    of_places.union(&of_pieces).map(condition).collect()
}

fn sites(drawn: &Drawn) -> Vec<Entry> {
    let shown = drawn.places.iter().filter(|place| places::has_symbol(drawn, place));
    let kinds: BTreeSet<PlaceKind> = shown.map(|place| place.kind).collect();
    kinds
        .into_iter()
        .map(|kind| entry(places::symbol(kind, Livery::Neutral, None), SWATCH.x, places::name(kind)))
        .collect()
}

fn links(drawn: &Drawn) -> Vec<Entry> {
    let kinds: BTreeSet<_> = drawn.links.iter().map(|link| link.kind).collect();
    kinds.into_iter().map(|kind| entry(routes::stroke(kind, "M-15,0H15"), 38.0, routes::name(kind))).collect()
}

fn terrains(drawn: &Drawn) -> Vec<Entry> {
    let swatch = |terrain| {
        let paint = ground::paint(terrain);
        format!(
            r#"<rect x="-14" y="-14" width="28" height="28" rx="3" fill="{paint}" stroke="{FAINT_INK}" stroke-width=".5"/>"#
        )
    };
    ground::terrains(drawn).into_iter().map(|terrain| entry(swatch(terrain), 28.0, ground::name(terrain))).collect()
}

fn tracings(drawn: &Drawn) -> Vec<Entry> {
    let mut kinds: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for overlay in &drawn.overlays {
        kinds.entry(overlay.kind).or_default().insert(overlay.shape);
    }
    let of_kind = |(kind, shapes): (_, BTreeSet<_>)| {
        let samples: BTreeSet<String> = shapes.into_iter().map(|shape| overlays::sample(kind, shape)).collect();
        let (pitch, count) = (overlays::SAMPLE_WIDTH, samples.len() as f64);
        let in_row = |(index, sample): (usize, &String)| {
            moved(Spot::new(pitch * (index as f64 - (count - 1.0) / 2.0), 0.0), sample)
        };
        entry(samples.iter().enumerate().map(in_row).collect(), pitch * count, overlays::name(kind))
    };
    kinds.into_iter().map(of_kind).collect()
}

fn footnote(drawn: &Drawn) -> String {
    let notes = [
        (
            drawn.pieces.iter().any(|piece| piece.place.is_some()),
            "A counter shows total strength, or how many leaders.",
        ),
        (drawn.layout == Layout::Table, "A figure with no room on its own point is tied to it by a line."),
        (drawn.places.iter().any(|place| place.value.is_some()), "A number in a place is its worth."),
        (drawn.overlays.iter().any(|overlay| overlay.seat.is_some()), "Lines and outlines are in their side's colour."),
        (
            drawn.layout == Layout::Map && !drawn.areas.is_empty(),
            "Shores and rivers are from Natural Earth, not to scale.",
        ),
    ];
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect::<Vec<_>>().join(" ")
}
