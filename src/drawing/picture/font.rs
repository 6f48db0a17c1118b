//! Measuring text, and holding it to its room whatever fonts the reader has.

use std::fmt;

use super::text::{Text, is_unspaced, isolated, tidied};
use crate::drawing::typeface::Face;

/// These share their letter widths. [`Font::held`] squeezes any other font into the same room.
pub const FONTS: &str = "Helvetica,Arial,'Liberation Sans',Arimo,sans-serif";

const JOINER: char = '\u{200d}';

#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub size: f64,
    face: Face,
}

impl Font {
    pub const fn plain(size: f64) -> Self {
        Self { size, face: Face::Regular }
    }

    pub const fn bold(size: f64) -> Self {
        Self { size, face: Face::Bold }
    }

    pub const fn italic(size: f64) -> Self {
        Self { size, face: Face::Italic }
    }

    pub fn width(self, text: &str) -> f64 {
        self.letters(text).map(|(_, width)| width).sum()
    }

    /// A `<text>` with these attributes, held to its measured width.
    pub fn held(self, attributes: fmt::Arguments<'_>, text: &str) -> String {
        let width = self.width(text);
        if width <= 0.0 {
            return String::new();
        }
        format!(
            r#"<text {attributes} textLength="{width:.1}" lengthAdjust="spacingAndGlyphs">{}</text>"#,
            Text(&isolated(text))
        )
    }

    /// The text, cut short with an ellipsis if it is wider than `room`.
    pub fn fit(self, text: &str, room: f64) -> String {
        let text = tidied(text);
        if self.fitting(&text, room) == text.len() {
            return text;
        }
        format!("{}…", text[..self.fitting(&text, room - self.width("…"))].trim_end())
    }

    /// The text in lines no wider than `room`, broken at spaces where it has them. The last is cut short if need be.
    pub fn wrap(self, text: &str, room: f64, most_lines: usize) -> Vec<String> {
        let (mut rest, mut lines) = (tidied(text), Vec::new());
        while lines.len() + 1 < most_lines {
            let end = self.fitting(&rest, room);
            if end == rest.len() {
                break;
            }
            let end = rest[..end].rfind(' ').filter(|&space| space > end / 2).unwrap_or(end);
            lines.push(tidied(&rest[..end]));
            rest = tidied(&rest[end..]);
        }
        lines.push(self.fit(&rest, room));
        lines
    }

    /// How many bytes of the text fit in `room`.
    fn fitting(self, text: &str, mut room: f64) -> usize {
        let overflowing = self.letters(text).find(|&(_, width)| {
            room -= width;
            room < 0.0
        });
        overflowing.map_or(text.len(), |(at, _)| at)
    }

    /// Where each letter starts, and its width.
    fn letters(self, text: &str) -> impl Iterator<Item = (usize, f64)> {
        text.char_indices().map(move |(at, letter)| {
            let is_joined_emoji = || !letter.is_alphabetic() && text[..at].ends_with(JOINER);
            let ems = self.face.width(letter).unwrap_or_else(|| if is_joined_emoji() { 0.0 } else { guess(letter) });
            (at, ems * self.size)
        })
    }
}

/// The usual width in ems of a letter that the built-in font lacks.
fn guess(letter: char) -> f64 {
    match letter {
        _ if is_unspaced(letter) => 0.0,
        // Skin tones, and the halves of a flag.
        '\u{1f3fb}'..='\u{1f3ff}' => 0.0,
        '\u{1f1e6}'..='\u{1f1ff}' => 0.6,
        // Emoji and other signs.
        '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => 1.15,
        // Arabic.
        '\u{600}'..='\u{6ff}' => 0.52,
        // Chinese, Japanese and Korean.
        '\u{2e80}'.. => 1.0,
        _ => 0.68,
    }
}

/// Prints as attributes.
impl fmt::Display for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = match self.face {
            Face::Regular => "",
            Face::Bold => r#" font-weight="bold""#,
            Face::Italic => r#" font-style="italic""#,
        };
        write!(f, r#"font-size="{}"{style}"#, self.size)
    }
}
