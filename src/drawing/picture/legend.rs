//! A key to what is on this board, and to nothing else.

use std::collections::BTreeSet;

use super::{
    Flow, Panel, counters, ground, marks, moved,
    palette::{FAINT_INK, Livery},
    places, routes,
    text::Font,
};
use crate::{
    drawing::{Drawn, geometry::Spot},
    engine::board::{Layout, Mark, PieceKind, PlaceKind},
};

const WORDS: Font = Font::plain(14.0);
const ROW_HEIGHT: f64 = 36.0;
const SWATCH: Spot = Spot::new(22.0, 22.0);

struct Entry {
    /// Drawn about the origin.
    sample: String,
    sample_width: f64,
    words: &'static str,
}

pub fn panel(drawn: &Drawn) -> Panel {
    let mut flow = Flow::new(drawn, 14.0, ROW_HEIGHT);
    let mut content = String::new();
    for section in [[sides(drawn), pieces(drawn), conditions(drawn)], [sites(drawn), links(drawn), terrains(drawn)]] {
        for Entry { sample, sample_width, words } in section.into_iter().flatten() {
            let corner = flow.take(sample_width + 7.0 + WORDS.width(words), 22.0);
            let words = WORDS.held(format_args!(r#"x="{}" y="5" {WORDS}"#, sample_width / 2.0 + 7.0), words);
            content += &moved(corner + Spot::new(sample_width, ROW_HEIGHT) * 0.5, &(sample + &words));
        }
        flow.end_row();
    }
    let baseline = flow.end_row() + 18.0;
    content += &format!(
        r#"<text x="{}" y="{baseline}" font-size="12" fill="{FAINT_INK}">{}</text>"#,
        Panel::MARGIN,
        footnote(drawn)
    );
    Panel { height: baseline as i32 + 18, content }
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

fn footnote(drawn: &Drawn) -> String {
    let notes = [
        (
            drawn.pieces.iter().any(|piece| piece.place.is_some()),
            "A counter shows total strength, or how many leaders.",
        ),
        (drawn.layout == Layout::Table, "A figure with no room on its own point is tied to it by a line."),
        (drawn.places.iter().any(|place| place.value.is_some()), "A number in a place is its worth."),
        (
            drawn.layout == Layout::Map && !drawn.areas.is_empty(),
            "Shores and rivers are from Natural Earth, not to scale.",
        ),
    ];
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect::<Vec<_>>().join(" ")
}
