//! Changes to where a force is, and to the supply lines that follow it.

use super::{
    force::{Force, Line, NewLine},
    position::{Leg, Position},
    state::State,
    terms::{ForceNo, Halt},
};
use crate::games::war1812::scenario::{Day, Link, Map, Path, Place, War1812, Way};

/// war1812.boats: a force that marches a longer link leaves its boats behind.
const LONGEST_PORTAGE_MILES: u16 = 20;

impl War1812 {
    pub(super) fn reach(&self, state: &mut State, number: ForceNo, place: Place, link: Link) {
        let (force, way) = (state.force_mut(number), &self.map.ways[link]);
        let from = force.position.place;
        force.position = Position::at(place);
        force.is_afloat = way.is_water();
        if !way.is_water() && way.miles > LONGEST_PORTAGE_MILES {
            force.boats = None;
        }
        self.draw_lines_on(state, number, from, way);
    }

    /// A force that falls back to the far end of its link is reckoned from that refuge at once, so
    /// that a line can reach it from there.
    pub(super) fn withdraw(&self, state: &mut State, number: ForceNo, refuge: Place) {
        let force = state.force_mut(number);
        force.march_to(refuge);
        (force.is_moving, force.is_withdrawing) = (true, true);

        let from = force.position.place;
        if let Some(Leg { link, miles, .. }) = force.position.leg
            && let way = &self.map.ways[link]
            && way.other_end(from) == refuge
        {
            let leg = Leg { link, miles: way.miles - miles, is_returning: true };
            force.position = Position { place: refuge, leg: Some(leg) };
            self.draw_lines_on(state, number, from, way);
        }
    }

    /// Brings a force's lines over `way` to its new place. They start afresh at a supply city.
    fn draw_lines_on(&self, state: &mut State, number: ForceNo, from: Place, way: &Way) {
        let side = state.force(number).side;
        let (sources, closed) = (state.held[side] & self.sets.sources, state.navy.closed[side]);
        let force = state.force_mut(number);
        let place = force.position.place;
        if sources.contains(place) {
            force.declare_line(Line::at(place), None);
            return;
        }
        // A line that came from this end is there already.
        let is_here = |line: &Line| self.map.end_of(line.source, &line.path) == place;
        if sources.contains(from) && !force.line.as_ref().is_some_and(is_here) {
            force.line = Some(Line::at(from));
        }
        let carrier = self.carrier(way, side, closed).link;
        let new_line = force.new_line.as_mut().map(|new| &mut new.line);
        for line in force.line.iter_mut().chain(new_line).filter(|line| !is_here(line)) {
            line.follow(carrier, place, &self.map);
        }
    }

    /// For an umpire's move. The force stops there, with no line.
    pub(super) fn put_at(&self, force: &mut Force, place: Place) {
        force.position = Position::at(place);
        force.aim.objective = place;
        if self.revision.has_tidy_corrections() {
            force.march_to(place);
        }
        (force.is_moving, force.line, force.new_line) = (false, None, None);
    }
}

impl Force {
    pub(super) fn halt(&mut self, why: Halt) {
        self.is_moving = false;
        if why == Halt::NoRoute {
            self.march_to(self.position.place);
        }
    }

    /// With no day to be `ready`, the line is in use at once.
    pub(super) fn declare_line(&mut self, line: Line, ready: Option<Day>) {
        match ready {
            Some(ready) => self.new_line = Some(NewLine { line, ready }),
            None => (self.line, self.new_line) = (Some(line), None),
        }
    }

    pub(super) fn finish_line(&mut self) {
        self.line = Some(self.new_line.take().expect("a line is being laid").line);
    }

    pub(super) fn set_supply(&mut self, is_supplied: bool, hungry_weeks: u8) {
        // war1812.initiative: moving out of supply calls for a new check.
        if self.is_supplied && !is_supplied {
            self.is_moving = false;
        }
        (self.is_supplied, self.hungry_weeks) = (is_supplied, hungry_weeks);
    }
}

impl Line {
    fn at(source: Place) -> Self {
        Self { source, path: Path::new() }
    }

    /// Follows its force over a link. Coming back to a place on the line shortens it.
    fn follow(&mut self, link: Link, to: Place, map: &Map) {
        let passed = map.stops(self.source, &self.path).position(|stop| stop == to);
        match passed {
            Some(links) => self.path.truncate(links),
            None => self.path.push(link),
        }
    }
}
