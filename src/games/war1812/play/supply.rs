//! Tracing supply.

use super::barriers::Barriers;
use crate::{
    engine::Resolution,
    games::war1812::{
        model::{Event, Force, Line, State},
        scenario::{Link, LinkKind, Place, Places, Side, War1812, Way},
    },
};

/// war1812.supply: 50 miles overland or 20 in wilderness make the heaviest load that feeds a force.
pub const HEAVIEST_LOAD: u32 = 100;
const LOAD_PER_OVERLAND_MILE: u32 = HEAVIEST_LOAD / 50;
const LOAD_PER_WILDERNESS_MILE: u32 = HEAVIEST_LOAD / 20;

/// A supply line to read, whether it is declared or only implied.
#[derive(Clone, Copy)]
pub struct Trace<'a> {
    pub source: Place,
    pub path: &'a [Link],
}

impl Line {
    pub fn trace(&self) -> Trace<'_> {
        Trace { source: self.source, path: &self.path }
    }
}

/// What so many miles of a way add to a line. Water adds nothing.
pub(super) fn load_of(way: &Way, miles: u16) -> u32 {
    let per_mile = match way.kind {
        LinkKind::Road | LinkKind::Open => LOAD_PER_OVERLAND_MILE,
        LinkKind::Wilderness => LOAD_PER_WILDERNESS_MILE,
        LinkKind::River | LinkKind::Lake | LinkKind::Coast | LinkKind::Ocean => 0,
    };
    per_mile * u32::from(miles)
}

impl War1812 {
    pub fn is_supplied(&self, state: &State, force: &Force, barriers: &Barriers) -> bool {
        self.has_sound_line(state, force, barriers) || self.can_forage(state, force, barriers)
    }

    /// The supply cities that a side holds.
    pub fn sources(&self, state: &State, side: Side) -> Places {
        self.sets.sources & state.held[side]
    }

    /// A force at or next to one of its side's supply cities draws on that. Between two places it has the lighter line.
    pub fn line_in_use<'a>(&self, state: &State, force: &'a Force) -> Option<Trace<'a>> {
        let from = |end: Place| match self.sources(state, force.side).contains(end) {
            true => Some(Trace { source: end, path: &[] }),
            false => force.line.as_ref().map(Line::trace).filter(|it| self.map.end_of(it.source, it.path) == end),
        };
        match (from(force.position.place), self.end_ahead(force).and_then(from)) {
            (Some(behind), Some(ahead)) => {
                let barriers = self.barriers(state, force.side);
                [behind, ahead].into_iter().min_by_key(|&it| self.load(state, force, it, &barriers).unwrap_or(u32::MAX))
            }
            (behind, ahead) => behind.or(ahead),
        }
    }

    /// The far end of the force's link, if a line may come from there.
    pub(super) fn end_ahead(&self, force: &Force) -> Option<Place> {
        force.position.far_end(&self.map).filter(|_| self.revision.has_lines_from_ahead())
    }

    /// From the place where a line ends to its force.
    pub(super) fn miles_beyond(&self, force: &Force, end: Place) -> u16 {
        let way = force.position.leg.map(|leg| &self.map.ways[leg.link]);
        way.and_then(|way| force.position.miles_along(way, end)).unwrap_or(0)
    }

    pub(super) fn has_sound_line(&self, state: &State, force: &Force, barriers: &Barriers) -> bool {
        let line = self.line_in_use(state, force);
        line.is_some_and(|line| self.can_feed(state, force, line, barriers))
    }

    pub fn can_feed(&self, state: &State, force: &Force, line: Trace<'_>, barriers: &Barriers) -> bool {
        self.load(state, force, line, barriers).is_some_and(|load| load <= HEAVIEST_LOAD)
    }

    /// The load of the line in use, or `None` if there is none or it is cut.
    pub fn line_load(&self, state: &State, force: &Force, barriers: &Barriers) -> Option<u32> {
        self.load(state, force, self.line_in_use(state, force)?, barriers)
    }

    /// The load of a line, from its source to where the force stands, or `None` if it is cut.
    pub fn load(&self, state: &State, force: &Force, line: Trace<'_>, barriers: &Barriers) -> Option<u32> {
        if !state.held[force.side].contains(line.source) {
            return None;
        }
        let (mut here, mut load) = (line.source, 0);
        for way in self.map.ways_along(line.path) {
            if barriers.is_hostile(state, here) || barriers.is_cut(way) {
                return None;
            }
            here = way.other_end(here);
            load += load_of(way, way.miles);
        }
        let Some(leg) = force.position.leg else { return Some(load) };
        let (road, miles) = (&self.map.ways[leg.link], self.miles_beyond(force, here));
        let way = self.carrier(road, force.side, barriers.closed);
        let is_between = |enemy: &Force| enemy.position.miles_along(road, here).is_some_and(|there| there < miles);
        let is_cut = if way.is_water() {
            // Boats carry their own stores from the place that they left.
            here != force.position.place && (barriers.is_hostile(state, here) || barriers.is_cut(way))
        } else {
            let may_be_cut = barriers.has_enemy_on(road) && self.revision.cuts_lines_close_behind();
            barriers.is_hostile(state, here) || (may_be_cut && state.forces_of(force.side.enemy()).any(is_between))
        };
        (!is_cut).then(|| load + load_of(way, miles))
    }

    /// Notes which forces are in supply. It costs nobody any men.
    pub(super) fn resolve_supply_check(&self, cx: &mut Resolution<Self>) {
        let barriers = Side::BOTH.map(|side| self.barriers(cx.state(), side));
        for position in 0..cx.state().forces.len() {
            let force = &cx.state().forces[position];
            let supplied = self.is_supplied(cx.state(), force, &barriers[force.side]);
            if supplied != force.is_supplied {
                cx.emit(Event::SupplyChanged { force: force.number, supplied, weeks: 0 });
            }
        }
    }
}
