//! Decides where counters and names go, so that none covers another.

mod tracings;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    counters::{self, Stack},
    ground,
    labels::{self, Label},
    marks::BADGE_RADIUS,
    overlays::Tracing,
    palette::FAINT_INK,
    places, routes,
    space::{Space, Wish},
};
use crate::{
    drawing::{
        Drawn,
        geometry::{Rect, Spot, edges},
    },
    engine::{
        Id,
        board::{Layout, Place, Terrain},
    },
};

const ABOVE: f64 = 270.0;
const BELOW: f64 = 90.0;
const BAD_NAME_COST: f64 = 28.0;
/// Between a place and its stack, so that the line that ties them shows.
const STEM: f64 = 2.0;
/// A name in a crowd could be anyone's, so a figure is named only if there is clear room beside it.
const FIGURE_NAME_BUDGET: f64 = 20.0;
/// Lets a figure or stack with no symbol beneath it shuffle aside by less than its own width.
const SHUFFLE: f64 = -9.0;
/// Only so many areas are named, since finding room in one takes a while.
const MOST_AREA_LABELS: usize = 32;

pub struct Arrangement<'a> {
    pub stacks: Vec<Stack<'a>>,
    /// A name for which there is no room is left out.
    pub place_labels: FxHashMap<Id, Label>,
    pub area_labels: Vec<Label>,
    pub tracings: Vec<Tracing<'a>>,
    pub overlay_labels: Vec<Label>,
    /// Lines from a place to its stacks, and to a name that had to stand away from it.
    tethers: Vec<Tether>,
    badly_named: FxHashSet<Id>,
    space: Space,
}

struct Tether {
    from: Spot,
    to: Spot,
    colour: &'static str,
    width: f64,
}

impl<'a> Arrangement<'a> {
    /// Counters choose first. Names that fare badly by that go ahead of them in a second attempt.
    pub fn of(drawn: &'a Drawn) -> Self {
        let first = Self::attempt(drawn, &FxHashSet::default());
        if first.badly_named.is_empty() { first } else { Self::attempt(drawn, &first.badly_named) }
    }

    fn attempt(drawn: &'a Drawn, named_early: &FxHashSet<Id>) -> Self {
        let mut arrangement = Self {
            stacks: Vec::new(),
            place_labels: FxHashMap::default(),
            area_labels: Vec::new(),
            tracings: drawn.overlays.iter().map(|overlay| Tracing::new(drawn, overlay)).collect(),
            overlay_labels: Vec::new(),
            tethers: Vec::new(),
            badly_named: FxHashSet::default(),
            space: Space::new(drawn.projection.frame()),
        };
        let clearances = arrangement.reserve_places_and_routes(drawn);
        let (figures, stacks): (Vec<_>, _) =
            counters::stacks(drawn).into_iter().partition(|stack| stack.place.is_none());
        arrangement.discourage_tracings();
        arrangement.set_figures(figures);
        // In a hex a stack belongs in the middle, so there the arrows give way to it.
        let has_hexes = drawn.layout == Layout::PointedHexes;
        if !has_hexes {
            arrangement.aim_arrows();
        }
        arrangement.name_places(drawn, |place| named_early.contains(&place.id));

        for stack in stacks {
            let clearance = stack.place.and_then(|place| clearances.get(&place)).copied();
            arrangement.set_stack(stack, clearance.unwrap_or_default());
        }
        if has_hexes {
            arrangement.aim_arrows();
        }
        arrangement.name_places(drawn, |place| !named_early.contains(&place.id));
        arrangement.lay_letters();
        arrangement.name_figures();
        arrangement.name_outlines();
        arrangement.name_areas(drawn);
        arrangement
    }

