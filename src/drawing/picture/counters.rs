//! Pieces. A side's pieces at one place are a stack, with one counter for each kind of piece.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    font::Font,
    labels::Label,
    marks, moved,
    palette::{GOLD, INK, Livery, PAPER},
    text::Text,
    tooltips,
};
use crate::{
    drawing::{
        Drawn,
        geometry::{Rect, Spot},
    },
    engine::{
        Id,
        board::{Mark, Piece, PieceKind},
    },
};

const COUNTER: Spot = Spot::new(24.0, 30.0);
const NUMBER: Font = Font::bold(12.0);
const FIGURE: Spot = Spot::new(22.0, 22.0);
/// Between counters, and round a stack.
const GAP: f64 = 1.0;

pub struct Stack<'a> {
    /// `None` for a figure, which stands alone on an open table.
    pub place: Option<Id>,
    pub rect: Rect,
    pub label: Option<Label>,
    pub livery: Livery,
    counter_size: Spot,
    counters: Vec<Vec<&'a Piece>>,
}

/// Every stack and figure, each centred on its own point for now.
pub fn stacks(drawn: &Drawn) -> Vec<Stack<'_>> {
    let mut stacks = Vec::new();
    let mut gathered: BTreeMap<_, BTreeMap<PieceKind, Vec<&Piece>>> = BTreeMap::new();
    for piece in &drawn.pieces {
        let livery = Livery::of(drawn, Some(piece.seat));
        match piece.place {
            Some(place) => gathered.entry((place, livery)).or_default().entry(piece.kind).or_default().push(piece),
            None => stacks.push(Stack::new(None, livery, vec![vec![piece]])),
        }
    }
    let stack =
        |((place, livery), kinds): (_, BTreeMap<_, _>)| Stack::new(Some(place), livery, kinds.into_values().collect());
    stacks.extend(gathered.into_iter().map(stack));
    stacks.sort_by_key(|stack| std::cmp::Reverse(stack.counters.len()));
    stacks
}

impl<'a> Stack<'a> {
    fn new(place: Option<Id>, livery: Livery, counters: Vec<Vec<&'a Piece>>) -> Self {
        let point = counters.iter().flatten().next().map(|piece| piece.point).unwrap_or_default();
        let widest = counters.iter().map(|pieces| NUMBER.width(&total(pieces)) + 4.0).fold(COUNTER.x, f64::max);
        let counter_size = if place.is_some() { Spot::new(widest.ceil(), COUNTER.y) } else { FIGURE };
        let mut stack = Self { place, rect: Rect::default(), label: None, livery, counter_size, counters };
        let (columns, cell) = (stack.columns(), stack.cell());
        let size = Spot::new(cell.x * columns as f64, cell.y * stack.counters.len().div_ceil(columns) as f64);
        let is_badged = stack.counters.iter().flatten().any(|piece| !piece.marks.is_empty());
        stack.rect = Rect::centred(point.into(), size).grown(if is_badged { 3.0 } else { 0.0 });
        stack
    }

