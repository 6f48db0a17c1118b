//! Names written on the board.

use super::{
    font::Font,
    palette::{FAINT_INK, INK, LAND, WATER, WATER_INK},
};
use crate::{
    drawing::geometry::{Rect, Spot, crossings, edges},
    engine::board::{Point, Shape},
};

const LONGEST: f64 = 230.0;
/// An outline is searched by no more of its corners than this.
const MOST_CORNERS: usize = 1500;
const LINE_HEIGHT: f64 = 1.1;

#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    font: Font,
    colour: &'static str,
    /// Drawn round the letters, to lift them off the lines beneath.
    halo: &'static str,
}

pub const MAJOR: Lettering = Lettering { font: Font::bold(14.0), colour: INK, halo: LAND };
pub const MINOR: Lettering = Lettering { font: Font::plain(13.0), ..MAJOR };
pub const FIGURE: Lettering = Lettering { font: Font::plain(12.0), ..MAJOR };
pub const AFLOAT: Lettering = Lettering { font: Font::italic(13.0), colour: WATER_INK, halo: WATER };
pub const WATERS: Lettering = Lettering { font: Font::italic(18.0), ..AFLOAT };
pub const TERRAIN: Lettering = Lettering { font: Font::italic(16.0), colour: FAINT_INK, halo: LAND };
pub const REGION: Lettering = Lettering { font: Font::italic(17.0), ..TERRAIN };

impl Lettering {
    pub fn coloured(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Label {
    pub rect: Rect,
    lines: Vec<String>,
    lettering: Lettering,
}

impl Label {
    /// The name on one line and, if it has a space, broken into two: after a colon, or as evenly as it can be.
    pub fn forms(name: &str, lettering: Lettering) -> Vec<Self> {
        let font = lettering.font;
        let name = font.fit(name, LONGEST);
        let breaks = name.match_indices(' ').map(|(at, _)| [&name[..at], &name[at + 1..]]);
        let evenest = breaks
            .min_by_key(|[first, second]| (!first.ends_with(':'), font.width(first).max(font.width(second)) as u32));
        let form = |lines: &[&str]| {
            let width = lines.iter().map(|line| font.width(line)).fold(0.0, f64::max);
            let size = Spot::new(width + 4.0, lines.len() as f64 * font.size * LINE_HEIGHT);
            Self {
                rect: Rect::centred(Spot::default(), size),
                lines: lines.iter().map(|&line| line.into()).collect(),
                lettering,
            }
        };
        [form(&[&name])].into_iter().chain(evenest.map(|lines| form(&lines))).collect()
    }

    pub fn at(self, centre: Spot) -> Self {
        Self { rect: Rect::centred(centre, self.rect.size()), ..self }
    }

    /// What this form costs beside another: one line is best, unless it is long.
    pub fn awkwardness(&self) -> f64 {
        (self.lines.len() - 1) as f64 * 8.0 + (self.rect.size().x - 90.0).max(0.0) * 0.3
    }

    /// Positions in a shape, each with a cost that is least where there is most room.
    pub fn within(self, shape: &Shape) -> Vec<(Self, f64)> {
        let (bounds, size) = (Rect::of_shape(shape), self.rect.size());
        let shares = (1..16).map(|step| f64::from(step) / 16.0);
        let off_centre = |share: f64| (share - 0.5).abs() * 40.0;
        let centres: Vec<(Spot, f64)> = match shape {
            Shape::Circle { centre, radius } => {
                let down = |share: f64| Spot::new(0.0, (share - 0.5) * 2.0 * (f64::from(*radius) + size.y));
                shares.map(|share| (Spot::from(*centre) + down(share), off_centre(share))).collect()
            }
            Shape::Band { points, .. } => {
                let along = |share: f64| {
                    let position = share * points.len().saturating_sub(1) as f64;
                    let &[from, to] = points.get(position as usize..)?.first_chunk()?;
                    Some((Spot::from(from).towards(to.into(), position.fract()), off_centre(share)))
                };
                shares.filter_map(along).collect()
            }
            Shape::Polygon { points } => {
                let points = &coarse(points);
                let across = |share: f64| {
                    let y = bounds.min.towards(bounds.max, share).y;
                    let (top, bottom) =
                        (widest_span(points, y - size.y / 2.0)?, widest_span(points, y + size.y / 2.0)?);
                    let (left, spare) = (top.0.max(bottom.0), top.1.min(bottom.1) - top.0.max(bottom.0) - size.x);
                    let middle = left + (size.x + spare) / 2.0;
                    let is_open = |y| {
                        widest_span(points, y)
                            .is_some_and(|(left, right)| left < middle - size.x / 2.0 && middle + size.x / 2.0 < right)
                    };
                    let headroom =
                        [-4.0, -2.0, 2.0, 4.0].into_iter().filter(|lines| is_open(y + lines * size.y)).count();
                    let cost = off_centre(share) - headroom as f64 * 15.0;
                    let slid = |slide| (Spot::new(left + size.x / 2.0 + spare * slide, y), cost + off_centre(slide));
                    (spare > -8.0).then(|| [0.5, 0.3, 0.7].map(slid))
                };
                shares.filter_map(across).flatten().collect()
            }
        };
        centres.into_iter().map(|(centre, cost)| (self.clone().at(centre), cost + self.awkwardness())).collect()
    }

    /// The halo is a copy beneath the letters, since not every renderer knows `paint-order`.
    pub fn markup(&self) -> String {
        let Lettering { font, colour, halo } = self.lettering;
        let line = |(index, line): (usize, &String)| {
            let baseline = self.rect.min.y + font.size * (index as f64 * LINE_HEIGHT + 0.86);
            font.held(format_args!(r#"x="{:.0}" y="{baseline:.0}""#, self.rect.centre().x), line)
        };
        let lines: String = self.lines.iter().enumerate().map(line).collect();
        format!(
            r#"<g {font} text-anchor="middle" fill="{colour}"><g stroke="{halo}" stroke-width="3.5" opacity=".8" aria-hidden="true">{lines}</g>{lines}</g>"#
        )
    }
}

fn coarse(outline: &[Point]) -> Vec<Point> {
    let mut outline = outline.to_vec();
    outline.dedup_by(|next, kept| (Spot::from(*next) - Spot::from(*kept)).length() < 12.0);
    outline.iter().copied().step_by(outline.len() / MOST_CORNERS + 1).collect()
}

/// The ends of the longest stretch of a level line that lies inside an outline.
fn widest_span(outline: &[Point], y: f64) -> Option<(f64, f64)> {
    let mut xs: Vec<f64> = crossings(edges(outline), y).collect();
    xs.sort_by(f64::total_cmp);
    let spans = xs.as_chunks().0.iter().map(|&[left, right]| (left, right));
    spans.max_by(|one, other| (one.1 - one.0).total_cmp(&(other.1 - other.0)))
}