    pub fn tethers(&self) -> String {
        let line = |Tether { from, to, colour, width }: &Tether| {
            format!(r#"<path d="M{from}L{to}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#)
        };
        self.tethers.iter().map(line).collect()
    }

    fn reserve_places_and_routes(&mut self, drawn: &Drawn) -> FxHashMap<Id, f64> {
        routes::lines(drawn).iter().for_each(|line| self.space.discourage_line(line.from, line.to));
        for (from, to) in edges(ground::table_edge(drawn).unwrap_or_default()) {
            self.space.discourage_line(from.into(), to.into());
        }
        let reserve = |place: &Place| {
            let clearance = places::clearance(drawn, place);
            if clearance > 0.0 {
                self.space.take_for_landmark(Rect::square(place.point.into(), clearance));
            }
            for (_, pin) in places::badges(place) {
                self.space.take(Rect::square(pin + place.point.into(), BADGE_RADIUS - 1.0));
            }
            (place.id, clearance)
        };
        drawn.places.iter().map(reserve).collect()
    }

    fn name_places(&mut self, drawn: &Drawn, is_due: impl Fn(&Place) -> bool) {
        for place in drawn.places.iter().filter(|place| is_due(place) && !place.name.trim().is_empty()) {
            let wish = wish(place.point.into(), places::clearance(drawn, place), BELOW);
            let named = self.set_label(Label::forms(&place.name, places::lettering(place)), wish);
            if named.as_ref().is_none_or(|&(cost, _)| cost > BAD_NAME_COST) {
                self.badly_named.insert(place.id);
            }
            self.place_labels.extend(named.map(|(_, label)| (place.id, label)));
        }
    }

    fn name_figures(&mut self) {
        for index in 0..self.stacks.len() {
            let stack = &self.stacks[index];
            let Some(name) = stack.figure_name() else { continue };
            let wish =
                Wish { budget: FIGURE_NAME_BUDGET, ..wish(stack.rect.centre(), stack.rect.size().x / 2.0, BELOW) };
            self.stacks[index].label = self.set_label(Label::forms(name, labels::FIGURE), wish).map(|(_, label)| label);
        }
    }

    fn name_areas(&mut self, drawn: &Drawn) {
        let named = drawn.areas.iter().filter_map(|area| Some((area, area.name.as_deref()?)));
        for (area, name) in named.take(MOST_AREA_LABELS) {
            if drawn.places.iter().any(|place| place.name.starts_with(name)) {
                continue;
            }
            let lettering = if area.terrain == Terrain::Water { labels::WATERS } else { labels::TERRAIN };
            let options = Label::forms(name, lettering).into_iter().flat_map(|form| form.within(&area.shape));
            if let Some(label) = self.clearest(options) {
                self.space.take(label.rect);
                self.area_labels.push(label);
            }
        }
    }

    /// Of some positions with their costs, the best that is free.
    fn clearest(&self, options: impl Iterator<Item = (Label, f64)>) -> Option<Label> {
        let free = options.filter(|(label, _)| self.space.is_free(label.rect));
        let costed = free.map(|(label, cost)| (cost + self.space.clutter(label.rect), label));
        costed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, label)| label)
    }

    /// Those that fit on their own points go first, so that the others do not displace them.
    fn set_figures(&mut self, figures: Vec<Stack<'a>>) {
        let mut crowded_out = Vec::new();
        for figure in figures {
            if self.space.is_free(figure.rect) {
                self.set_stack(figure, 0.0);
            } else {
                crowded_out.push(figure);
            }
        }
        crowded_out.into_iter().for_each(|figure| self.set_stack(figure, 0.0));
        for figure in &self.stacks {
            self.space.take_for_landmark(figure.rect);
        }
    }

    /// Pieces are never left out: with no room anywhere near, they overlap.
    fn set_stack(&mut self, mut stack: Stack<'a>, clearance: f64) {
        let wish = Wish {
            size: stack.rect.size(),
            reluctance: 0.04,
            ..wish(stack.rect.centre(), if clearance > 0.0 { clearance + STEM } else { SHUFFLE }, ABOVE)
        };
        if clearance > 0.0 || !self.space.is_free(stack.rect) {
            stack.rect = self.space.find(wish).map_or(stack.rect, |(rect, _)| rect);
        }
        self.space.take(stack.rect);
        let to = stack.nearest_counter(wish.anchor);
        if !stack.rect.contains(wish.anchor) {
            self.tie(Tether { from: wish.anchor, to, colour: stack.livery.fill(), width: 2.0 });
        }
        self.stacks.push(stack);
    }

    fn set_label(&mut self, forms: Vec<Label>, wish: Wish) -> Option<(f64, Label)> {
        let placed = forms.into_iter().filter_map(|form| {
            let (rect, cost) = self.space.find(Wish { size: form.rect.size(), ..wish })?;
            Some((cost + form.awkwardness(), form.at(rect.centre())))
        });
        let (cost, label) = placed.min_by(|one, other| one.0.total_cmp(&other.0))?;
        self.space.take(label.rect);
        let to = label.rect.nearest(wish.anchor);
        if (to - wish.anchor).length() > wish.clearance + 7.5 {
            self.tie(Tether { from: wish.anchor, to, colour: FAINT_INK, width: 1.0 });
        }
        Some((cost, label))
    }

    fn tie(&mut self, tether: Tether) {
        self.space.discourage_line(tether.from, tether.to);
        self.tethers.push(tether);
    }
}

fn wish(anchor: Spot, clearance: f64, bearing: f64) -> Wish {
    Wish { anchor, clearance, size: Spot::default(), bearing, reluctance: 0.12, budget: f64::INFINITY }
}
