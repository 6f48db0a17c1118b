//! A board as an SVG picture.
//!
//! It is styled by attributes alone, so it looks the same in a page with a strict content policy.

mod arrangement;
mod counters;
mod course;
mod font;
mod ground;
mod heading;
mod labels;
mod legend;
mod marks;
mod overlays;
mod palette;
mod panel;
mod places;
mod routes;
mod space;
#[cfg(test)]
mod tests;
mod text;
mod tooltips;

use self::{arrangement::Arrangement, font::FONTS, palette::INK};
use super::{Drawn, geometry::Spot};

/// The board keeps its own coordinates, so the heading lies above zero and the legend below its height.
pub fn svg(drawn: &Drawn, title: &str) -> String {
    let Drawn { width, height, .. } = drawn;
    let arrangement = Arrangement::of(drawn);
    let (heading, legend) = (heading::panel(drawn, title), legend::panel(drawn));
    let (top, whole) = (-heading.height(), heading.height() + height + legend.height());
    let (washes, signs): (Vec<_>, Vec<_>) = arrangement.tracings.iter().partition(|tracing| tracing.is_wash());
    [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 {top} {width} {whole}" width="{width}" height="{whole}" font-family="{FONTS}" fill="{INK}" stroke-linejoin="round" direction="ltr"><title>{}</title><desc>{}</desc>"#,
            tooltips::printed(title),
            tooltips::printed(&drawn.caption)
        ),
        ground::layer(drawn),
        routes::layer(drawn),
        overlays::layer(washes),
        ground::mat(drawn).unwrap_or_default(),
        overlays::layer(signs),
        arrangement.tethers(),
        arrangement.area_labels.iter().chain(&arrangement.overlay_labels).map(labels::Label::markup).collect(),
        places::layer(drawn, &arrangement.place_labels),
        arrangement.stacks.iter().map(counters::Stack::markup).collect(),
        heading.markup("heading", top),
        legend.markup("legend", *height),
        format!(r#"<path d="M0,0H{width}M0,{height}H{width}" stroke="{INK}" stroke-width="1.5"/></svg>"#),
    ]
    .join("\n")
}

fn moved(to: Spot, content: &str) -> String {
    format!(r#"<g transform="translate({to})">{content}</g>"#)
}
