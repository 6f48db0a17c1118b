//! The title, the moment and the scores, above the board.

use super::{
    counters,
    font::Font,
    moved,
    palette::{FAINT_INK, INK, LAND, Livery},
    panel::Panel,
};
use crate::{
    drawing::{Drawn, geometry::Spot},
    engine::board::Track,
};

const TITLE: Font = Font::bold(30.0);
const CAPTION: Font = Font::plain(18.0);
const TRACK_NAME: Font = Font::plain(13.0);
const TRACK_VALUE: Font = Font::bold(19.0);
const TILE_HEIGHT: f64 = 50.0;
const TILE_GAP: f64 = 8.0;
const MOST_TITLE_LINES: usize = 2;
const MOST_CAPTION_LINES: usize = 3;
const MOST_TRACKS: usize = 48;

pub fn panel(drawn: &Drawn, title: &str) -> Panel {
    let mut panel = Panel::new(drawn);
    panel.end_row(16.0);
    panel.write(title, TITLE, INK, MOST_TITLE_LINES);
    panel.write(&drawn.caption, CAPTION, FAINT_INK, MOST_CAPTION_LINES);
    panel.end_row(10.0);
    let left_out = drawn.tracks.len().saturating_sub(MOST_TRACKS);
    let rest =
        (left_out > 0).then(|| Track { name: "Not shown".into(), value: format!("{left_out} more"), seat: None });
    for track in drawn.tracks.iter().take(MOST_TRACKS).chain(&rest) {
        let (width, tile) = tile(drawn, track, panel.room());
        panel.set(&tile, Spot::new(width, TILE_HEIGHT + TILE_GAP), TILE_GAP);
    }
    panel.end_row(8.0);
    panel
}

/// A track's width and markup.
fn tile(drawn: &Drawn, track: &Track, room: f64) -> (f64, String) {
    let (name, value) = (TRACK_NAME.fit(&track.name, room - 60.0), TRACK_VALUE.fit(&track.value, room - 60.0));
    let swatch = track.seat.map(|seat| counters::blank(Livery::of(drawn, Some(seat)), Spot::new(16.0, 30.0)));
    let left = if swatch.is_some() { 34.0 } else { 12.0 };
    let width = (left + TRACK_NAME.width(&name).max(TRACK_VALUE.width(&value)) + 12.0).ceil();
    let markup = format!(
        r#"<rect width="{width}" height="{TILE_HEIGHT}" rx="4" fill="{LAND}"/>{}{}{}"#,
        swatch.map(|swatch| moved(Spot::new(18.0, TILE_HEIGHT / 2.0), &swatch)).unwrap_or_default(),
        TRACK_NAME.held(format_args!(r#"x="{left}" y="19" {TRACK_NAME} fill="{FAINT_INK}""#), &name),
        TRACK_VALUE.held(format_args!(r#"x="{left}" y="40" {TRACK_VALUE}"#), &value)
    );
    (width, markup)
}
