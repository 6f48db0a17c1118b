//! Choosing and laying a new supply line.

use super::{
    barriers::Barriers,
    supply::{HEAVIEST_LOAD, load_of},
};
use crate::{
    engine::{Exit, Id, Resolution, Violation, require},
    games::war1812::{
        model::{Command, Event, Force, ForceNo, Line, Stage, State},
        rulebook::SUPPLY_LINE,
        scenario::{Day, Link, Place, Places, Side, War1812, Way},
    },
};

const LAID_ON_LAND_PER_DAY: u32 = 5;
const LAID_ON_WATER_PER_DAY: u32 = 25;
/// The time to lay a line is counted in these parts of a day, since both rates divide it.
const PARTS_PER_DAY: u32 = 25;
/// In a search for the lightest line, what each point of load counts for against that time.
const WEIGHT_OF_LOAD: u32 = 100;

/// A new line that the rules allow.
pub struct Laying {
    force: ForceNo,
    pub line: Line,
    pub days: u32,
}

impl War1812 {
    /// Offers the best line to each force whose own would not feed it.
    pub(super) fn list_lines(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        let barriers = self.barriers(state, side);
        for force in state.forces_of(side) {
            if !self.has_sound_line(state, force, &barriers)
                && let Ok(laying) = self.check_lay_line(state, force, None)
            {
                // Naming the source can lead to another line, which may be declared already.
                let source = Some(self.places.id(laying.line.source));
                let source = source.filter(|_| self.check_lay_line(state, force, source).is_ok());
                extras.push(Command::LayLine { force: force.number, source });
            }
        }
    }

    pub fn check_lay_line(&self, state: &State, force: &Force, source: Option<Id>) -> Result<Laying, Violation> {
        state.check_stage(Stage::Orders)?;
        let held = self.sources(state, force.side);
        let sources = match source {
            Some(id) => Places::only(self.places.find(id)?),
            None => held,
        };
        let are_held = sources.is_within(held);
        require!(are_held, SUPPLY_LINE, "A line starts at a supply city that you hold.");
        require!(
            self.line_ends(state, force).next().is_some(),
            SUPPLY_LINE,
            "The force draws on the supply city that it last reached."
        );
        let Some(line) = self.best_new_line(state, force, sources, &self.barriers(state, force.side)) else {
            let detail = format_args!("The enemy bars every route. Clear one, or name another source.");
            return Err(SUPPLY_LINE.refuse(detail));
        };
        let is_in_use = force.line.as_ref() == Some(&line);
        let is_being_laid = force.new_line.as_ref().is_some_and(|new| new.line == line);
        require!(!is_in_use && !is_being_laid, SUPPLY_LINE, "That line is declared already.");
        Ok(Laying { force: force.number, days: self.laying_days(&line), line })
    }

    /// The sources that a new line could be laid from, the quickest first.
    pub fn new_sources(&self, state: &State, force: &Force) -> Vec<Place> {
        let (held, here) = (self.sources(state, force.side), force.position.place);
        if self.end_ahead(force).is_some() {
            let laying = |source| self.check_lay_line(state, force, Some(self.places.id(source))).ok();
            let mut layings = Vec::from_iter(held.iter().filter_map(laying));
            layings.sort_by_key(|laying| laying.days);
            return layings.into_iter().map(|laying| laying.line.source).collect();
        }
        if held.contains(here) {
            return Vec::new();
        }
        let barriers = self.barriers(state, force.side);
        let times = self.map.graph.costs_from(here, |_, exit| self.open_way(state, &barriers, exit).map(laying_time));
        // Only from the source of a declared line can the best one be declared already.
        let declared = || force.line.iter().chain(force.new_line.as_ref().map(|new| &new.line));
        let is_new = |source| {
            declared().all(|line| line.source != source)
                || self.check_lay_line(state, force, Some(self.places.id(source))).is_ok()
        };
        let mut sources = Vec::from_iter(held.iter().filter(|&source| times[source].is_some() && is_new(source)));
        sources.sort_by_key(|&source| times[source]);
        sources
    }

    pub fn laying_days(&self, line: &Line) -> u32 {
        self.map.ways_along(&line.path).map(laying_time).sum::<u32>().div_ceil(PARTS_PER_DAY)
    }

