//! Finds free room on the board. It is a bitmap, so a search costs the same however full the board is.

use rustc_hash::FxHashMap;

use crate::drawing::geometry::{Rect, Spot};

/// The side of one bit, in drawing units.
const GRAIN: f64 = 2.0;
/// How far from its anchor a thing may stand, nearest first.
const GAPS: [f64; 9] = [0.0, 3.0, 7.0, 12.0, 18.0, 27.0, 40.0, 58.0, 82.0];
const DIRECTIONS: i32 = 16;
/// Landmarks are filed in squares of this side, and only so many in each.
const DISTRICT: f64 = 128.0;
const MOST_LANDMARKS: usize = 12;

pub struct Space {
    frame: Rect,
    /// What must not be covered.
    taken: Bitmap,
    /// What is better left uncovered.
    busy: Bitmap,
    landmarks: FxHashMap<(i32, i32), Vec<Rect>>,
}

/// A request for room beside something.
#[derive(Clone, Copy)]
pub struct Wish {
    pub anchor: Spot,
    /// The radius of the thing at the anchor. Below zero, the anchor may be covered.
    pub clearance: f64,
    pub size: Spot,
    /// The best side, in degrees clockwise from east.
    pub bearing: f64,
    /// The cost of hiding one bit of a route.
    pub reluctance: f64,
    /// What it may cost at most.
    pub budget: f64,
}

impl Space {
    pub fn new(frame: Rect) -> Self {
        Self {
            frame,
            taken: Bitmap::new(frame.size()),
            busy: Bitmap::new(frame.size()),
            landmarks: FxHashMap::default(),
        }
    }

    pub fn take(&mut self, rect: Rect) {
        self.taken.fill(rect);
    }

    /// Takes room for something that a neighbour's name or counters could seem to belong to.
    pub fn take_for_landmark(&mut self, rect: Rect) {
        self.take(rect);
        let filed = self.landmarks.entry(district(rect.centre())).or_default();
        if filed.len() < MOST_LANDMARKS {
            filed.push(rect);
        }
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

    /// The best free box and its cost, which grows with distance, with what it hides and with any
    /// doubt about whose it is.
    pub fn find(&self, wish: Wish) -> Option<(Rect, f64)> {
        let (column, row) = district(wish.anchor);
        let districts = (0..9).filter_map(|near| self.landmarks.get(&(column + near % 3 - 1, row + near / 3 - 1)));
        let rivals: Vec<Rect> = districts.flatten().copied().filter(|rival| !rival.contains(wish.anchor)).collect();
        let mut best: Option<(Rect, f64)> = None;
        for gap in GAPS {
            for turn in 0..DIRECTIONS {
                let least_cost = gap * 2.0
                    + f64::from(
                        turn.min(DIRECTIONS - turn)
                            + if turn % 4 == 0 {
                                0
                            } else if turn % 4 == 2 {
                                6
                            } else {
                                3
                            },
                    );
                let to_beat = best.map_or(wish.budget, |(_, cost)| cost);
                if to_beat <= least_cost {
                    continue;
                }
                let rect = wish.beside(wish.bearing + f64::from(turn) * 360.0 / f64::from(DIRECTIONS), gap);
                if self.is_free(rect) {
                    let nearest_rival = rivals.iter().map(|&rival| rect.distance(rival)).fold(f64::INFINITY, f64::min);
                    let doubt = (gap.min(10.0) + 14.0 - nearest_rival).max(0.0);
                    let cost = least_cost
                        + self.clutter(rect) * wish.reluctance
                        + doubt * 1.5
                        + self.obstacles(wish, rect) * 12.0;
                    if cost < to_beat {
                        best = Some((rect, cost));
                    }
                }
            }
        }
        best
    }

    /// How much lies between a box and its anchor.
    fn obstacles(&self, wish: Wish, rect: Rect) -> f64 {
        let way = rect.nearest(wish.anchor) - wish.anchor;
        let own = Rect::square(wish.anchor, wish.clearance.max(0.0) + GRAIN);
        let steps = (1..(way.length() / 5.0) as u32).map(|step| wish.anchor + way.unit() * (5.0 * f64::from(step)));
        steps.filter(|&spot| !own.contains(spot) && !self.is_free(Rect::square(spot, 0.0))).count() as f64
    }
}

fn district(spot: Spot) -> (i32, i32) {
    ((spot.x / DISTRICT) as i32, (spot.y / DISTRICT) as i32)
}

impl Wish {
    fn beside(self, bearing: f64, gap: f64) -> Rect {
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
