//! Escaping and measuring text.

use std::fmt::{self, Write};

/// These share their letter widths. [`Font::held`] squeezes any other font into the same room.
pub const FONTS: &str = "Helvetica,Arial,'Liberation Sans',Arimo,sans-serif";

const LAST_LATIN: char = '\u{17f}';

/// Hundredths of an em, from the space to the tilde.
const WIDTHS: [u8; 95] = [
    28, 28, 35, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 28, 28, 58,
    58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78, 67, 78, 72, 67, 61, 72, 67, 94, 67,
    67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56, 56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50, 28, 56,
    50, 72, 50, 50, 50, 33, 26, 33, 58,
];

/// Prints anyone's text safely, as content or within an attribute.
pub struct Text<'a>(pub &'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            '\t' | '\n' | '\r' => f.write_char(' '),
            // XML forbids these even as references.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(letter),
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub size: f64,
    pub bold: bool,
}

impl Font {
    pub const fn plain(size: f64) -> Self {
        Self { size, bold: false }
    }

    pub const fn bold(size: f64) -> Self {
        Self { size, bold: true }
    }

    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|letter| self.letter_width(letter)).sum()
    }

    /// A `<text>` with these attributes, held to its measured width. Beyond Latin letters that is only a bound.
    pub fn held(self, attributes: fmt::Arguments<'_>, text: &str) -> String {
        let is_measured = !text.is_empty() && text.chars().all(|letter| letter <= LAST_LATIN);
        let length =
            is_measured.then(|| format!(r#" textLength="{:.1}" lengthAdjust="spacingAndGlyphs""#, self.width(text)));
        format!("<text {attributes}{}>{}</text>", length.unwrap_or_default(), Text(text))
    }

    /// The text, cut short with an ellipsis if it is wider than `room`.
    pub fn fit(self, text: &str, room: f64) -> String {
        let (mut fitted, mut width) = (String::new(), 0.0);
        for letter in text.trim().chars() {
            width += self.letter_width(letter);
            if width > room {
                while self.width(&fitted) + self.size > room && fitted.pop().is_some() {}
                return fitted + "…";
            }
            fitted.push(letter);
        }
        fitted
    }

    fn letter_width(self, letter: char) -> f64 {
        let of_ascii = |byte: u8| f64::from(WIDTHS.get(usize::from(byte.wrapping_sub(b' '))).copied().unwrap_or(100));
        let hundredths = match deunicode::deunicode_char(letter) {
            Some(latin) if letter <= LAST_LATIN && !latin.is_empty() => latin.bytes().map(of_ascii).sum(),
            _ => 110.0,
        };
        (hundredths + if self.bold { 5.0 } else { 0.0 }) * self.size / 100.0
    }
}

/// Prints as attributes.
impl fmt::Display for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"font-size="{}"{}"#, self.size, if self.bold { r#" font-weight="bold""# } else { "" })
    }
}