    /// The places by which a new line could reach the force. A supply city needs none.
    fn line_ends(&self, state: &State, force: &Force) -> impl Iterator<Item = Place> {
        let held = self.sources(state, force.side);
        [force.position.place].into_iter().chain(self.end_ahead(force)).filter(move |&end| !held.contains(end))
    }

    /// By whichever end would feed the force, or else reach it, the sooner.
    fn best_new_line(&self, state: &State, force: &Force, sources: Places, barriers: &Barriers) -> Option<Line> {
        let ends =
            self.line_ends(state, force).filter(|&end| end == force.position.place || !barriers.is_hostile(state, end));
        ends.filter_map(|end| self.best_line(state, force, end, sources, barriers)).min_by_key(|line| {
            let load = self.load(state, force, line.trace(), barriers);
            (load.is_none_or(|load| load > HEAVIEST_LOAD), load.is_none(), self.laying_days(line))
        })
    }

    /// The open line that is quickest to lay or, if only that would feed the force, the lightest.
    fn best_line(
        &self,
        state: &State,
        force: &Force,
        end: Place,
        sources: Places,
        barriers: &Barriers,
    ) -> Option<Line> {
        let can_feed = |line: &Line| self.can_feed(state, force, line.trace(), barriers);
        let quickest = self.cheapest_line(state, end, sources, barriers, laying_time)?;
        if can_feed(&quickest) {
            return Some(quickest);
        }
        let by_load = |way: &Way| laying_time(way) + WEIGHT_OF_LOAD * load_of(way, way.miles);
        let lightest = self.cheapest_line(state, end, sources, barriers, by_load);
        lightest.filter(can_feed).or(Some(quickest))
    }

    /// It searches from the force outward, so the way back runs from the source.
    fn cheapest_line(
        &self,
        state: &State,
        end: Place,
        sources: Places,
        barriers: &Barriers,
        cost_of: impl Fn(&Way) -> u32,
    ) -> Option<Line> {
        let cost = |_, exit| self.open_way(state, barriers, exit).map(&cost_of);
        let is_source = |place, _| sources.contains(place);
        let found = self.map.graph.search(end, cost, |_| 0, is_source)?;
        Some(Line { source: found.goal, path: found.way_back })
    }

    /// The way by this exit, if a line could run along it.
    fn open_way(&self, state: &State, barriers: &Barriers, exit: Exit<Place, Link>) -> Option<&Way> {
        let way = &self.map.ways[exit.link];
        (!barriers.is_hostile(state, exit.to) && !barriers.is_cut(way)).then_some(way)
    }

    pub(super) fn resolve_lay_line(&self, laying: Laying, cx: &mut Resolution<Self>) {
        let ready = cx.state().month.first_day().plus(laying.days);
        cx.emit(self.declaration(laying.force, laying.line, Some(ready)));
    }

    /// A force that is put on the map has its line at once, if any route is open.
    pub(super) fn resolve_first_line(&self, number: ForceNo, cx: &mut Resolution<Self>) {
        let state = cx.state();
        let force = state.force(number);
        let (sources, barriers) = (self.sources(state, force.side), self.barriers(state, force.side));
        if let Some(line) = self.best_line(state, force, force.position.place, sources, &barriers) {
            cx.emit(self.declaration(number, line, None));
        }
    }

    /// A hungry force starts on a new line by itself, if one would feed it.
    pub(super) fn resolve_mending(&self, number: ForceNo, today: Day, barriers: &Barriers, cx: &mut Resolution<Self>) {
        let (state, force) = (cx.state(), cx.state().force(number));
        if self.revision.mends_lines_unasked()
            && force.new_line.is_none()
            && let Some(line) = self.best_new_line(state, force, self.sources(state, force.side), barriers)
            && self.can_feed(state, force, line.trace(), barriers)
        {
            let ready = today.plus(self.laying_days(&line));
            cx.emit(self.declaration(number, line, Some(ready)));
        }
    }

    fn declaration(&self, force: ForceNo, line: Line, ready: Option<Day>) -> Event {
        Event::LineDeclared { force, source: self.places.id(line.source), links: line.path, ready }
    }
}

/// In parts of a day.
fn laying_time(way: &Way) -> u32 {
    let miles_per_day = if way.is_water() { LAID_ON_WATER_PER_DAY } else { LAID_ON_LAND_PER_DAY };
    u32::from(way.miles) * (PARTS_PER_DAY / miles_per_day)
}
