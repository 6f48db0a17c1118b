//! The bands of paper above and below the board, and the setting of things on them.

use super::{font::Font, palette::PAPER};
use crate::drawing::{Drawn, geometry::Spot};

const MARGIN: f64 = 28.0;
/// A renderer that ignores `textLength` may set a line this much wider, in a broad font such as Verdana.
const BROADEST: f64 = 1.18;
const LINE_HEIGHT: f64 = 1.3;

/// It has its own origin, and grows downward as things are set on it, in rows like words in a paragraph.
pub struct Panel {
    width: f64,
    content: String,
    next: Spot,
    /// Of the row that is being set.
    bottom: f64,
}

impl Panel {
    pub fn new(drawn: &Drawn) -> Self {
        Self { width: drawn.width.into(), content: String::new(), next: Spot::new(MARGIN, 0.0), bottom: 0.0 }
    }

    /// The measured width that a line of text may have.
    pub fn room(&self) -> f64 {
        (self.width - 2.0 * MARGIN) / BROADEST
    }

    /// Sets something that is drawn from its top left corner, with a gap after it.
    pub fn set(&mut self, markup: &str, size: Spot, gap: f64) {
        if self.next.x + size.x > self.width - MARGIN {
            self.end_row(0.0);
        }
        self.content += &super::moved(self.next, markup);
        self.bottom = self.bottom.max(self.next.y + size.y);
        self.next.x += size.x + gap;
    }

    pub fn end_row(&mut self, gap: f64) {
        self.bottom += gap;
        self.next = Spot::new(MARGIN, self.bottom);
    }

    /// Even an empty paragraph has one line's height.
    pub fn write(&mut self, paragraph: &str, font: Font, colour: &str, most_lines: usize) {
        for line in font.wrap(paragraph, self.room(), most_lines) {
            let baseline = self.bottom + font.size;
            self.content += &font.held(format_args!(r#"x="{MARGIN}" y="{baseline}" {font} fill="{colour}""#), &line);
            self.end_row((font.size * LINE_HEIGHT).round());
        }
    }

    pub fn height(&self) -> i32 {
        self.bottom.ceil() as i32
    }

    pub fn markup(&self, part: &str, top: i32) -> String {
        let (Self { width, content, .. }, height) = (self, self.height());
        format!(
            r#"<g data-part="{part}" transform="translate(0,{top})"><rect width="{width}" height="{height}" fill="{PAPER}"/>{content}</g>"#
        )
    }
}
