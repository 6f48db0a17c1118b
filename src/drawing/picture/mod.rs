//! A board as an SVG picture.
//!
//! It is styled by attributes alone, so it looks the same in a page with a strict content policy.

mod arrangement;
mod counters;
mod ground;
mod heading;
mod labels;
mod legend;
mod marks;
mod palette;
mod places;
mod routes;
mod space;
#[cfg(test)]
mod tests;
mod text;

use self::{
    arrangement::Arrangement,
    palette::{INK, PAPER},
    text::{FONTS, Text},
};
use super::{Drawn, geometry::Spot};

/// The board keeps its own coordinates, so the heading lies above zero and the legend below its height.
pub fn svg(drawn: &Drawn, title: &str) -> String {
    let Drawn { width, height, .. } = drawn;
    let arrangement = Arrangement::of(drawn);
    let (heading, legend) = (heading::panel(drawn, title), legend::panel(drawn));
    let (top, whole) = (-heading.height, heading.height + height + legend.height);
    [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 {top} {width} {whole}" width="{width}" height="{whole}" font-family="{FONTS}" fill="{INK}" stroke-linejoin="round"><title>{}</title><desc>{}</desc>"#,
            Text(title),
            Text(&drawn.caption)
        ),
        ground::layer(drawn),
        routes::layer(drawn),
        arrangement.tethers(),
        arrangement.area_labels.iter().map(labels::Label::markup).collect(),
        places::layer(drawn, &arrangement.place_labels),
        arrangement.stacks.iter().map(counters::Stack::markup).collect(),
        heading.markup("heading", top, *width),
        legend.markup("legend", *height, *width),
        format!(r#"<path d="M0,0H{width}M0,{height}H{width}" stroke="{INK}" stroke-width="1.5"/></svg>"#),
    ]
    .join("\n")
}

/// A band of paper across the picture, with its own origin.
struct Panel {
    height: i32,
    content: String,
}

impl Panel {
    const MARGIN: f64 = 28.0;

    fn markup(&self, part: &str, top: i32, width: i32) -> String {
        let Self { height, content } = self;
        format!(
            r#"<g data-part="{part}" transform="translate(0,{top})"><rect width="{width}" height="{height}" fill="{PAPER}"/>{content}</g>"#
        )
    }
}

/// Sets items in rows across a panel, like words in a paragraph.
struct Flow {
    next: Spot,
    right: f64,
    row_height: f64,
}

impl Flow {
    fn new(drawn: &Drawn, top: f64, row_height: f64) -> Self {
        Self { next: Spot::new(Panel::MARGIN, top), right: f64::from(drawn.width) - Panel::MARGIN, row_height }
    }

    /// The top left corner of the next item.
    fn take(&mut self, width: f64, gap: f64) -> Spot {
        if self.next.x + width > self.right {
            self.end_row();
        }
        let corner = self.next;
        self.next.x += width + gap;
        corner
    }

    /// Returns the bottom of what has been set.
    fn end_row(&mut self) -> f64 {
        if self.next.x > Panel::MARGIN {
            self.next = Spot::new(Panel::MARGIN, self.next.y + self.row_height);
        }
        self.next.y
    }
}

fn moved(to: Spot, content: &str) -> String {
    format!(r#"<g transform="translate({to})">{content}</g>"#)
}
