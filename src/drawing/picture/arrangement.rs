//! Decides where counters and names go, so that none covers another.

use rustc_hash::FxHashMap;

use super::{
    counters::{self, Stack},
    labels::{self, Label},
    palette::FAINT_INK,
    places, routes,
    space::{Space, Wish},
};
use crate::{
    drawing::{
        Drawn,
        geometry::{Rect, Spot},
    },
    engine::{
        Id,
        board::{Place, Terrain},
    },
};

const ABOVE: f64 = 270.0;
const BELOW: f64 = 90.0;
/// Only so many areas are named, since finding room in one takes a while.
const MOST_AREA_LABELS: usize = 48;

pub struct Arrangement<'a> {
    pub stacks: Vec<Stack<'a>>,
    /// A name for which there is no room is left out.
    pub place_labels: FxHashMap<Id, Label>,
    pub area_labels: Vec<Label>,
    /// Lines from a place to whatever had to stand away from it.
    tethers: Vec<(Spot, Spot)>,
    space: Space,
}

impl<'a> Arrangement<'a> {
    pub fn of(drawn: &'a Drawn) -> Self {
        let mut arrangement = Self {
            stacks: Vec::new(),
            place_labels: FxHashMap::default(),
            area_labels: Vec::new(),
            tethers: Vec::new(),
            space: Space::new(drawn.projection.frame()),
        };
        let clearances = arrangement.reserve_places_and_routes(drawn);
        let (figures, stacks): (Vec<_>, _) =
            counters::stacks(drawn).into_iter().partition(|stack| stack.place.is_none());
        figures.into_iter().for_each(|figure| arrangement.set_stack(figure, 0.0));
        arrangement.name_places(drawn);
        for stack in stacks {
            let clearance = stack.place.and_then(|place| clearances.get(&place)).copied();
            arrangement.set_stack(stack, clearance.unwrap_or_default());
        }
        arrangement.name_areas(drawn);
        arrangement.name_figures();
        arrangement
    }

    pub fn tethers(&self) -> String {
        let lines: String = self.tethers.iter().map(|(from, to)| format!("M{from}L{to}")).collect();
        format!(r#"<path d="{lines}" fill="none" stroke="{FAINT_INK}" stroke-width="1.2"/>"#)
    }

    fn reserve_places_and_routes(&mut self, drawn: &Drawn) -> FxHashMap<Id, f64> {
        routes::lines(drawn).iter().for_each(|line| self.space.discourage_line(line.from, line.to));
        let reserve = |place: &Place| {
            let clearance = places::clearance(drawn, place);
            if clearance > 0.0 {
                self.space.take(Rect::square(place.point.into(), clearance));
            }
            (place.id, clearance)
        };
        drawn.places.iter().map(reserve).collect()
    }

    fn name_places(&mut self, drawn: &Drawn) {
        for place in drawn.places.iter().filter(|place| !place.name.trim().is_empty()) {
            let wish = wish(place.point.into(), places::clearance(drawn, place), BELOW);
            if let Some(label) = self.set_label(Label::forms(&place.name, places::lettering(place)), wish) {
                self.place_labels.insert(place.id, label);
            }
        }
    }

    fn name_figures(&mut self) {
        for index in 0..self.stacks.len() {
            let stack = &self.stacks[index];
            let Some(name) = stack.figure_name() else { continue };
            let wish = Wish { farthest: 4.0, ..wish(stack.rect.centre(), stack.rect.size().x / 2.0, BELOW) };
            self.stacks[index].label = self.set_label(Label::forms(name, labels::FIGURE), wish);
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
            let free = options.filter(|(label, _)| self.space.is_free(label.rect));
            let costed = free.map(|(label, cost)| (cost + self.space.clutter(label.rect), label));
            if let Some((_, label)) = costed.min_by(|one, other| one.0.total_cmp(&other.0)) {
                self.space.take(label.rect);
                self.area_labels.push(label);
            }
        }
    }

    /// Pieces are never left out: with no room anywhere near, they overlap.
    fn set_stack(&mut self, mut stack: Stack<'a>, clearance: f64) {
        let wish = Wish { size: stack.rect.size(), ..wish(stack.rect.centre(), clearance, ABOVE) };
        if clearance > 0.0 || !self.space.is_free(stack.rect) {
            stack.rect = self.space.find(wish).map_or(stack.rect, |(rect, _)| rect);
        }
        self.occupy(stack.rect, wish);
        self.stacks.push(stack);
    }

    fn set_label(&mut self, forms: Vec<Label>, wish: Wish) -> Option<Label> {
        let placed = forms.into_iter().filter_map(|form| {
            let (rect, cost) = self.space.find(Wish { size: form.rect.size(), ..wish })?;
            Some((cost + form.awkwardness(), form.at(rect.centre())))
        });
        let (_, label) = placed.min_by(|one, other| one.0.total_cmp(&other.0))?;
        self.occupy(label.rect, wish);
        Some(label)
    }

    fn occupy(&mut self, rect: Rect, wish: Wish) {
        self.space.take(rect);
        let end = rect.grown(-2.0).nearest(wish.anchor);
        if (end - wish.anchor).length() > wish.clearance * 1.2 + 12.0 {
            self.space.discourage_line(wish.anchor, end);
            self.tethers.push((wish.anchor, end));
        }
    }
}

fn wish(anchor: Spot, clearance: f64, bearing: f64) -> Wish {
    Wish { anchor, clearance, size: Spot::default(), bearing, farthest: f64::INFINITY }
}
