//! Finds free room on the board. It is a bitmap, so a search costs the same however full the board is.

use crate::drawing::geometry::{Rect, Spot};

/// The side of one bit, in drawing units.
const GRAIN: f64 = 2.0;
/// How far from its anchor a thing may stand, nearest first.
const GAPS: [f64; 8] = [0.0, 4.0, 9.0, 16.0, 26.0, 40.0, 58.0, 82.0];
const DIRECTIONS: i32 = 16;

pub struct Space {
    frame: Rect,
    /// What must not be covered.
    taken: Bitmap,
    /// What is better left uncovered.
    busy: Bitmap,
}

/// A request for room beside something.
#[derive(Clone, Copy)]
pub struct Wish {
    pub anchor: Spot,
    /// The radius of the thing at the anchor.
    pub clearance: f64,
    pub size: Spot,
    /// The best side, in degrees clockwise from east.
    pub bearing: f64,
    pub farthest: f64,
}

impl Space {
    pub fn new(frame: Rect) -> Self {
        Self { frame, taken: Bitmap::new(frame.size()), busy: Bitmap::new(frame.size()) }
    }

    pub fn take(&mut self, rect: Rect) {
        self.taken.fill(rect);
    }

    pub fn discourage(&mut self, rect: Rect) {
        self.busy.fill(rect);
    }

    pub fn discourage_line(&mut self, from: Spot, to: Spot) {
        let steps = ((to - from).length() / 3.0).clamp(1.0, 200.0) as u32;
        for step in 0..=steps {
            self.discourage(Rect::square(from.towards(to, f64::from(step) / f64::from(steps)), 1.0));
        }
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        let inside = self.frame.grown(-3.0);
        inside.contains(rect.min) && inside.contains(rect.max) && self.taken.covered(rect).all(|bits| bits == 0)
    }

    pub fn clutter(&self, rect: Rect) -> f64 {
        self.busy.covered(rect).map(u64::count_ones).sum::<u32>().into()
    }

    /// The best free box and its cost, which grows with distance and with what it hides.
    pub fn find(&self, wish: Wish) -> Option<(Rect, f64)> {
        let mut best: Option<(Rect, f64)> = None;
        for gap in GAPS.into_iter().filter(|&gap| gap <= wish.farthest) {
            for turn in 0..DIRECTIONS {
                let least_cost = gap * 2.0 + f64::from(turn.min(DIRECTIONS - turn) + if turn % 4 == 0 { 0 } else { 3 });
                if best.is_some_and(|(_, cost)| cost <= least_cost) {
                    continue;
                }
                let rect = wish.beside(wish.bearing + f64::from(turn) * 360.0 / f64::from(DIRECTIONS), gap);
                if self.is_free(rect) {
                    let cost = least_cost + self.clutter(rect) * 0.3;
                    best = best.filter(|&(_, best)| best <= cost).or(Some((rect, cost)));
                }
            }
        }
        best
    }
}

impl Wish {
    pub fn beside(self, bearing: f64, gap: f64) -> Rect {
        // The box slides round a square, so that it touches the anchor's own box without overlap.
        let direction = Spot::polar(1.0, bearing);
        let on_square = direction * direction.x.abs().max(direction.y.abs()).recip();
        let reach = Rect::centred(Spot::default(), self.size).grown(self.clearance + gap + GRAIN).max;
        let centre = self.anchor + Spot::new(on_square.x * reach.x, on_square.y * reach.y);
        Rect::centred(centre, self.size)
    }
}

struct Bitmap {
    columns: usize,
    rows: usize,
    /// Strips 64 columns wide, each from top to bottom.
    words: Vec<u64>,
}

impl Bitmap {
    fn new(size: Spot) -> Self {
        let (columns, rows) = ((size.x / GRAIN) as usize + 1, (size.y / GRAIN) as usize + 1);
        Self { columns, rows, words: vec![0; columns.div_ceil(64) * rows] }
    }

    fn fill(&mut self, rect: Rect) {
        for (words, mask) in self.strips(rect) {
            self.words[words].iter_mut().for_each(|word| *word |= mask);
        }
    }

    fn covered(&self, rect: Rect) -> impl Iterator<Item = u64> {
        self.strips(rect).flat_map(|(words, mask)| self.words[words].iter().map(move |word| word & mask))
    }

    /// The runs of words under a box, each with the mask of the box's columns.
    fn strips(&self, rect: Rect) -> impl Iterator<Item = (std::ops::Range<usize>, u64)> + use<> {
        let cell = |position: f64, count: usize| ((position / GRAIN) as usize).min(count - 1);
        let (left, right) = (cell(rect.min.x, self.columns), cell(rect.max.x, self.columns));
        let (top, bottom, rows) = (cell(rect.min.y, self.rows), cell(rect.max.y, self.rows), self.rows);
        (left / 64..=right / 64).map(move |strip| {
            let (first, last) = (left.saturating_sub(strip * 64), (right - strip * 64).min(63));
            (strip * rows + top..strip * rows + bottom + 1, (u64::MAX << first) & (u64::MAX >> (63 - last)))
        })
    }
}