    pub fn figure_name(&self) -> Option<&'a str> {
        let piece = self.counters.first()?.first()?;
        (self.place.is_none() && !piece.name.trim().is_empty()).then_some(&piece.name)
    }

    /// The centre of the counter that is nearest to `spot`.
    pub fn nearest_counter(&self, spot: Spot) -> Spot {
        let centres = (0..self.counters.len()).map(|index| self.centre_of(index));
        centres.min_by_key(|&centre| (centre - spot).length() as u32).unwrap_or(spot)
    }

    fn centre_of(&self, index: usize) -> Spot {
        let (columns, cell) = (self.columns(), self.cell());
        let rows = self.counters.len().div_ceil(columns);
        let first = self.rect.centre() - Spot::new(cell.x * (columns - 1) as f64, cell.y * (rows - 1) as f64) * 0.5;
        first + Spot::new(cell.x * (index % columns) as f64, cell.y * (index / columns) as f64)
    }

    pub fn markup(&self) -> String {
        let group = |(index, pieces): (usize, &Vec<&Piece>)| {
            let ids: Vec<&str> = pieces.iter().map(|piece| piece.id.as_str()).collect();
            let lines: Vec<String> = pieces.iter().map(|piece| tooltips::of_piece(piece)).collect();
            format!(
                "<g data-pieces=\"{}\"><title>{}</title>{}{}</g>\n",
                Text(&ids.join(" ")),
                lines.join("\n"),
                moved(self.centre_of(index), &self.counter(pieces)),
                self.label.as_ref().map(Label::markup).unwrap_or_default()
            )
        };
        // From the right, so that no counter covers its neighbour's badge.
        self.counters.iter().enumerate().rev().map(group).collect()
    }

    fn counter(&self, pieces: &[&Piece]) -> String {
        let Some(kind) = pieces.first().map(|piece| piece.kind) else { return String::new() };
        let mut marks: BTreeSet<Mark> = pieces.iter().flat_map(|piece| piece.marks.iter().copied()).collect();
        let corner = self.cell() * 0.5 - Spot::new(3.0, 2.0);
        let mut markup = if marks.remove(&Mark::Active) { glow(self.cell()) } else { String::new() };
        markup += &if self.place.is_some() {
            let (colour, number) = (self.livery.lettering(), total(pieces));
            let number = NUMBER.held(format_args!(r#"y="12" {NUMBER} text-anchor="middle" fill="{colour}""#), &number);
            blank(self.livery, self.counter_size) + &moved(Spot::new(0.0, -6.0), &icon(kind, self.livery)) + &number
        } else {
            figure(kind, self.livery)
        };
        for (mark, corner) in marks.into_iter().zip([Spot::new(corner.x, -corner.y), corner * -1.0]) {
            markup += &format!(r#"<g transform="translate({corner}) scale(.8)">{}</g>"#, marks::badge(mark));
        }
        markup
    }

    fn columns(&self) -> usize {
        if self.counters.len() <= 3 { self.counters.len().max(1) } else { self.counters.len().div_ceil(2) }
    }

    fn cell(&self) -> Spot {
        Spot::new(GAP, GAP) + self.counter_size
    }
}

/// Leaders are counted, since their ratings do not add up. So are pieces that have no strength.
fn total(pieces: &[&Piece]) -> String {
    let worth = |piece: &&Piece| piece.strength.filter(|_| piece.kind != PieceKind::Leader).map_or(1, i64::from);
    abridged(pieces.iter().map(worth).sum())
}

/// About the origin, as is all that follows.
pub fn figure(kind: PieceKind, livery: Livery) -> String {
    blank(livery, FIGURE) + &icon(kind, livery)
}

fn icon(kind: PieceKind, livery: Livery) -> String {
    let colour = livery.lettering();
    let fill = if matches!(kind, PieceKind::Regulars | PieceKind::Irregulars) { "none" } else { colour };
    format!(
        r#"<path d="{}" fill="{fill}" stroke="{colour}" stroke-width="1.3" stroke-linecap="round"/>"#,
        icon_path(kind)
    )
}

pub fn blank(livery: Livery, size: Spot) -> String {
    let edge = if livery == Livery::Neutral { INK } else { PAPER };
    let radius = f64::from(livery.corner_radius()).min(size.x / 2.0);
    format!(r#"<rect {} rx="{radius}" fill="{}" stroke="{edge}"/>"#, centred(size), livery.fill())
}

/// Drawn behind whatever is acting now.
pub fn glow(size: Spot) -> String {
    format!(r#"<rect {} rx="4" fill="{GOLD}" stroke="{INK}"/>"#, centred(size + Spot::new(6.0, 6.0)))
}

fn centred(size: Spot) -> String {
    format!(r#"x="{}" y="{}" width="{}" height="{}""#, -size.x / 2.0, -size.y / 2.0, size.x, size.y)
}

/// In four characters or so.
pub fn abridged(number: i64) -> String {
    match number.unsigned_abs() {
        0..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        _ => format!("{}M", number / 1_000_000),
    }
}

pub fn name(kind: PieceKind) -> &'static str {
    match kind {
        PieceKind::Leader => "Leaders",
        PieceKind::Regulars => "Regulars",
        PieceKind::Irregulars => "Irregulars",
        PieceKind::Warriors => "Warriors",
        PieceKind::Artillery => "Artillery",
        PieceKind::Ship => "Ships",
        PieceKind::Boats => "Boats",
        PieceKind::Civilians => "Civilians",
    }
}

fn icon_path(kind: PieceKind) -> &'static str {
    match kind {
        PieceKind::Leader => "M0,-5L1.3,-1.5L5,-1.4L2,.9L3.1,4.5L0,2.4L-3.1,4.5L-2,.9L-5,-1.4L-1.3,-1.5Z",
        PieceKind::Regulars => "M-7,-4H7V5H-7ZL7,5M7,-4L-7,5",
        PieceKind::Irregulars => "M-7,-4H7V5H-7ZM7,-4L-7,5",
        PieceKind::Warriors => "M-5,5L3,-3M5.5,-5.5L4,-1L1,-4ZM-5,2H-2V5L-2,2",
        PieceKind::Artillery => "M-5,-1L7,-4.5L7.3,-3L-4.5,1.5ZM-3,2.5a2.5,2.5 0 1 0 5,0a2.5,2.5 0 1 0 -5,0M-2,2L-7,5",
        PieceKind::Ship => "M-7,3H7L4.5,5.5H-5ZM-1,-6V.5H-5.5ZM1.5,-4.5V.5H5.5Z",
        PieceKind::Boats => "M-8,-.5Q0,3.5 8,-.5Q6,4 0,4Q-6,4 -8,-.5ZM3,-5L-1,2",
        PieceKind::Civilians => "M-1.8,-4a1.8,1.8 0 1 0 3.6,0a1.8,1.8 0 1 0 -3.6,0M-3.5,5.5Q-3,0 0,0Q3,0 3.5,5.5Z",
    }
}
