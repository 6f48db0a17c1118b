//! The title, the moment and the scores, above the board.

use super::{
    Flow, Panel, counters, moved,
    palette::{FAINT_INK, LAND, Livery},
    text::Font,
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
const MOST_TRACKS: usize = 48;

pub fn panel(drawn: &Drawn, title: &str) -> Panel {
    let (left, room) = (Panel::MARGIN, f64::from(drawn.width) - 2.0 * Panel::MARGIN);
    let mut content = TITLE.held(format_args!(r#"x="{left}" y="46" {TITLE}"#), &TITLE.fit(title, room));
    content += &CAPTION
        .held(format_args!(r#"x="{left}" y="73" {CAPTION} fill="{FAINT_INK}""#), &CAPTION.fit(&drawn.caption, room));
    let mut flow = Flow::new(drawn, 88.0, TILE_HEIGHT + 8.0);
    for track in drawn.tracks.iter().take(MOST_TRACKS) {
        let (width, tile) = tile(drawn, track, room);
        content += &moved(flow.take(width, 8.0), &tile);
    }
    Panel { height: flow.end_row() as i32 + 8, content }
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
