//! Tracing supply, foraging, and what a force loses without either.

use smallvec::SmallVec;

use super::barriers::Barriers;
use crate::{
    engine::Resolution,
    games::war1812::{
        model::{Event, Force, Line, State, UnitNo},
        scenario::{Country, Day, Link, LinkKind, Place, Places, Side, War1812, Way},
    },
};

/// war1812.supply: 50 miles overland or 20 in wilderness make the heaviest load that feeds a force.
pub const HEAVIEST_LOAD: u32 = 100;
const LOAD_PER_OVERLAND_MILE: u32 = HEAVIEST_LOAD / 50;
const LOAD_PER_WILDERNESS_MILE: u32 = HEAVIEST_LOAD / 20;
/// war1812.hunger
const FIRST_WEEK_PERCENT: u32 = 5;
const LATER_WEEK_PERCENT: u32 = 10;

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
        self.has_sound_line(state, force, barriers) || self.can_forage(state, force)
    }

    /// war1812.forage
    pub(super) fn can_forage(&self, state: &State, force: &Force) -> bool {
        let is_at_home = state.held[force.side].contains(force.position.place);
        let has_forage = is_at_home && !self.is_in_wilderness(force);
        (has_forage && force.men() <= self.setup.forage_men) || force.is_all_warriors()
    }

    pub(super) fn is_in_wilderness(&self, force: &Force) -> bool {
        match force.position.leg {
            Some(leg) => self.map.ways[leg.link].kind == LinkKind::Wilderness,
            None => self.places[force.position.place].country == Country::Wilderness,
        }
    }

    /// The supply cities that a side holds.
    pub fn sources(&self, state: &State, side: Side) -> Places {
        self.sets.sources & state.held[side]
    }

    /// A force at or just out of one of its side's supply cities draws on that.
    pub fn line_in_use<'a>(&self, state: &State, force: &'a Force) -> Option<Trace<'a>> {
        let place = force.position.place;
        if self.sources(state, force.side).contains(place) {
            return Some(Trace { source: place, path: &[] });
        }
        force.line.as_ref().map(Line::trace)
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
        if let Some(leg) = force.position.leg {
            let way = self.carrier(&self.map.ways[leg.link], force.side, barriers.closed);
            // Boats carry their own stores from the place that they left.
            if !way.is_water() && barriers.is_hostile(state, here) {
                return None;
            }
            load += load_of(way, leg.miles);
        }
        Some(load)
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

    /// The end of a side's week. Hunger never empties a force, so none moves in the list.
    pub(super) fn resolve_feeding(&self, side: Side, today: Day, cx: &mut Resolution<Self>) {
        let barriers = self.barriers(cx.state(), side);
        for position in 0..cx.state().forces.len() {
            let force = &cx.state().forces[position];
            if force.side != side {
                continue;
            }
            if force.new_line.as_ref().is_some_and(|new| new.ready <= today) {
                cx.emit(Event::LineFinished { force: force.number });
            }
            let force = &cx.state().forces[position];
            if !self.is_supplied(cx.state(), force, &barriers) {
                let weeks = force.hungry_weeks.saturating_add(1);
                let losses = hunger_losses(force, weeks);
                cx.emit(Event::SupplyChanged { force: force.number, supplied: false, weeks });
                for Hunger { unit, from, to } in losses {
                    cx.emit(Event::StrengthChanged { unit, from, to });
                }
            } else if !force.is_supplied {
                cx.emit(Event::SupplyChanged { force: force.number, supplied: true, weeks: 0 });
            }
        }
    }
}

/// One unit's men, before and after a week without supply.
struct Hunger {
    unit: UnitNo,
    from: u32,
    to: u32,
}

/// The units that the owner chose pay first, and the rest share what remains by their sizes.
fn hunger_losses(force: &Force, weeks: u8) -> SmallVec<[Hunger; 8]> {
    let percent = if weeks == 1 { FIRST_WEEK_PERCENT } else { LATER_WEEK_PERCENT };
    let mut still_to_lose = force.men() * percent / 100;
    let mut losses = SmallVec::new();
    for is_chosen in [true, false] {
        let group = force.units.iter().filter(|unit| unit.bears_losses == is_chosen);
        let mut still_to_pay: u32 = group.clone().map(|unit| unit.men).sum();
        for unit in group {
            let for_group = u64::from(still_to_lose.min(still_to_pay));
            let share = (for_group * u64::from(unit.men) / u64::from(still_to_pay)) as u32;
            still_to_lose -= share;
            still_to_pay -= unit.men;
            if share > 0 {
                losses.push(Hunger { unit: unit.number, from: unit.men, to: unit.men - share });
            }
        }
    }
    losses
}
